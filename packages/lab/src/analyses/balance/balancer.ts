// Each round tries a few steps for the cards that are furthest outside their goals, and makes those that best cover the
// need for their size. When none is outside, it tries to take each change back.
import type { Patch } from "@war/core";
import type { BattlesLeft } from "../../field/measure.ts";
import { patchOf, type Knob } from "../../game/knobs.ts";
import type { Job } from "../../job/job.ts";
import type { Goal } from "../check/goal.ts";
import { clearExcess, distance, excess, gaugesOf, ownerOf, shifted, type Gauge } from "./gauges.ts";
import { History } from "./history.ts";
import type { Measure } from "./measure.ts";
import { AT_ONCE, needsIn, type Need } from "./needs.ts";
import { changesOf, sizeOf, type Setting } from "./settings.ts";
import { reachFor, Steps, type Change } from "./steps.ts";

/** What it costs to move a card by 1, which upsets the others in ways that a rough measure does not foresee. */
const RIPPLE = 0.7;

interface Try {
  readonly card: string;
  readonly changes: readonly Change[];
}

export class Balancer {
  setting: Setting;
  readonly history = new History();
  readonly #job: Job;
  readonly #knobs: readonly Knob[];
  readonly #steps: Steps;
  /** No change is made twice, so the search cannot go round in a circle. Nor are a card's numbers tried back twice. */
  readonly #made = new Set<string>();
  readonly #triedBack = new Set<string>();
  /** The last reading, moved as was foreseen for the changes since. */
  #gauges: readonly Gauge[] = [];
  #rounds = 0;

  constructor(job: Job, knobs: readonly Knob[], start: Setting) {
    [this.#job, this.#knobs, this.setting] = [job, knobs, start];
    this.#steps = new Steps(job.registry, knobs);
  }

  get patch(): Patch {
    return patchOf(this.#knobs, this.setting);
  }

  startAgain(start: Setting): void {
    this.setting = start;
    this.history.moves.clear();
  }

  /**
   * Goes on until a reading shows no clear miss, or nothing helps.
   *
   * @param goals - Those of the examination that the measure came with.
   * @param left - The battles for its rounds.
   * @param spare - The battles for taking changes back, which are more.
   */
  async mend(measure: Measure, goals: readonly Goal[], left: BattlesLeft, spare: BattlesLeft): Promise<void> {
    const { history } = this;
    const { isThorough, isSlow } = measure;
    history.failures.clear();
    history.changed.clear();
    // An examination has measured all that it could, so what it could not decide is taken at its word.
    this.#gauges = gaugesOf(goals).map((gauge) =>
      gauge.goal.met ? gauge : { ...gauge, likely: [gauge.level, gauge.level] },
    );
    if (isThorough) await this.#read(measure, left);
    // Only the field can foresee on top of what it has foreseen.
    const most = isThorough || isSlow ? 1 : AT_ONCE * this.#job.scope.names.length;
    for (let swept: Setting | undefined; left() > 0;) {
      const [before, wasMissed] = [this.setting, this.#isMissed(this.#gauges)];
      while (history.changed.size < most && left() > 0) {
        const needs = needsIn(history.open(this.#gauges), measure, history, this.#steps);
        if (needs.length === 0) break;
        await this.#round(measure, needs, left);
      }
      if (this.setting === before && wasMissed && swept !== before) {
        // What failed before the latest changes, or while it was less urgent, may work now.
        swept = before;
        history.failures.clear();
        continue;
      }
      if (this.setting === before || !isThorough) this.#giveUp();
      // What the walks show beyond clear misses is mostly their own luck.
      if (this.setting === before || !(wasMissed || isThorough || isSlow)) break;
      await this.#read(measure, left);
      if (!isThorough) history.forgive(this.#gauges);
    }
    await this.#takeBack(measure, spare);
  }

  #isMissed(gauges: readonly Gauge[]): boolean {
    return this.history.open(gauges).some((gauge) => clearExcess(gauge, 0) !== 0);
  }

  async #read(measure: Measure, left: BattlesLeft): Promise<void> {
    const goals = await measure.read(this.patch, left, (some) => this.#isMissed(gaugesOf(some)));
    if (goals) this.#gauges = gaugesOf(goals);
    this.history.changed.clear();
  }

  async #round(measure: Measure, needs: readonly Need[], left: BattlesLeft): Promise<void> {
    const [{ history }, before, gauges] = [this, this.setting, this.#gauges];
    this.#job.progress.stage = `round ${++this.#rounds}, ${Object.keys(this.patch).length} cards changed`;
    const tries = needs.map(({ card, need }) => {
      const reach = reachFor(need, Boolean(history.failures.get(card)), measure.isSlow);
      return { card, changes: this.#steps.forward(card, before, Math.sign(need), reach) };
    });
    const foreseen = await this.#choose(measure, tries, left);
    if (this.setting === before) history.insist(gauges);
    for (const { card, changes } of tries) {
      const own = gauges.findIndex((gauge) => ownerOf(gauge) === card);
      const moves = changes.length > 0 ? foreseen.get(card)?.map((shifts) => shifts[own] ?? 0) : [];
      history.noteTry(gauges[own] as Gauge, moves, history.changed.has(card));
    }
  }

  async #takeBack(measure: Measure, left: BattlesLeft): Promise<void> {
    this.#job.progress.stage = "taking changes back";
    const cards = this.#gauges.flatMap((gauge) => ownerOf(gauge) ?? []);
    const tryOf = (card: string): Try => {
      const changes = this.#steps.back(card, this.setting);
      const key = changes.map((change) => this.#keyOf(change)).join();
      const isNew = !this.#triedBack.has(key);
      this.#triedBack.add(key);
      return { card, changes: isNew ? changes : [] };
    };
    // A thorough measure is exact only for one change at a time.
    for (const some of measure.isThorough ? cards.map((card) => [card]) : [cards]) {
      await this.#choose(measure, some.map(tryOf), left);
      if (measure.isThorough && this.history.changed.size > 0) await this.#read(measure, left);
    }
    // Whatever it did for the others, no card stays further from its goal by its own changes.
    for (const gauge of this.#gauges) {
      const card = ownerOf(gauge) ?? "";
      const missAt = (level: number): number => Math.abs(excess(level, gauge, 0));
      if (missAt(gauge.level) > missAt(gauge.level - (this.history.moves.get(card) ?? 0))) this.#putBack(card);
    }
  }

  /** Makes each card's best change, if that is better than none. Returns what each change was foreseen to do. */
  async #choose(
    measure: Measure,
    all: readonly Try[],
    left: BattlesLeft,
  ): Promise<Map<string, number[][] | undefined>> {
    const { history } = this;
    const tries = all.filter(({ changes }) => changes.length > 0);
    const trials = tries.map(({ card, changes }) => ({
      card,
      patches: changes.map((change) => patchOf(this.#knobs, this.#after(change))),
    }));
    const foreseen = await measure.foresee(this.patch, trials, this.#gauges, left);
    for (const [index, { card, changes }] of tries.entries()) {
      const own = this.#gauges.findIndex((gauge) => ownerOf(gauge) === card);
      const costOf = (change: Change, shifts: readonly number[]): number =>
        sizeOf(changesOf(this.#knobs, this.#after(change))) +
        (measure.isThorough ? 0 : RIPPLE * Math.abs(shifts[own] ?? 0)) +
        distance(history.open(shifted(this.#gauges, shifts)), measure.margin, (gauge) => history.urgencyOf(gauge));
      const [best] = [[], ...(foreseen[index] ?? [])]
        .map((shifts, at) => ({ shifts, change: changes[at - 1] ?? new Map<number, number>() }))
        .filter(({ change }) => !this.#made.has(this.#keyOf(change)))
        .map((option) => ({ ...option, cost: costOf(option.change, option.shifts) }))
        .sort((a, b) => a.cost - b.cost);
      if (!best?.change.size) continue;
      this.#made.add(this.#keyOf(best.change));
      history.changed.add(card);
      history.moves.set(card, (history.moves.get(card) ?? 0) + (best.shifts[own] ?? 0));
      [this.setting, this.#gauges] = [this.#after(best.change), shifted(this.#gauges, best.shifts)];
    }
    return new Map(tries.map(({ card }, index) => [card, foreseen[index]]));
  }

  #giveUp(): void {
    const { history } = this;
    const isRuler = (gauge: Gauge): boolean =>
      gauge.level > gauge.max && (history.isHopeless(gauge) || history.unmendable.has(ownerOf(gauge) ?? ""));
    for (const gauge of this.#gauges.filter((each) => history.isHopeless(each))) {
      const card = ownerOf(gauge) ?? "";
      // Nothing is wrong with a card that was only locked, or that is only crowded out by one which nothing can weaken.
      const isVictim =
        gauge.level < gauge.min && this.#gauges.some((other) => other.group === gauge.group && isRuler(other));
      if (isVictim || this.#steps.isLocked(card)) continue;
      this.#putBack(card);
      history.unmendable.add(card);
    }
  }

  #putBack(card: string): void {
    const [all] = this.#steps.back(card, this.setting);
    if (all) this.setting = this.#after(all);
    this.history.moves.delete(card);
  }

  #after(change: Change): Setting {
    return this.setting.map((value, at) => change.get(at) ?? value);
  }

  #keyOf(change: Change): string {
    return [...change].map(([at, to]) => `${at} ${this.setting[at]} ${to}`).join();
  }
}
