// A duel is two teams that play each other in both seats. A search is written as a generator that yields the duels it
// wants and is sent their results, so it need know nothing of threads.
import type { Job } from "../job/job.ts";
import { ranges } from "../job/scheduler.ts";
import { slowShare } from "../job/work.ts";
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

/** Some duels to play. */
export interface Duels {
  readonly count: number;
  readonly first: (duel: number) => Team;
  readonly second: (duel: number) => Team;
}

export type Search<Result> = Generator<Duels, Result, Results>;

function emptyResults(count: number): Results {
  return { gains: new Float32Array(count), doubts: new Uint8Array(count) };
}

// A battle's seed is reported through a 32-bit cell.
export const SEEDS = 2 ** 30;

export function* duels(count: number, first: (duel: number) => Team, second: (duel: number) => Team): Search<Results> {
  return count === 0 ? emptyResults(0) : yield { count, first, second };
}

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
  if (simulator.classes.dice.unrepeatable.length > 0) doubts.fill(1);
  return { battles: winners.length, gains, doubts };
}

/**
 * Runs a search on a job's threads, with a fresh seed for every battle. It is dropped, with no result, as soon as it asks
 * for more battles than `mayPlay` allows.
 */
export async function runOnThreads<Result>(
  job: Job,
  search: Search<Result>,
  firstSeed: number,
  mayPlay: (battles: number) => boolean = () => true,
): Promise<Result | undefined> {
  const { teamSize } = job.scope;
  const duelsPerTask = slowShare(job) > 0 ? 256 : 16_384;
  for (let step = search.next(); ;) {
    if (step.done) return step.value;
    const { count, first, second } = step.value;
    if (!mayPlay(2 * count)) return undefined;
    const { gains, doubts } = emptyResults(count);
    const start = firstSeed + job.battles;
    const tasks = function* (): Generator<Parameters<typeof duelsTask>[1] & { from: number }> {
      for (const { from, to } of ranges(count, duelsPerTask)) {
        yield job.slots.forTask((local) => {
          const lineups = duelLineups(
            teamSize,
            to - from,
            (duel) => local(first(from + duel)),
            (duel) => local(second(from + duel)),
          );
          return { from, lineups, firstSeed: start + 2 * from };
        });
      }
    };
    await job.run(duelsTask, tasks(), (output, { from }) => {
      gains.set(output.gains, from);
      doubts.set(output.doubts, from);
    });
    if (job.audit.unrepeatable.length > 0) doubts.fill(1);
    step = search.next({ gains, doubts });
  }
}
