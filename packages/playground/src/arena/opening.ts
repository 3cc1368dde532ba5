import type { Registry } from "@war/core";
import { addedTo } from "../app/added.ts";

/** Camelot, which a newcomer is given, wins this with sensible moves. */
const PLAYERS = [
  { type: "Magicsword", name: "Arthur", army: "Camelot", x: 1, y: 1 },
  { type: "Knight", name: "Urien", army: "Avalon", x: 7, y: 5 },
  { type: "Wizard", name: "Merlin", army: "Camelot", x: 1, y: 4 },
  { type: "Magicmaster", name: "Morgana", army: "Avalon", x: 7, y: 2 },
  { type: "Swordsman", name: "Lancelot", army: "Camelot", x: 3, y: 2 },
  { type: "Cavalry", name: "Accolon", army: "Avalon", x: 5, y: 4 },
];

/** Who takes each player type that plugins add. The user's side is first, but its win rests on Arthur. */
const TAKERS = ["Lancelot", "Merlin", "Accolon", "Morgana", "Urien", "Arthur"];

/** The scenario of a new game. */
export function openingFor(registry: Registry): unknown {
  const added = addedTo(registry, "players");
  return { players: PLAYERS.map((player) => ({ ...player, type: added[TAKERS.indexOf(player.name)] ?? player.type })) };
}
