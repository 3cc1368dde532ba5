// Each round takes the cards that are furthest outside their goals, tries a few steps of each, and makes the one that best
// covers the need for its size.
import type { BattlesLeft } from "../../field/measure.ts";
import { patchOf, type Knob } from "../../game/knobs.ts";
import type { Job } from "../../job/job.ts";
import { sum } from "../../math/statistics.ts";
import { clearExcess, excess, gaugesOf, missOf, shifted, type Gauge } from "./gauges.ts";
import type { Reading } from "./measure.ts";
import { neediest } from "./needs.ts";
import { changesOf, sizeOf, type Setting } from "./settings.ts";
import { REACHES, Steps, type Change } from "./steps.ts";

/** The share of the cards that change on one reading, since each moves the others too. One that moves only slightly counts half. */
const [AT_ONCE, SLIGHT] = [1 / 4, 0.5];
/** The patch may grow by this much to bring a gauge 1 nearer to its aim: enough for the least step of the smallest number. */
const URGENCY = 3;
/** A missed goal that a round has not brought a third nearer counts so much more, up to a limit. That gets the search out of a dead end. */
const [INSISTENCE, MOST_URGENCY] = [1.5, 10 * URGENCY];
/** What it costs to move a card by 1, which upsets the others in ways that no forecast shows. */
const RIPPLE = 0.7;
/** A card is given up when so many tries in a row have shown no step that covers this share of what it lacks. */
const [TRIES, ENOUGH] = [2, 0.5];

export class Balancer {
  setting: Setting;
  /** The cards that no number mends. */
  readonly unmendable = new Set<string>();
  readonly #knobs: readonly Knob[];
  readonly #steps: Steps;
  #left: BattlesLeft;
  /** No change is made twice, so the search cannot go round in a circle. */
  readonly #made = new Set<string>();
  /** By card: its tries since it last changed, and how many of the latest were far from enough. */
  readonly #cards = new Map<string, { tries: number; futile: number }>();
  /** The cards that some reading found within their goal. */
  readonly #mendable = new Set<string>();
  /** By gauge. It is 0 for one that is given up. */
  readonly #urgencies = new Map<string, number>();
  /** The last reading, moved as was forecast for the changes since. */
  #gauges: readonly Gauge[] = [];
  #reading: Reading;

  constructor(job: Job, knobs: readonly Knob[], start: Reading, left: BattlesLeft) {
    [this.#knobs, this.#reading, this.setting, this.#left] = [knobs, start, start.setting, left];
    this.#steps = new Steps(job.registry, knobs);
  }

  /** Changes some cards, if that helps. */
  async round(reading: Reading): Promise<void> {
    const before = this.#reading;
    for (const gauge of gaugesOf(reading.goals))
      if (gauge.owner && missOf(gauge) === 0) this.#mendable.add(gauge.owner);
    this.#startFrom(reading);
    if (reading !== before) this.#insist(before);
    for (const card of this.unmendable) this.#putBack(card);
    // After a round that was undone, it takes more care.
    const share = reading === before && this.#made.size > 0 ? AT_ONCE / 2 : AT_ONCE;
    do {
      await this.#mendSome(share);
      this.#giveUp();
    } while (this.setting === this.#reading.setting && this.#left() > 0 && this.#insist(this.#reading));
  }

  /** Takes back each change of a patch that its goals can do without. */
  async takeBack(reading: Reading, left: BattlesLeft): Promise<void> {
    this.#startFrom(reading);
    this.#left = left;
    for (const card of this.#gauges.flatMap(({ owner }) => owner ?? [])) {
      const gauge = this.#gaugeOf(card);
      const [, move = 0] =
        (await this.#choose(card, this.#steps.back(card, this.setting), 2 * reading.forecaster.margin)) ?? [];
      // Whatever it did for the others, no card stays further from its goal by its own changes.
      const isWorseOff = Math.abs(missOf(gauge)) > Math.abs(excess(gauge.level + move, gauge, 0));
      if (isWorseOff || this.unmendable.has(card)) this.#putBack(card);
    }
  }

  /** Stops trying to meet the goal of a gauge. Returns whether it was still trying. */
  forgo(name: string): boolean {
    const wasOpen = this.#urgencies.get(name) !== 0;
    this.#urgencies.set(name, 0);
    return wasOpen;
  }

  /** Whether a reading can never pass, and has nothing else to mend. */
  missesOnlyForgone({ goals, isMeasured }: Reading): boolean {
    const outside = gaugesOf(goals).filter((gauge) => missOf(gauge) !== 0);
    return isMeasured && outside.length > 0 && this.#open(outside).length === 0;
  }

  /** How far a reading is from the goals that are not given up. Of two that are about as near, the smaller patch is better. */
  distanceOf({ verdict, goals, isMeasured, setting }: Reading): number {
    if (!isMeasured) return Infinity;
    const misses = this.#open(gaugesOf(goals)).map((gauge) => Math.abs(missOf(gauge)));
    return verdict === "met" ? -1 : sum(misses) + sizeOf(changesOf(this.#knobs, setting)) / MOST_URGENCY;
  }

  #startFrom(reading: Reading): void {
    [this.#reading, this.setting, this.#gauges] = [reading, reading.setting, gaugesOf(reading.goals)];
  }

  async #mendSome(share: number): Promise<void> {
    const { margin } = this.#reading.forecaster;
    const untried = new Set(this.#open().flatMap(({ owner }) => owner ?? []));
    const changed = new Set<string>();
    for (let room = Math.max(1, Math.floor(share * untried.size)); room > 0 && this.#left() > 0;) {
      const next = neediest(this.#open(), untried, margin);
      if (!next) return;
      const { card, need } = next;
      untried.delete(card);
      // A card that needs nothing is changed only for the sake of a goal that it bears on, and that its own card could not mend.
      const mayHelp = (gauge: Gauge): boolean =>
        missOf(gauge, margin / 2) !== 0 &&
        (!gauge.owner || (gauge.group === this.#gaugeOf(card).group && !changed.has(gauge.owner)));
      if (need === 0 && !this.#open().some(mayHelp)) continue;
      const record = this.#recordOf(card);
      const reach = need === 0 ? REACHES.helping : record.tries > 0 ? REACHES.again : REACHES.first;
      const [before, { level }, lack] = [this.setting, this.#gaugeOf(card), -missOf(this.#gaugeOf(card))];
      // A card aims twice as deep as the margin, so that later changes do not push it out again.
      const aim = need === 0 ? margin : 2 * margin;
      const moves = await this.#choose(card, this.#steps.forward(card, before, Math.sign(need), reach), aim);
      if (this.setting !== before) {
        changed.add(card);
        room -= Math.abs(this.#gaugeOf(card).level - level) < SLIGHT ? 1 / 2 : 1;
      }
      const isFutile = this.setting === before && lack !== 0 && moves?.every((move) => move / lack < ENOUGH);
      record.futile = isFutile ? record.futile + 1 : 0;
      record.tries = this.setting === before && need !== 0 ? record.tries + 1 : 0;
    }
  }

  /** Makes the best of a card's changes, if that is better than none. Returns how each would move it, if there were battles to try them. */
  async #choose(card: string, changes: readonly Change[], margin: number): Promise<number[] | undefined> {
    const { battles, forecast } = this.#reading.forecaster;
    if (changes.length === 0) return [];
    if (this.#left() < (changes.length + 2) * battles) return undefined;
    const settings = [this.setting, ...changes.map((change) => this.#after(change))];
    const patches = settings.map((setting) => patchOf(this.#knobs, setting));
    const own = this.#gauges.indexOf(this.#gaugeOf(card));
    const options = [[], ...(await forecast({ card, patches }, this.#gauges))].map((shifts, at) => {
      const [setting, gauges, move] = [settings[at] as Setting, shifted(this.#gauges, shifts), shifts[own] ?? 0];
      const cost = sizeOf(changesOf(this.#knobs, setting)) + RIPPLE * Math.abs(move) + this.#missesOf(gauges, margin);
      return { setting, gauges, move, cost, key: this.#keyOf(changes[at - 1] ?? new Map()) };
    });
    const best = options.filter(({ key }) => !this.#made.has(key)).reduce((a, b) => (b.cost < a.cost ? b : a));
    if (best.setting !== this.setting) this.#made.add(best.key);
    [this.setting, this.#gauges] = [best.setting, best.gauges];
    return options.map(({ move }) => move);
  }

  #missesOf(gauges: readonly Gauge[], margin: number): number {
    return sum(this.#open(gauges).map((gauge) => this.#urgencyOf(gauge) * Math.abs(missOf(gauge, margin))));
  }

  /** Returns whether any goal came to count more. */
  #insist({ goals, forecaster: { margin } }: Reading): boolean {
    const before = new Map(gaugesOf(goals).map((gauge) => [gauge.name, missOf(gauge, margin)]));
    const isStuck = (gauge: Gauge): boolean =>
      !gauge.goal.met && (INSISTENCE * missOf(gauge, margin)) / (before.get(gauge.name) || Infinity) > 1;
    const raised = this.#open().filter((gauge) => isStuck(gauge) && this.#urgencyOf(gauge) < MOST_URGENCY);
    for (const gauge of raised) this.#urgencies.set(gauge.name, INSISTENCE * this.#urgencyOf(gauge));
    return raised.length > 0;
  }

  #giveUp(): void {
    const hopeless = this.#gauges.filter(
      (gauge) =>
        gauge.owner !== undefined && this.#recordOf(gauge.owner).futile >= TRIES && clearExcess(gauge, 0) !== 0,
    );
    for (const gauge of hopeless) {
      const card = gauge.owner ?? "";
      // Nothing is wrong with a card that was only locked, or that is only crowded out by one which is too strong.
      const peers = this.#gauges.filter(({ group }) => group === gauge.group);
      const isVictim = missOf(gauge) < 0 && peers.some((peer) => missOf(peer) > 0);
      if (isVictim || this.#steps.isLocked(card) || this.#mendable.has(card)) continue;
      this.#putBack(card);
      this.unmendable.add(card);
      for (const { name } of [gauge, ...peers.filter((peer) => missOf(gauge) > 0 && missOf(peer) < 0)])
        this.forgo(name);
    }
  }

  #putBack(card: string): void {
    const [all] = this.#steps.back(card, this.setting);
    if (all) this.setting = this.#after(all);
  }

  /** All but the gauges that nothing can be done for. */
  #open(gauges: readonly Gauge[] = this.#gauges): Gauge[] {
    return gauges.filter((gauge) => this.#urgencyOf(gauge) > 0);
  }

  #gaugeOf(card: string): Gauge {
    return this.#gauges.find(({ owner }) => owner === card) as Gauge;
  }

  #recordOf(card: string): { tries: number; futile: number } {
    const record = this.#cards.get(card) ?? { tries: 0, futile: 0 };
    this.#cards.set(card, record);
    return record;
  }

  #urgencyOf({ name }: Gauge): number {
    return this.#urgencies.get(name) ?? URGENCY;
  }

  #after(change: Change): Setting {
    return this.setting.map((value, at) => change.get(at) ?? value);
  }

  #keyOf(change: Change): string {
    return [...change].map(([at, to]) => `${at} ${this.setting[at]} ${to}`).join();
  }
}
