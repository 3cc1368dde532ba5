// Each round reads the gauges, tries a few steps for the cards that are furthest outside, and makes those that best cover
// the need for their size. When none is outside, it tries to take each change back.
import type { Patch } from "@war/core";
import type { BattlesLeft } from "../../field/measure.ts";
import { patchOf, type Knob } from "../../game/knobs.ts";
import type { Job } from "../../job/job.ts";
import { sum } from "../../math/statistics.ts";
import type { Goal } from "../check/goal.ts";
import { clearExcess, distance, excess, gaugesOf, type Gauge } from "./gauges.ts";
import type { Measure } from "./measure.ts";
import { changesOf, sizeOf, type Setting } from "./settings.ts";
import { Steps, type Change } from "./steps.ts";

/** The patch may grow by this much to bring a gauge 1 nearer to its aim: enough for the least step of the smallest number. */
const URGENCY = 3;
/** The share of a group's cards that change in one round. Each change moves the others too. */
const AT_ONCE = 1 / 4;
/** A card is tried so often in vain, each time with steps twice as long and twice as urgent. */
const TRIES = 2;
/** A card is given up if none of those steps covers this share of what it lacks. */
const ENOUGH = 0.5;
/** If the cards that are outside cannot be helped, so many others are tried from each end of their group. */
const HELPERS = 3;

interface Candidate {
  readonly card: string;
  readonly changes: readonly Change[];
}

export class Balancer {
  setting: Setting;
  /** The cards that no number mends. They are as they were. */
  readonly unmendable = new Set<string>();
  readonly #job: Job;
  readonly #knobs: readonly Knob[];
  readonly #steps: Steps;
  readonly #failures = new Map<string, number>();
  /** The cards for which no step of their latest tries came near what they lack. */
  readonly #helpless = new Set<string>();
  /** No change is made twice, so the search cannot go round in a circle. */
  readonly #made = new Set<string>();
  #rounds = 0;

  constructor(job: Job, knobs: readonly Knob[], start: Setting) {
    [this.#job, this.#knobs, this.setting] = [job, knobs, start];
    this.#steps = new Steps(job.registry, knobs);
  }

  get patch(): Patch {
    return patchOf(this.#knobs, this.setting);
  }

  /**
   * Goes on until no gauge is clearly outside, or nothing helps.
   *
   * @param goals - Those of the examination that the measure came with.
   * @param left - The battles for its rounds, and those for taking back, which are more.
   */
  async mend(measure: Measure, goals: readonly Goal[], left: { rounds: BattlesLeft; all: BattlesLeft }): Promise<void> {
    const isEnough = (some: readonly Goal[]): boolean => {
      const gauges = gaugesOf(some);
      return (
        this.#neediest(gauges, measure).length > 0 ||
        gauges.every((gauge) => gauge.likely.every((level) => excess(level, gauge, margin) === 0))
      );
    };
    let gauges = gaugesOf(measure.isThorough ? await measure.read(this.patch, left.rounds, isEnough) : goals);
    const { margin, isSlow } = measure;
    /** The setting at which every card was last given a fresh start, and that at which taking back was last tried. */
    let [swept, trimmed]: (Setting | undefined)[] = [];
    for (;;) {
      const before = this.setting;
      const needy = left.rounds() > 0 ? this.#neediest(gauges, measure) : [];
      this.#job.progress.stage = `round ${++this.#rounds}, ${Object.keys(this.patch).length} cards changed`;
      if (needy.length > 0) {
        const candidates = needy.map(({ card, direction }) => {
          const reach = 2 ** (this.#failures.get(card) ?? 0);
          return { card, changes: this.#steps.forward(card, this.setting, direction, isSlow, reach) };
        });
        for (const { card } of needy) if (!this.#failures.get(card)) this.#helpless.add(card);
        const changed = await this.#choose(measure, candidates, gauges, left.rounds);
        for (const { card } of needy)
          this.#failures.set(card, changed.has(card) ? 0 : (this.#failures.get(card) ?? 0) + 1);
      } else if (swept !== before && left.rounds() > 0 && gauges.some((gauge) => clearExcess(gauge, 0))) {
        swept = before;
        this.#failures.clear();
      } else if (!this.#giveUp(gauges)) {
        if (trimmed) return;
        trimmed = before;
        const cards = gauges.flatMap(({ group, cards: [card] }) => (group && card ? card : []));
        await this.#choose(
          measure,
          cards.map((card) => ({ card, changes: this.#steps.back(card, this.setting) })),
          gauges,
          left.all,
        );
      }
      if (this.setting !== before) gauges = gaugesOf(await measure.read(this.patch, left.rounds, isEnough));
    }
  }

  /** From each group: the cards that are too strong, or else any others that are outside, or else some that may help them. */
  #neediest(gauges: readonly Gauge[], { margin, isThorough }: Measure): { card: string; direction: number }[] {
    const open = gauges.filter((gauge) => clearExcess(gauge, margin) !== 0 && !this.#isGivenUp(gauge));
    // A rough measure would weaken the strongest cards for ever, to help one that cannot even help itself.
    const isHelpless = (card: string): boolean => this.#steps.has(card) && this.#helpless.has(card);
    const helped = open.filter(({ group, cards }) => isThorough || !group || !cards.some(isHelpless));
    return [...new Set(gauges.flatMap(({ group }) => group ?? []))].flatMap((group) => {
      const members = gauges.filter((gauge) => gauge.group === group).sort((a, b) => b.level - a.level);
      const ranked = members.flatMap(({ cards: [card = ""] }, place) => {
        const own = open.filter(({ cards }) => cards.includes(card));
        const need = -sum(own.map((gauge) => clearExcess(gauge, margin)));
        const isAtEnd = Math.min(place, members.length - 1 - place) < HELPERS;
        const mayHelp = helped.some((gauge) => gauge.group === undefined || (gauge.group === group && isAtEnd));
        const failures = this.#failures.get(card) ?? 0;
        if (failures >= TRIES || this.unmendable.has(card) || !(own.length > 0 || mayHelp)) return [];
        const rank = own.some((gauge) => gauge.group && clearExcess(gauge, 0) > 0)
          ? 0
          : own.length > 0
            ? 1
            : 2 + failures;
        return { card, direction: Math.sign(need), rank, need: Math.abs(need) };
      });
      ranked.sort((a, b) => a.rank - b.rank || b.need - a.need);
      return ranked.filter(({ rank }) => rank === ranked[0]?.rank).slice(0, Math.max(1, AT_ONCE * members.length));
    });
  }

  /** Makes each card's best change, if that is better than none. Returns the cards that it changed. */
  async #choose(
    measure: Measure,
    all: readonly Candidate[],
    gauges: readonly Gauge[],
    left: BattlesLeft,
  ): Promise<Set<string>> {
    const [start, changed] = [this.setting, new Set<string>()];
    const keyOf = (change: Change): string => [...change].map(([at, to]) => `${at} ${start[at]} ${to}`).join();
    const after = (change: Change): Setting => this.setting.map((value, at) => change.get(at) ?? value);
    const candidates = all.filter(({ changes }) => changes.length > 0);
    const trials = candidates.map(({ card, changes }) => ({
      card,
      patches: changes.map((change) => patchOf(this.#knobs, after(change))),
    }));
    const foreseen = await measure.foresee(trials, gauges, left);
    let moved = gauges.map(() => 0);
    const aims = gauges.map((gauge) => (this.#isGivenUp(gauge) ? { ...gauge, min: -Infinity, max: Infinity } : gauge));
    candidates.forEach(({ card, changes }, index) => {
      const at = gauges.findIndex(({ group, cards }) => group && cards[0] === card);
      const lack = gauges[at] ? -excess(gauges[at].level, gauges[at], 0) : 0;
      if (foreseen[index]?.some((shifts) => (shifts[at] ?? 0) / lack > ENOUGH) ?? true) this.#helpless.delete(card);
      const urgency = URGENCY * 2 ** Math.min(TRIES - 1, this.#failures.get(card) ?? 0);
      const options = [new Map<number, number>(), ...changes].flatMap((change, number) => {
        const own = number === 0 ? [] : foreseen[index]?.[number - 1];
        if (!own || this.#made.has(keyOf(change))) return [];
        const [setting, shifts] = [after(change), moved.map((shift, gauge) => shift + (own[gauge] ?? 0))];
        return {
          change,
          setting,
          shifts,
          cost: sizeOf(changesOf(this.#knobs, setting)) + urgency * distance(aims, measure.margin, shifts),
        };
      });
      const best = options.reduce((one, other) => (other.cost < one.cost ? other : one));
      if (best.change.size === 0) return;
      this.#made.add(keyOf(best.change));
      changed.add(card);
      [this.setting, moved] = [best.setting, best.shifts];
    });
    return changed;
  }

  /** Puts back the numbers of each card that misses its goal after all its tries. Returns whether there was any. */
  #giveUp(gauges: readonly Gauge[]): boolean {
    const cards = gauges.flatMap((gauge) => (gauge.group && clearExcess(gauge, 0) !== 0 ? gauge.cards : []));
    const hopeless = cards.filter(
      (card) => (this.#failures.get(card) ?? 0) >= TRIES && this.#helpless.has(card) && !this.unmendable.has(card),
    );
    for (const card of hopeless) {
      const [all] = this.#steps.back(card, this.setting);
      if (all) this.setting = this.setting.map((value, at) => all.get(at) ?? value);
      this.unmendable.add(card);
    }
    return hopeless.length > 0;
  }

  #isGivenUp({ group, cards: [card = ""] }: Gauge): boolean {
    return group !== undefined && this.unmendable.has(card);
  }
}
