import { Arena } from "../arena/arena.ts";
import { membersOf } from "../arena/fellowship.ts";
import { formatArenaEvent } from "../arena/messages.ts";
import type { Registry } from "../registry.ts";
import { shellWord, type Finding, type Trial } from "./trial.ts";

const CYCLES = 2;

/** A type, alone and in a Fellowship, walks into two of each registered type, or is walked into by them. */
export function arenaTrials(registry: Registry, subject: string): Trial[] {
  const solo = (type: string, army: string): object => ({ type, name: type, army });
  const sides = [solo(subject, "Ours"), { members: [solo(subject, "Ours"), solo(subject, "Ours")] }];
  return registry.players.flatMap(({ name: rival }) =>
    sides.flatMap((ours) => {
      const theirs = solo(rival, "Theirs");
      // The first is wounded, so that there is usually a second fight, which shows what the first left behind.
      const rows = [
        [ours, { ...theirs, moral: 2000, health: 2000 }, theirs],
        [theirs, ours],
      ];
      return rows.map((row) => {
        const scenario = { players: row.map((player, x) => ({ ...player, x, y: 0 })) };
        return {
          subject,
          command: `echo ${shellWord(JSON.stringify(scenario))} | war arena - --moves ${row.length === 3 ? "RDRD" : "RD"}`,
          play: () => playArena(scenario, registry),
        };
      });
    }),
  );
}

function playArena(scenario: object, registry: Registry): ReturnType<Trial["play"]> {
  const run = (between: (arena: Arena) => Arena): string => {
    const lines: string[] = [];
    let arena = Arena.fromJSON(scenario, registry);
    const army = arena.current?.army;
    while (arena.current && arena.cycles < CYCLES) {
      const stop = arena.on((event) => lines.push(formatArenaEvent(event)));
      arena.move(arena.current.army === army ? "R" : "D");
      stop();
      arena = between(arena);
    }
    return lines.join("\n");
  };
  const record = run((arena) => arena);
  const finding = (kind: Finding["kind"], message: string): ReturnType<Trial["play"]> => ({
    record,
    finding: { kind, message },
  });

  if (record !== run((arena) => arena))
    return finding(
      "not-repeatable",
      "The same game went two ways. Look for Math.random, or state shared between players.",
    );
  if (record !== run(peek) || !isPure(Arena.fromJSON(scenario, registry))) {
    return finding(
      "broken-invariant",
      "Asking for its attack or defence power changes it. The four hooks must be pure.",
    );
  }
  if (record !== run((arena) => Arena.fromJSON(JSON.parse(JSON.stringify(arena)), registry))) {
    return finding(
      "broken-invariant",
      "A saved game goes on differently. Cover all its state in saveState() and loadState().",
    );
  }
  return / retreats$/m.test(record)
    ? finding("endless", "A fight was broken off after 10,000 hits. Make sure that it always does some damage.")
    : { record, finding: undefined };
}

function peek(arena: Arena): Arena {
  arena.dump();
  return arena;
}

function isPure(arena: Arena): boolean {
  const look = (): string =>
    JSON.stringify([arena.players.flatMap(membersOf).map((player) => player.saveState()), arena.dump()]);
  return look() === look();
}
