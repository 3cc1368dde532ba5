// Each round tries a few steps for the cards that are furthest outside their goals, and makes those that best cover the
// need for their size. When none is outside, it tries to take each change back.
import type { Patch } from "@war/core";
import type { BattlesLeft } from "../../field/measure.ts";
import { patchOf, type Knob } from "../../game/knobs.ts";
import type { Job } from "../../job/job.ts";
import type { Goal } from "../check/goal.ts";
import { clearExcess, distance, excess, gaugesOf, shifted, type Gauge } from "./gauges.ts";
import type { Measure } from "./measure.ts";
import { AT_ONCE, needsIn, type History, type Need } from "./needs.ts";
import { changesOf, sizeOf, type Setting } from "./settings.ts";
import { reachFor, Steps, type Change } from "./steps.ts";

/** The patch may grow by this much to bring a gauge 1 nearer to its aim: enough for the least step of the smallest number. */
const URGENCY = 3;
/** What it costs to move a card by 1, which upsets the others in ways that a rough measure does not foresee. */
const RIPPLE = 0.7;
/** After a round that changes nothing, each goal that is missed counts so much more. That gets the search out of a dead end. */
const [INSISTENCE, MOST_URGENCY] = [1.5, 8 * URGENCY];
/** A card is tried so often in vain, the second time with longer steps. */
const TRIES = 2;
/** It is then given up, if none of those steps covered this share of what it lacks. */
const ENOUGH = 0.5;

export class Balancer implements History {
  setting: Setting;
  /** The cards that no number mends. They are as they were. */
  readonly unmendable = new Set<string>();
  readonly #job: Job;
  readonly #knobs: readonly Knob[];
  readonly #steps: Steps;
  readonly #failures = new Map<string, number>();
  readonly #urgencies = new Map<string, number>();
  readonly #helpless = new Set<string>();
  /** No change is made twice, so the search cannot go round in a circle. */
  readonly #made = new Set<string>();
  readonly #triedBack = new Set<string>();
  /** The last reading, moved as was foreseen for the cards that have changed since. */
  #gauges: readonly Gauge[] = [];
  readonly #changed = new Set<string>();
  #rounds = 0;

  constructor(job: Job, knobs: readonly Knob[], start: Setting) {
    [this.#job, this.#knobs, this.setting] = [job, knobs, start];
    this.#steps = new Steps(job.registry, knobs);
  }

  get patch(): Patch {
    return patchOf(this.#knobs, this.setting);
  }

  failures(card: string): number | undefined {
    const count = this.#failures.get(card) ?? 0;
    return count < TRIES && !this.#changed.has(card) && !this.unmendable.has(card) ? count : undefined;
  }

  isHelpless(card: string): boolean {
    return this.#steps.has(card) && this.#helpless.has(card);
  }

  /**
   * Goes on until a reading shows no clear miss, or nothing helps.
   *
   * @param goals - Those of the examination that the measure came with.
   * @param left - The battles for its rounds, and those for taking back, which are more.
   */
  async mend(
    measure: Measure,
    goals: readonly Goal[],
    left: Readonly<Record<"rounds" | "all", BattlesLeft>>,
  ): Promise<void> {
    const isMissed = (gauges: readonly Gauge[]): boolean =>
      this.#open(gauges).some((gauge) => clearExcess(gauge, 0) !== 0);
    const read = async (): Promise<void> => {
      const goals = await measure.read(this.patch, left.rounds, (some) => isMissed(gaugesOf(some)));
      this.#take(goals ? gaugesOf(goals) : this.#gauges);
    };
    this.#failures.clear();
    if (measure.isThorough) await read();
    // An examination has measured all that it could, so what it could not decide is taken at its word.
    else
      this.#take(
        gaugesOf(goals).map((gauge) => (gauge.goal.met ? gauge : { ...gauge, likely: [gauge.level, gauge.level] })),
      );
    for (let swept: Setting | undefined; left.rounds() > 0;) {
      const [before, wasMissed] = [this.setting, isMissed(this.#gauges)];
      // Only the field can foresee on top of what it has foreseen.
      const most = measure.isThorough || measure.isSlow ? 1 : AT_ONCE * this.#job.scope.names.length;
      let needs: Need[];
      while (
        (needs = needsIn(this.#open(this.#gauges), measure, this)).length > 0 &&
        this.#changed.size < most &&
        left.rounds() > 0
      )
        await this.#round(measure, needs, left.rounds);
      if (this.setting === before && wasMissed && swept !== before) {
        // What failed before the latest changes, or while it was less urgent, may work now.
        swept = before;
        this.#failures.clear();
        continue;
      }
      if (this.setting === before || !measure.isThorough) this.#giveUp();
      // What a rough reading shows beyond that is mostly its own luck.
      if (this.setting === before || !(wasMissed || measure.isThorough || measure.isSlow)) break;
      await read();
      // A card whose steps did work, but cost too much, is worth another try in the game as it now is.
      for (const gauge of measure.isThorough ? [] : this.#gauges)
        if (gauge.group && clearExcess(gauge, 0) !== 0)
          for (const card of gauge.cards) if (!this.#helpless.has(card)) this.#failures.delete(card);
    }
    this.#failures.clear();
    await this.#takeBack(measure, left.all, read);
  }

  #take(gauges: readonly Gauge[]): void {
    this.#gauges = gauges;
    this.#changed.clear();
  }

  async #round(measure: Measure, needs: readonly Need[], left: BattlesLeft): Promise<void> {
    this.#job.progress.stage = `round ${++this.#rounds}, ${Object.keys(this.patch).length} cards changed`;
    const isRetry = (card: string): boolean => Boolean(this.#failures.get(card));
    for (const { card } of needs) if (!isRetry(card)) this.#helpless.add(card);
    const tries = needs.map(
      ({ card, need }) =>
        [
          card,
          this.#steps.forward(card, this.setting, Math.sign(need), reachFor(need, isRetry(card), measure.isSlow)),
        ] as const,
    );
    const before = this.setting;
    await this.#choose(measure, tries, left);
    for (const gauge of this.setting === before ? this.#gauges : [])
      if (excess(gauge.level, gauge, 0) !== 0)
        this.#urgencies.set(gauge.name, Math.min(MOST_URGENCY, INSISTENCE * this.#urgencyOf(gauge)));
    for (const { card } of needs)
      this.#failures.set(card, this.#changed.has(card) ? 0 : (this.#failures.get(card) ?? 0) + 1);
  }

  async #takeBack(measure: Measure, left: BattlesLeft, read: () => Promise<void>): Promise<void> {
    this.#job.progress.stage = "taking changes back";
    const cards = this.#gauges
      .flatMap(({ group, cards: own }) => (group ? own : []))
      .filter((card) => !this.#changed.has(card));
    const fresh = (card: string): Change[] => {
      const changes = this.#steps.back(card, this.setting);
      const key = changes.map((change) => this.#keyOf(change)).join();
      if (this.#triedBack.has(key)) return [];
      this.#triedBack.add(key);
      return changes;
    };
    // A thorough measure is exact only for one change at a time.
    for (const some of measure.isThorough ? cards.map((card) => [card]) : [cards]) {
      await this.#choose(
        measure,
        some.map((card) => [card, fresh(card)]),
        left,
      );
      if (measure.isThorough && this.#changed.size > 0) await read();
    }
  }

  /** Makes each card's best change, if that is better than none. */
  async #choose(
    measure: Measure,
    all: readonly (readonly [string, readonly Change[]])[],
    left: BattlesLeft,
  ): Promise<void> {
    const after = (change: Change): Setting => this.setting.map((value, at) => change.get(at) ?? value);
    const tries = all.filter(([, changes]) => changes.length > 0);
    const trials = tries.map(([card, changes]) => ({
      card,
      patches: changes.map((change) => patchOf(this.#knobs, after(change))),
    }));
    const foreseen = await measure.foresee(this.patch, trials, this.#gauges, left);
    for (const [index, [card, changes]] of tries.entries()) {
      const own = this.#gauges.findIndex(({ group, cards }) => group && cards[0] === card);
      const lack = -excess(this.#gauges[own]?.level ?? 0, this.#gauges[own] as Gauge, 0);
      if (foreseen[index]?.some((shifts) => (shifts[own] ?? 0) / lack > ENOUGH) ?? true) this.#helpless.delete(card);
      const optionOf = (
        change: Change,
        shifts: readonly number[],
      ): { change: Change; gauges: Gauge[]; cost: number } => {
        const gauges = shifted(this.#gauges, shifts);
        const ripple = measure.isThorough ? 0 : RIPPLE * Math.abs(shifts[own] ?? 0);
        return {
          change,
          gauges,
          cost:
            sizeOf(changesOf(this.#knobs, after(change))) +
            ripple +
            distance(this.#open(gauges), measure.margin, (gauge) => this.#urgencyOf(gauge)),
        };
      };
      const options = (foreseen[index] ?? []).map((shifts, at) => optionOf(changes[at] as Change, shifts));
      const best = options
        .filter(({ change }) => !this.#made.has(this.#keyOf(change)))
        .reduce((one, other) => (other.cost < one.cost ? other : one), optionOf(new Map(), []));
      if (best.change.size === 0) continue;
      this.#made.add(this.#keyOf(best.change));
      this.#changed.add(card);
      [this.setting, this.#gauges] = [after(best.change), best.gauges];
    }
  }

  /** Puts back the numbers of each card that clearly misses its goal, and that its tries came nowhere near mending. */
  #giveUp(): void {
    for (const gauge of this.#open(this.#gauges)) {
      const [card = ""] = gauge.cards;
      if (
        !gauge.group ||
        clearExcess(gauge, 0) === 0 ||
        !this.#helpless.has(card) ||
        this.#failures.get(card) !== TRIES
      )
        continue;
      const [all] = this.#steps.back(card, this.setting);
      if (all) this.setting = this.setting.map((value, at) => all.get(at) ?? value);
      this.unmendable.add(card);
    }
  }

  #urgencyOf({ name }: Gauge): number {
    return this.#urgencies.get(name) ?? URGENCY;
  }

  #keyOf(change: Change): string {
    return [...change].map(([at, to]) => `${at} ${this.setting[at]} ${to}`).join();
  }

  /** All but those of the cards that are given up. */
  #open(gauges: readonly Gauge[]): Gauge[] {
    return gauges.filter(({ group, cards: [card = ""] }) => group === undefined || !this.unmendable.has(card));
  }
}
