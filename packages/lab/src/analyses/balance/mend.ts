// The whole search: read the game, change some cards, and read it again until it meets its goals. Then take changes back.
import { patchOf, type Knob } from "../../game/knobs.ts";
import type { Job } from "../../job/job.ts";
import { sum } from "../../math/statistics.ts";
import { Balancer } from "./balancer.ts";
import { gaugesOf, missOf } from "./gauges.ts";
import type { Reading } from "./measure.ts";
import type { Setting } from "./settings.ts";

/** A rough reading only shows what to change next. A full one can pass, and a final one goes on for a while after a miss. */
export type Depth = "rough" | "full" | "final";

export interface Reader {
  readonly read: (setting: Setting, depth: Depth) => Promise<Reading>;
  /** The battles that are left, beyond a share of all that is `kept`. */
  readonly left: (kept: number) => number;
}

/** The shares of a balancing's battles that are kept for its last reading, and for taking changes back before that. */
const [FOR_THE_LAST, FOR_TAKING_BACK] = [0.2, 0.05];

/** Returns the reading of the patch that came nearest, and the cards that no number mends. */
export async function mend(
  job: Job,
  knobs: readonly Knob[],
  start: Reading,
  { read, left }: Reader,
): Promise<{ best: Reading; unmendable: string[] }> {
  const forRounds = (): number => left(FOR_THE_LAST + FOR_TAKING_BACK);
  const balancer = new Balancer(job, knobs, start, forRounds);
  let [best, last, isFull] = [start, start, true];
  await job.untilStopped(async () => {
    for (let round = 1; best.verdict !== "met" && last.isMeasured && forRounds() > 0; round++) {
      const shouldPass = await balancer.round(last);
      const isSame = balancer.setting === last.setting;
      if (isSame && (isFull || last.verdict === "missed")) break;
      job.progress.stage = `round ${round}, ${Object.keys(patchOf(knobs, balancer.setting)).length} cards changed`;
      isFull = shouldPass || isSame;
      last = await read(balancer.setting, isFull ? "full" : "rough");
      if (distanceOf(last) <= distanceOf(best)) best = last;
    }
    if (job.signal?.aborted) return;
    job.progress.stage = "taking changes back";
    await balancer.takeBack(best, () => left(FOR_THE_LAST));
  });
  // The latest changes of a job that was stopped are work to carry on from, though nothing can be said of them.
  const isMet = best.verdict === "met";
  if (balancer.setting !== best.setting || (!isMet && left(FOR_THE_LAST / 2) > 0)) {
    job.progress.stage = "checking the patch";
    last = await read(balancer.setting, isMet ? "full" : "final");
    if (last.verdict === "met" || !isMet) best = last;
  }
  const isUnmet = (card: string): boolean => best.goals.some(({ subject, met }) => subject === card && !met);
  return { best, unmendable: [...balancer.unmendable].filter(isUnmet) };
}

function distanceOf({ verdict, goals, isMeasured }: Reading): number {
  if (!isMeasured) return Infinity;
  return verdict === "met" ? -1 : sum(gaugesOf(goals).map((gauge) => Math.abs(missOf(gauge))));
}
