// The whole search: read the game, change some cards, and read it again until it meets its goals. Then take changes back.
import { patchOf, type Knob } from "../../game/knobs.ts";
import type { Job } from "../../job/job.ts";
import { Balancer } from "./balancer.ts";
import type { Reading } from "./measure.ts";
import type { Setting } from "./settings.ts";

export interface Reader {
  /** Ends as soon as a pass is unlikely. By then it shows what to change next. */
  readonly attempt: (setting: Setting) => Promise<Reading>;
  /** Goes on for a while after a miss, to say how all the goals fare. */
  readonly check: (setting: Setting) => Promise<Reading>;
  /** The battles that are left, beyond a share of all that is `kept`. */
  readonly left: (kept: number) => number;
}

/** The shares of a balancing's battles that are kept for its last reading, and for taking changes back before that. */
const [FOR_THE_LAST, FOR_TAKING_BACK] = [0.1, 0.05];

/** Returns the reading of the patch that came nearest, and the cards that no number mends. */
export async function mend(
  job: Job,
  knobs: readonly Knob[],
  start: Reading,
  { attempt, check, left }: Reader,
): Promise<{ best: Reading; unmendable: string[] }> {
  const forRounds = (): number => left(FOR_THE_LAST + FOR_TAKING_BACK);
  const balancer = new Balancer(job, knobs, start, forRounds);
  let [best, last] = [start, start];
  await job.untilStopped(async () => {
    for (let round = 1; best.verdict !== "met" && last.isMeasured && forRounds() > 0; round++) {
      await balancer.round(last);
      const isStuck = balancer.setting === last.setting;
      job.progress.stage = `round ${round}, ${Object.keys(patchOf(knobs, balancer.setting)).length} cards changed`;
      if (!isStuck) last = await attempt(balancer.setting);
      if (balancer.distanceOf(last) <= balancer.distanceOf(best)) best = last;
      if (isStuck || balancer.isAtItsBest(last)) break;
    }
    if (job.signal?.aborted) return;
    job.progress.stage = "taking changes back";
    await balancer.takeBack(best, () => left(FOR_THE_LAST));
  });
  // The latest changes of a job that was stopped are work to carry on from, though nothing can be said of them.
  const isMet = best.verdict === "met";
  if (balancer.setting !== best.setting || (!isMet && !job.signal?.aborted && left(FOR_THE_LAST / 2) > 0)) {
    job.progress.stage = "checking the patch";
    last = await (isMet ? attempt : check)(balancer.setting);
    if (last.verdict === "met" || !isMet) best = last;
  }
  const isUnmet = (card: string): boolean => best.goals.some(({ subject, met }) => subject === card && !met);
  return { best, unmendable: [...balancer.unmendable].filter(isUnmet) };
}
