import { Arena, formatArenaEvent, Registry } from "@war/core";
import { players } from "@war/players";
import Berserker from "../docs/examples/berserker.ts";

export const registry = new Registry().use(players).register(Berserker);

/** A player or, for several names, a Fellowship. Lower-case names are of army "n" and capitals of army "S". */
export function at(x, y, names, fields = {}) {
  const army = names === names.toLowerCase() ? "n" : "S";
  const members = [...names].map((name) => ({ type: "Swordsman", name, army, ...fields }));
  return { x, y, ...(members.length > 1 ? { members } : members[0]) };
}

export const arenaOf = (...entries) => Arena.fromJSON({ players: entries }, registry);

/** The lines that these moves print, without the prompts. */
export function play(arena, moves) {
  const lines = [];
  const stop = arena.on((event) => event.type !== "turn" && lines.push(formatArenaEvent(event)));
  for (const move of moves) arena.move(move);
  stop();
  return lines;
}

/** Everyone in turn order, as "a@0,1". */
export const layout = (arena) =>
  arena.players.map((player) => `${player.name}@${Object.values(arena.positionOf(player))}`).join(" ");
