// What `counter` does when battles roll dice, and one win says little about a team.
import { Random } from "@war/core";
import type { Job } from "../job/job.ts";
import { duelLineups, pairPoints } from "../lineups.ts";
import { runOnThreads } from "../search/duels.ts";
import { race } from "../search/replies.ts";
import type { Simulator } from "../simulator.ts";
import { addScore, around, noScores, varianceOfMean, type Scores } from "../statistics.ts";
import type { Team } from "../teams/team.ts";
import { RESULTS, type ByWinner, type Ranked } from "./challenge.ts";

/** How many challengers go on from their first duel to the race. */
export const RACERS = 4096;
const DUELS_PER_HEAT = 16_384;
const FINAL_DUELS = 25_000;
const [LEAST_REMATCHES, MOST_REMATCHES] = [100, 5000];

export function rematchTask(
  simulator: Simulator,
  { team, opponent, count, firstSeed }: { team: Team; opponent: Team; count: number; firstSeed: number },
): { battles: number; scores: Scores; first: ByWinner; second: ByWinner; hpLeft: number } {
  const lineups = duelLineups(
    simulator.scope.teamSize,
    count,
    () => team,
    () => opponent,
  );
  const { winners, hpLeft: hp } = simulator.play(lineups, { hpLeft: true, firstSeed });
  const tally = { scores: noScores(), first: [0, 0, 0] as ByWinner, second: [0, 0, 0] as ByWinner, hpLeft: 0 };
  for (let duel = 0; duel < count; duel++) {
    addScore(tally.scores, pairPoints(winners, duel) / 4);
    tally.first[winners[2 * duel] as 0 | 1 | 2]++;
    tally.second[winners[2 * duel + 1] as 0 | 1 | 2]++;
    tally.hpLeft += (hp[4 * duel] ?? 0) + (hp[4 * duel + 3] ?? 0);
  }
  return { battles: winners.length, ...tally };
}

/** Races the teams that did best in one duel, and then measures the winners on fresh seeds. */
export async function rematch(job: Job, racers: readonly Team[], opponent: Team, top: number): Promise<Ranked[]> {
  const random = new Random(job.scope.seed, 1);
  const firstSeed = random.int(2 ** 29);
  const course = {
    opponents: Math.min(1024, Math.ceil(DUELS_PER_HEAT / racers.length)),
    finalists: top,
    perAnimal: 0,
    hasDice: true,
  };
  job.progress.stage = "racing the best";
  job.progress.expect(8 * DUELS_PER_HEAT + 2 * FINAL_DUELS);
  const search = race(racers, [{ team: opponent, probability: 1 }], course, random);
  const winners = racers.length > top ? await runOnThreads(job, search, firstSeed) : undefined;

  const finalists = winners?.map(({ team }) => team) ?? racers;
  const count = Math.max(LEAST_REMATCHES, Math.min(MOST_REMATCHES, Math.ceil(FINAL_DUELS / finalists.length)));
  const start = firstSeed + job.battles;
  const tasks = finalists.map((team, index) => ({ team, opponent, count, firstSeed: start + 2 * count * index }));
  const ranked: Ranked[] = [];
  const likeliest = (byWinner: ByWinner): 0 | 1 | 2 => byWinner.indexOf(Math.max(...byWinner)) as 0 | 1 | 2;
  job.progress.stage = "measuring the winners";
  await job.run(rematchTask, tasks, ({ scores, first, second, hpLeft }, { team }) => {
    const score = scores.sum / count;
    ranked.push({
      // The list is sorted by these scores, so each interval allows for the luck of coming first among them.
      ...{ team, score, ...around(score, varianceOfMean(scores), finalists.length) },
      movingFirst: RESULTS.first[likeliest(first)],
      movingSecond: RESULTS.second[likeliest(second)],
      hpLeft: Math.round(hpLeft / count),
    });
  });
  return ranked;
}
