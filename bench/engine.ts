import { Game } from "@war/core";
import { deepStrictEqual } from "node:assert";
import { BATTLES, drawLineups, formatWins, registry, runBaseline, type Wins } from "./baseline.ts";
import { fastest, row, target } from "./measure.ts";

export async function engine(): Promise<void> {
  console.log(`The class engine: ${BATTLES} battles, one thread, no listener`);
  const lineups = drawLineups();
  const team = (at: number): number[] => Array.from(lineups.subarray(at, at + 5));
  const setups = Array.from({ length: BATTLES }, (_, battle) => [team(10 * battle), team(10 * battle + 5)]);

  const baseline = runBaseline(lineups);
  const { seconds, value: wins } = await fastest(5, (): Wins => {
    const wins = { player1: 0, player2: 0, draws: 0 };
    for (const teams of setups) {
      const { winner } = new Game({ registry, teams }).run();
      wins[winner === 1 ? "player1" : winner === 2 ? "player2" : "draws"]++;
    }
    return wins;
  });
  const nsPerBattle = (seconds * 1e9) / BATTLES;
  row("baseline.c", `${baseline.nsPerBattle.toFixed(0)} ns`, formatWins(baseline.wins));
  row("new Game(…).run()", `${nsPerBattle.toFixed(0)} ns`, formatWins(wins));
  deepStrictEqual(wins, baseline.wins);
  target("time, against the baseline", nsPerBattle / baseline.nsPerBattle, "×", { atMost: 8 });
}
