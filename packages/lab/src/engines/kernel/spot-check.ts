import { Game, WarError, type Registry } from "@war/core";
import { TEAM } from "../../../assembly/layout.ts";
import { hpOnBoard } from "../../teams/probes.ts";
import { Kernel } from "./kernel.ts";
import type { Tables } from "./tables.ts";

/** Whether both engines end each of these battles alike: winner, reason, turns and HP. */
export function enginesAgree(
  registry: Registry,
  names: readonly string[],
  tables: Tables,
  lineups: readonly Uint16Array[],
): boolean {
  const reports = Kernel.shared().report(tables, Uint16Array.from(lineups.flatMap((lineup) => [...lineup])));
  try {
    return reports.every(({ winner, reason, turns, hp }, battle) => {
      const slots = Array.from(lineups[battle] ?? [], (animal) => names[animal] ?? "");
      const game = new Game({ registry, teams: [slots.slice(0, TEAM), slots.slice(TEAM)] });
      const result = game.run();
      const endsAlike = result.winner === winner && result.reason === reason && result.turns === turns;
      return endsAlike && hpOnBoard(game).join() === hp.join();
    });
  } catch (error) {
    // The job meets the same error on the class engine, where it is reported with its battle.
    if (error instanceof WarError) return false;
    throw error;
  }
}
