import { printable, WarError, type Arena, type Controller } from "@war/core";
import { botController } from "@war/players";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import type { FrontEnd } from "../arena/front-end.ts";
import { loadScenario } from "../arena/scenario.ts";
import { Screen } from "../arena/screen.ts";
import { Script } from "../arena/script.ts";
import { report } from "../io/failure.ts";
import { checkWritable, writeAtomically } from "../io/files.ts";
import { note, print, printJson } from "../io/output.ts";
import { loadRegistry, type PluginFlags } from "../registry.ts";

interface ArenaFlags extends PluginFlags {
  readonly moves?: string;
  readonly bot?: readonly string[];
  readonly cycles?: number;
  readonly dump?: boolean;
  readonly json?: boolean;
  readonly save?: string;
  readonly seed?: number;
}

// Bots that fear each other would otherwise circle for ever.
const CYCLES_FOR_BOTS_ALONE = 1000;

export async function arena(path: string | undefined, flags: ArenaFlags): Promise<void> {
  const game = await loadScenario(path, await loadRegistry(flags), flags.seed);
  const bots = botArmies(game, flags.bot ?? []);
  let savePath = flags.save;
  const save = (): string => {
    writeAtomically((savePath ??= unusedName()), `${JSON.stringify(game, null, 2)}\n`);
    return savePath;
  };
  if (flags.save !== undefined) {
    checkWritable(flags.save);
    onAnyExit(save);
  }
  // SIGBREAK is Ctrl-Break on Windows, and never comes elsewhere.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));

  const isInteractive = process.stdin.isTTY && process.stdout.isTTY && flags.moves === undefined && !flags.json;
  if (game.winner !== null) note(`This game is over: ${printable(game.winner)} won.`);
  const frontEnd = isInteractive ? new Screen(game, save) : new Script(flags.moves, flags.json ?? false);
  let isUndecided: boolean;
  try {
    isUndecided = await play(game, frontEnd, bots, flags.cycles);
  } finally {
    await frontEnd.close();
  }
  if (isUndecided) note(`The bots stop undecided after ${game.cycles} cycles. --cycles sets another limit.`);
  if (flags.dump)
    await (flags.json ? printJson({ type: "dump", lines: game.dump().split("\n") }) : print(`${game.dump()}\n`));
}

/** Plays until the game is won or stopped. Returns whether it was the limit for bots alone that stopped it. */
async function play(game: Arena, frontEnd: FrontEnd, bots: ReadonlySet<string>, cycles = Infinity): Promise<boolean> {
  const stopped = new Error("The game was stopped.");
  const bot = botController();
  const controller: Controller = async (player) => {
    const direction = bots.has(player.army) ? (await frontEnd.pause()) && bot(player, game) : await frontEnd.ask();
    if (!direction) throw stopped;
    return direction;
  };
  game.on((event) => frontEnd.show(event));
  try {
    for (let played = 0; game.current && played < cycles; played++) {
      await game.cycle(controller);
      // Counted from the start of the game, so that saving and loading does not move the limit.
      const isLimit = cycles === Infinity && game.winner === null && game.cycles % CYCLES_FOR_BOTS_ALONE === 0;
      if (isLimit && game.players.every(({ army }) => bots.has(army))) return true;
    }
  } catch (error) {
    if (error !== stopped) throw error;
  }
  return false;
}

function botArmies(game: Arena, wanted: readonly string[]): Set<string> {
  const armies = [...new Set(game.players.map(({ army }) => army))];
  const find = (name: string): string[] => {
    const army =
      armies.find((each) => each === name) ?? armies.find((each) => each.toLowerCase() === name.toLowerCase());
    if (army !== undefined) return [army];
    const problem = printable(`There is no army "${name}" for --bot. The armies are: ${armies.join(", ")}.`);
    if (game.moves === 0) throw new WarError("invalid-argument", problem);
    // In a saved game it may have fallen, and the same command should still go on with it.
    note(problem);
    return [];
  };
  return new Set(wanted.flatMap(find));
}

function onAnyExit(task: () => void): void {
  process.on("exit", () => {
    try {
      task();
    } catch (error) {
      report(error);
    }
  });
}

function unusedName(number = 1): string {
  const name = `arena-save${number === 1 ? "" : `-${number}`}.json`;
  return existsSync(name) ? unusedName(number + 1) : name;
}
