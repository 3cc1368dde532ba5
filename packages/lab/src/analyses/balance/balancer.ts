// Each round takes the cards that are furthest outside their goals, tries a few steps of each, and makes the one that best
// covers the need for its size.
import type { BattlesLeft } from "../../field/measure.ts";
import { patchOf, type Knob } from "../../game/knobs.ts";
import type { Job } from "../../job/job.ts";
import { sum } from "../../math/statistics.ts";
import { clearExcess, excess, gaugesOf, missOf, shifted, type Gauge } from "./gauges.ts";
import type { Reading } from "./measure.ts";
import { neediest, type Need } from "./needs.ts";
import { changesOf, sizeOf, type Setting } from "./settings.ts";
import { REACHES, Steps, type Change, type Reach } from "./steps.ts";
import { MOST_URGENCY, Urgencies } from "./urgencies.ts";

/** The share of the cards that change on one reading, since each moves the others too. One that moves only slightly counts half. */
const [AT_ONCE, SLIGHT] = [1 / 4, 0.5];
/** What it costs to move a card by 1, which upsets the others in ways that no forecast shows. */
const RIPPLE = 0.7;
/** A card that a round threw right across its goal moves so much more than is forecast, as when players build around it. */
const OVERSHOT = 1.5;
/** A card is given up if even the boldest steps cover less than this share of what it lacks. */
const ENOUGH = 0.5;

export class Balancer {
  setting: Setting;
  /** The cards that no number mends. */
  readonly unmendable = new Set<string>();
  readonly #knobs: readonly Knob[];
  readonly #steps: Steps;
  readonly #urgencies = new Urgencies();
  /** No change is made twice, so the search cannot go round in a circle. */
  readonly #made = new Set<string>();
  /** The cards whose last try changed nothing, and those that some reading found within their goal. */
  readonly #stuck = new Set<string>();
  readonly #mendable = new Set<string>();
  /** By gauge: how many times its forecasts it is taken to move. */
  readonly #responses: number[] = [];
  #left: BattlesLeft;
  #reading: Reading;
  /** The last reading, moved as was forecast for the changes since. */
  #gauges: readonly Gauge[] = [];

  constructor(job: Job, knobs: readonly Knob[], start: Reading, left: BattlesLeft) {
    [this.#knobs, this.#reading, this.setting, this.#left] = [knobs, start, start.setting, left];
    this.#steps = new Steps(job.registry, knobs);
  }

  /** Changes some cards, if that helps. */
  async round(reading: Reading): Promise<void> {
    const [before, { margin }] = [gaugesOf(this.#reading.goals), reading.forecaster];
    const isFirst = reading === this.#reading;
    const now = this.#startFrom(reading);
    if (!isFirst) this.#urgencies.insist(before, now, margin);
    for (const [at, gauge] of now.entries()) {
      if (gauge.owner && missOf(gauge) === 0) this.#mendable.add(gauge.owner);
      const isThrown = gauge.owner && missOf(gauge, margin) * missOf(before[at] ?? gauge, margin) < 0;
      if (isThrown) this.#responses[at] = OVERSHOT * (this.#responses[at] ?? 1);
    }
    do await this.#mendSome();
    while (this.setting === reading.setting && this.#left() > 0 && this.#urgencies.insist(now, now, margin));
  }

  /** Takes back each change of a patch that its goals can do without. */
  async takeBack(reading: Reading, left: BattlesLeft): Promise<void> {
    this.#left = left;
    for (const card of this.#startFrom(reading).flatMap(({ owner }) => owner ?? [])) {
      const gauge = this.#gaugeOf(card);
      const [, move = 0] =
        (await this.#choose(card, this.#steps.back(card, this.setting), 2 * reading.forecaster.margin)) ?? [];
      // Whatever it did for the others, no card stays further from its goal by its own changes.
      const isWorseOff = Math.abs(missOf(gauge)) > Math.abs(excess(gauge.level + move, gauge, 0));
      if (isWorseOff || this.unmendable.has(card)) this.#putBack(card);
    }
  }

  /** Whether a reading misses only goals that are given up, so that it has nothing left to mend. */
  isAtItsBest({ goals }: Reading): boolean {
    const outside = gaugesOf(goals).filter((gauge) => missOf(gauge) !== 0);
    return outside.length > 0 && this.#urgencies.open(outside).length === 0;
  }

  /** How far a reading is from the goals that are not given up. Of two that are about as near, the smaller patch is better. */
  distanceOf({ verdict, goals, isMeasured, setting }: Reading): number {
    if (!isMeasured) return Infinity;
    const misses = this.#urgencies.open(gaugesOf(goals)).map((gauge) => Math.abs(missOf(gauge)));
    return verdict === "met" ? -1 : sum(misses) + sizeOf(changesOf(this.#knobs, setting)) / MOST_URGENCY;
  }

  get #open(): Gauge[] {
    return this.#urgencies.open(this.#gauges);
  }

  #startFrom(reading: Reading): readonly Gauge[] {
    [this.#reading, this.setting, this.#gauges] = [reading, reading.setting, gaugesOf(reading.goals)];
    return this.#gauges;
  }

  async #mendSome(): Promise<void> {
    const { margin } = this.#reading.forecaster;
    const untried = new Set(this.#open.flatMap(({ owner }) => owner ?? []));
    const changed = new Set<string>();
    for (let room = Math.max(1, Math.floor(AT_ONCE * untried.size)); room > 0 && this.#left() > 0;) {
      const next = neediest(this.#open, untried, margin);
      if (!next) return;
      const { level, group } = this.#gaugeOf(next.card);
      untried.delete(next.card);
      // A card that needs nothing is changed only for the sake of a goal that it bears on, and that its own card could not mend.
      const mayHelp = (gauge: Gauge): boolean =>
        missOf(gauge, margin / 2) !== 0 && (!gauge.owner || (gauge.group === group && !changed.has(gauge.owner)));
      if ((next.need === 0 && !this.#open.some(mayHelp)) || !(await this.#mend(next))) continue;
      changed.add(next.card);
      room -= Math.abs(this.#gaugeOf(next.card).level - level) < SLIGHT ? 1 / 2 : 1;
    }
  }

  /** Returns whether it took a step. */
  async #mend({ card, need }: Need): Promise<boolean> {
    const [before, gauge, { margin }] = [this.setting, this.#gaugeOf(card), this.#reading.forecaster];
    const wasStuck = this.#stuck.delete(card);
    // A card aims twice as deep as the margin, so that later changes do not push it out again.
    const [reach, aim] = need === 0 ? [REACHES.helping, margin] : [REACHES[wasStuck ? "again" : "first"], 2 * margin];
    const lack = -clearExcess(gauge, 0);
    const triesInVain = async (steps: Reach): Promise<boolean> => {
      const moves = await this.#choose(card, this.#steps.forward(card, before, Math.sign(need), steps), aim);
      return this.setting === before && lack !== 0 && Boolean(moves?.every((move) => move / lack < ENOUGH));
    };
    const isHopeless =
      (await triesInVain(reach)) && wasStuck && this.#isToBlame(card) && (await triesInVain(REACHES.last));
    if (this.setting !== before) return true;
    if (need !== 0) this.#stuck.add(card);
    if (isHopeless) this.#giveUp(card);
    return false;
  }

  /** Makes the best of a card's changes, if that is better than none. Returns how each would move it, if there were battles to try them. */
  async #choose(card: string, changes: readonly Change[], margin: number): Promise<number[] | undefined> {
    const { battles, forecast } = this.#reading.forecaster;
    if (changes.length === 0) return [];
    if (this.#left() < (changes.length + 2) * battles) return undefined;
    const settings = [this.setting, ...changes.map((change) => this.#after(change))];
    const patches = settings.map((setting) => patchOf(this.#knobs, setting));
    const own = this.#gauges.indexOf(this.#gaugeOf(card));
    const options = [[], ...(await forecast({ card, patches }, this.#gauges))].map((forecasts, at) => {
      const shifts = forecasts.map((shift, gauge) => shift * (this.#responses[gauge] ?? 1));
      const [setting, gauges, move] = [settings[at] as Setting, shifted(this.#gauges, shifts), shifts[own] ?? 0];
      const cost =
        sizeOf(changesOf(this.#knobs, setting)) + RIPPLE * Math.abs(move) + this.#urgencies.costOf(gauges, margin);
      const key = [...(changes[at - 1] ?? [])].map(([knob, to]) => `${knob} ${this.setting[knob]} ${to}`).join();
      return { setting, gauges, move, cost, key };
    });
    const best = options.filter(({ key }) => !this.#made.has(key)).reduce((a, b) => (b.cost < a.cost ? b : a));
    if (best.setting !== this.setting) this.#made.add(best.key);
    [this.setting, this.#gauges] = [best.setting, best.gauges];
    return options.map(({ move }) => move);
  }

  /** Nothing is wrong with a card that was only locked, or that is only crowded out by one which is too strong. */
  #isToBlame(card: string): boolean {
    const isVictim = missOf(this.#gaugeOf(card)) < 0 && this.#oppositesOf(card).length > 0;
    return !isVictim && !this.#steps.isLocked(card) && !this.#mendable.has(card);
  }

  #giveUp(card: string): void {
    this.#putBack(card);
    this.unmendable.add(card);
    for (const gauge of [this.#gaugeOf(card), ...this.#oppositesOf(card)]) this.#urgencies.giveUp(gauge);
  }

  /** The cards of its group that miss their goal on the other side. */
  #oppositesOf(card: string): Gauge[] {
    const gauge = this.#gaugeOf(card);
    return this.#gauges.filter((peer) => peer.group === gauge.group && missOf(peer) * missOf(gauge) < 0);
  }

  #putBack(card: string): void {
    const [all] = this.#steps.back(card, this.setting);
    if (all) this.setting = this.#after(all);
  }

  #gaugeOf(card: string): Gauge {
    return this.#gauges.find(({ owner }) => owner === card) as Gauge;
  }

  #after(change: Change): Setting {
    return this.setting.map((value, at) => change.get(at) ?? value);
  }
}
