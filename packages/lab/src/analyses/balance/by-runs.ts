// Bots tell each card's gain. A card's gain rests on the runs that drew it, so one season tries a change to many cards at once.
import { Random, type Patch } from "@war/core";
import type { BattlesLeft } from "../../field/measure.ts";
import type { Job } from "../../job/job.ts";
import { criticalT } from "../../math/statistics.ts";
import type { Bots } from "../../runs/bots.ts";
import type { Reading } from "../../runs/gains.ts";
import type { Goal } from "../check/goal.ts";
import { gainGoals, seasonsFor } from "../check/of-runs.ts";
import { MARGIN, type Gauge } from "./gauges.ts";
import { foreseeTempo, readTempo, SIGNIFICANT, type Measure, type Trial } from "./measure.ts";

/** The shortest reading, which is also a trial, and the longest, as shares of a usual check. */
const [SHORTEST, LONGEST] = [0.15, 0.75];

export class ByRuns implements Measure {
  readonly margin = MARGIN;
  readonly isSlow = true;
  readonly isThorough = false;
  readonly #job: Job;
  readonly #maxGain: number;
  readonly #random: Random;
  #bots: Bots;

  constructor(job: Job, maxGain: number, bots: Bots) {
    [this.#job, this.#maxGain, this.#bots] = [job, maxGain, bots];
    this.#random = new Random(job.scope.seed, job.battles);
  }

  async read(patch: Patch, left: BattlesLeft, isEnough: (goals: readonly Goal[]) => boolean): Promise<Goal[]> {
    const tempo = await readTempo(this.#job, this.#job, patch, this.#random, left);
    // They take a season to get used to the patch.
    const bots = (this.#bots = this.#bots.under({ patch, number: this.#random.int(2 ** 30) }, 1));
    const goals = (): Goal[] => [...gainGoals(bots, this.#maxGain), ...tempo];
    await this.#play(bots, SHORTEST, left);
    await this.#play(bots, LONGEST, () => (isEnough(goals()) ? 0 : left()));
    return goals();
  }

  async foresee(trials: readonly Trial[], gauges: readonly Gauge[], left: BattlesLeft): Promise<number[][][]> {
    const [job, present] = [this.#job, this.#bots.patch ?? {}];
    const readingsOf = (bots: Bots): Map<string, Reading> =>
      new Map(bots.read().map((reading) => [reading.name, reading]));
    const [before, tried] = [readingsOf(this.#bots), [] as Map<string, Reading>[]];
    for (let at = 0; trials.some(({ patches }) => patches[at]); at++) {
      const own = trials.filter(({ patches }) => patches[at]);
      const patch = together(
        present,
        own.map(({ patches }) => patches[at] as Patch),
      );
      const bots = this.#bots.under(
        { patch, focus: own.map(({ card }) => card), number: this.#random.int(2 ** 30) },
        0,
      );
      await this.#play(bots, SHORTEST, left);
      tried.push(readingsOf(bots));
    }
    const shifts = [];
    for (const trial of trials) {
      const { card, patches } = trial;
      const tempo = await foreseeTempo(job, job, present, trial, gauges, this.#random);
      const { group } = gauges.find(({ cards }) => cards[0] === card) ?? {};
      const rivals = gauges.filter((each) => each.group === group).length - 1;
      shifts.push(
        patches.map((_, at) => {
          const [old, now] = [before.get(card), tried[at]?.get(card)];
          const change = old && now ? now.gain - old.gain : 0;
          const error = Math.hypot(old?.margin() ?? 0, now?.margin() ?? 0) / criticalT(1, 2 * this.#bots.count);
          const effect = Math.abs(change) > SIGNIFICANT * error ? change / this.#maxGain : 0;
          // The gains of a group add up to 0.
          return gauges.map((gauge) =>
            gauge.group !== group
              ? (tempo[at]?.[gauge.goal.kind] ?? 0)
              : gauge.cards[0] === card
                ? effect
                : -effect / rivals,
          );
        }),
      );
    }
    return shifts;
  }

  async #play(bots: Bots, share: number, left: BattlesLeft): Promise<void> {
    while (
      (!bots.hasLearnt || bots.seasons < seasonsFor(bots, this.#maxGain, share)) &&
      left() >= bots.battlesPerSeason
    )
      await bots.playSeason();
  }
}

/** One patch with what each of several changes of `present`. */
function together(present: Patch, patches: readonly Patch[]): Patch {
  const changed = patches.flatMap((patch) =>
    Object.keys({ ...present, ...patch })
      .filter((name) => JSON.stringify(patch[name]) !== JSON.stringify(present[name]))
      .map((name) => [name, patch[name] ?? {}] as const),
  );
  return { ...present, ...Object.fromEntries(changed) };
}
