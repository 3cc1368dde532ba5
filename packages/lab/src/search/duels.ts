// A duel is two teams that play each other in both seats. A search is written as a generator that yields the duels it
// wants and is sent their results, so it need know nothing of threads.
import type { Job } from "../job/job.ts";
import { ranges } from "../job/scheduler.ts";
import { offKernelShare } from "../job/work.ts";
import { duelLineups, pairPoints } from "../teams/lineups.ts";
import type { Simulator } from "../engines/simulator.ts";
import type { Team } from "../teams/team.ts";

/** How some duels went. */
export interface Results {
  /** What the first team of each gained: from −1 to 1. */
  readonly gains: Float32Array;
  /** 1 for each duel that could have gone another way. Even in a game with dice, many never roll them. */
  readonly doubts: Uint8Array;
}

/** A duel for each team. Opponents that run out start over. */
type Duels = readonly [teams: readonly Team[], opponents: readonly Team[]];

export type Search<Result> = Generator<Duels, Result, Results>;

function emptyResults(count: number): Results {
  return { gains: new Float32Array(count), doubts: new Uint8Array(count) };
}

// A battle's seed is reported through a 32-bit cell.
export const SEEDS = 2 ** 30;

export function duelsTask(
  simulator: Simulator,
  { lineups, firstSeed }: { lineups: Uint16Array; firstSeed: number },
): Results & { battles: number } {
  const { winners, rolled } = simulator.play(lineups, { firstSeed: firstSeed % SEEDS });
  const { gains, doubts } = emptyResults(winners.length / 2);
  for (let duel = 0; duel < gains.length; duel++) {
    gains[duel] = pairPoints(winners, duel) / 2 - 1;
    if (rolled?.[2 * duel] || rolled?.[2 * duel + 1]) doubts[duel] = 1;
  }
  if (simulator.task.dice.unrepeatable.length > 0) doubts.fill(1);
  return { battles: winners.length, gains, doubts };
}

/** Plays duels on a job's threads, with a seed for each battle from `firstSeed` on. */
export async function playDuels(job: Job, [teams, opponents]: Duels, firstSeed: number): Promise<Results> {
  const results = emptyResults(teams.length);
  function* tasks(): Generator<Parameters<typeof duelsTask>[1] & { from: number }> {
    for (const { from, to } of ranges(teams.length, offKernelShare(job) > 0 ? 256 : 16_384)) {
      yield job.slots.forTask((local) => {
        const own = teams.slice(from, to).map(local);
        const rivals = own.map((_, duel) => local(opponents[(from + duel) % opponents.length] ?? []));
        return { from, lineups: duelLineups(own, rivals, job.scope.teamSize), firstSeed: firstSeed + 2 * from };
      });
    }
  }
  await job.run(duelsTask, tasks(), ({ gains, doubts }, { from }) => {
    results.gains.set(gains, from);
    results.doubts.set(doubts, from);
  });
  if (job.audit.unrepeatable.length > 0) results.doubts.fill(1);
  return results;
}

/** Runs a search. It is dropped, with no result, as soon as it asks for more battles than `mayPlay` allows. */
export async function runOnThreads<Result>(
  job: Job,
  search: Search<Result>,
  firstSeed: number,
  mayPlay: (battles: number) => boolean = () => true,
): Promise<Result | undefined> {
  let step = search.next();
  while (!step.done) {
    const [{ length }] = step.value;
    if (length > 0 && !mayPlay(2 * length)) return undefined;
    step = search.next(await playDuels(job, step.value, firstSeed + job.battles));
  }
  return step.value;
}
