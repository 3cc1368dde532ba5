import { Game, Random, Registry, type BattleResult, type Plugin } from "@war/core";
import { BATTLES, race, registry, teamSize, type Wins } from "./baseline.ts";
import { row, target } from "./measure.ts";

const SLICES = 20;
const ROSTER_BATTLES = 10_000;

/** The class engine on the baseline's own line-ups. */
export function engine(): void {
  console.log(`The class engine: ${BATTLES} battles, one thread, no listener`);
  const { baseline, rival } = race("new Game(…).run()", SLICES, (lineups) => {
    const team = (at: number): number[] => Array.from(lineups.subarray(at, at + teamSize));
    const setups = Array.from({ length: lineups.length / (2 * teamSize) }, (_, battle) => [
      team(2 * battle * teamSize),
      team((2 * battle + 1) * teamSize),
    ]);
    return () => countWins(setups, (teams) => new Game({ registry, teams }).run());
  });
  target("time, against the baseline", rival / baseline, "×", { atMost: 8 });
}

/** The class engine on a roster that the baseline cannot play, whose stock battles are then only a yardstick. */
export function engineWith(roster: Plugin): void {
  console.log(`The class engine: ${ROSTER_BATTLES} battles of ${roster.name}, one thread, no listener`);
  const registry = new Registry().use(roster);
  const random = new Random(1);
  const slice = (): (() => Wins) => {
    const setups = Array.from({ length: ROSTER_BATTLES / SLICES }, () => ({
      teams: [drawTeam(registry, random), drawTeam(registry, random)],
      seed: random.int(2 ** 30),
    }));
    return () => countWins(setups, ({ teams, seed }) => new Game({ registry, teams, seed }).run());
  };
  const { baseline, rival } = race("new Game(…).run()", SLICES, slice, { sameBattles: false });
  row("time, against the baseline", `${(rival / baseline).toFixed(2)}×`);
}

function drawTeam({ animals, rules }: Registry, random: Random): number[] {
  const pool = animals.filter(({ Class }) => !Class.species.summonOnly);
  const ids: number[] = [];
  while (ids.length < rules.teamSize) {
    const { id, Class } = random.pick(pool) as (typeof pool)[number];
    if (ids.filter((other) => other === id).length < (Class.species.maxPerTeam ?? rules.teamSize)) ids.push(id);
  }
  return ids;
}

function countWins<Setup>(setups: readonly Setup[], play: (setup: Setup) => BattleResult): Wins {
  const wins = { player1: 0, player2: 0, draws: 0 };
  for (const setup of setups) {
    const { winner } = play(setup);
    if (winner === null) wins.draws++;
    else if (winner === 1) wins.player1++;
    else wins.player2++;
  }
  return wins;
}
