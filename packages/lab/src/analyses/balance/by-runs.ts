// Bots tell each card's gain. A card's gain rests on the runs that drew it, so one season tries a change to many cards at once.
import { Random, type Patch } from "@war/core";
import type { BattlesLeft } from "../../field/measure.ts";
import type { Job } from "../../job/job.ts";
import { sum, Z_95 } from "../../math/statistics.ts";
import type { Bots } from "../../runs/bots.ts";
import type { Reading } from "../../runs/gains.ts";
import type { Goal } from "../check/goal.ts";
import { gainGoals, seasonsFor } from "../check/of-runs.ts";
import { MARGIN, type Gauge } from "./gauges.ts";
import { foreseeTempo, readTempo, shrunk, type Measure, type Trial } from "./measure.ts";

/** The shortest reading, which is also a trial, and the longest, as shares of a usual check. */
const [SHORTEST, LONGEST] = [0.2, 0.75];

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

  async read(
    patch: Patch,
    left: BattlesLeft,
    isEnough: (goals: readonly Goal[]) => boolean,
  ): Promise<Goal[] | undefined> {
    const tempo = await readTempo(this.#job, this.#job, patch, this.#random, left);
    // They take a season to get used to the patch.
    const bots = (this.#bots = this.#bots.under({ patch, number: this.#random.int(2 ** 30) }, 1));
    const goals = (): Goal[] => [...gainGoals(bots, this.#maxGain), ...tempo];
    await this.#play(bots, SHORTEST, left);
    await this.#play(bots, LONGEST, () => (isEnough(goals()) ? 0 : left()));
    return bots.hasLearnt ? goals() : undefined;
  }

  async foresee(
    present: Patch,
    trials: readonly Trial[],
    gauges: readonly Gauge[],
    left: BattlesLeft,
  ): Promise<number[][][]> {
    const job = this.#job;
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
      if (!bots.hasLearnt || !this.#bots.hasLearnt) break;
      tried.push(readingsOf(bots));
    }
    const shifts = [];
    for (const trial of trials) {
      const { card, patches } = trial;
      const tempo = await foreseeTempo(job, job, present, trial, gauges, this.#random);
      const { group } = gauges.find(({ cards }) => cards[0] === card) ?? {};
      const members = gauges.flatMap((each) => (each.group === group ? each.cards : []));
      const rivals = members.length - 1;
      shifts.push(
        patches.slice(0, tried.length).map((_, at) => {
          const changeOf = (name: string): number => (tried[at]?.get(name)?.gain ?? 0) - (before.get(name)?.gain ?? 0);
          // Gains are less their group's mean, which the other changes moved. The cards that were not tried show how far.
          const untried = members.filter((name) => !trials.some((other) => other.card === name && other.patches[at]));
          const change =
            ((changeOf(card) - sum(untried.map(changeOf)) / (untried.length || 1)) * rivals) / members.length;
          const error = Math.hypot(before.get(card)?.margin() ?? 0, tried[at]?.get(card)?.margin() ?? 0) / Z_95;
          const effect = shrunk(change, error ** 2) / this.#maxGain;
          // The gains of a group add up to 0.
          return gauges.map((gauge) =>
            gauge.group !== group
              ? (tempo[at]?.[gauge.goal.kind] ?? 0)
              : gauge.cards[0] === card
                ? effect
                : -effect / (rivals || 1),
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
