import { Game, type Registry } from "@war/core";
import type { Setup } from "./link.ts";

/** The game that a setup describes, before its first turn. */
export function gameOf(registry: Registry, { teams, rolls }: Setup): Game {
  return new Game({ registry, teams, reseeds: rolls });
}
