import { Game } from "@war/core";
import { BATTLES, race, registry, teamSize } from "./baseline.ts";
import { target } from "./measure.ts";

export function engine(): void {
  console.log(`The class engine: ${BATTLES} battles, one thread, no listener`);
  const { baseline, rival } = race("new Game(…).run()", 20, (lineups) => {
    const team = (at: number): number[] => Array.from(lineups.subarray(at, at + teamSize));
    const setups = Array.from({ length: lineups.length / (2 * teamSize) }, (_, battle) => [
      team(2 * battle * teamSize),
      team((2 * battle + 1) * teamSize),
    ]);
    return () => {
      const wins = { player1: 0, player2: 0, draws: 0 };
      for (const teams of setups) {
        const { winner } = new Game({ registry, teams }).run();
        if (winner === null) wins.draws++;
        else if (winner === 1) wins.player1++;
        else wins.player2++;
      }
      return wins;
    };
  });
  target("time, against the baseline", rival / baseline, "×", { atMost: 8 });
}
