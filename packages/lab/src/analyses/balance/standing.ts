// What the balancer believes of one animal, and what it would cost to leave it so.
import type { Share } from "../../field/rates.ts";
import { sum } from "../../math/statistics.ts";
import { countOf, excess, logOddsOf } from "./aims.ts";
import type { Band } from "./goals.ts";

/** What it costs to miss an aim by 1, in units of a patch's size. It grows while the aim is missed, and then fades. */
export class Urgency {
  value = 2;
  readonly #most: number;

  constructor(most = 20) {
    this.#most = most;
  }

  peak(): void {
    this.value = this.#most;
  }

  note(isMissed: boolean): void {
    this.value = Math.max(2, Math.min(this.#most, this.value * (isMissed ? 1.25 : 0.95)));
  }
}

/** What it costs besides to move an animal further from its aim, since later rounds would have to undo that. */
const SPOILING = 4;
const MOST_HANDICAP_STEP = 1.2;
/** A change moves the animal by about this share more or less than was measured. */
const SURPRISE = 0.3;
/** How far from its aim an animal may be left. A round's own noise is about as large. */
const THERE = 0.25;

const ANYWHERE: Band = { min: -Infinity, max: Infinity };

export class Standing {
  /** The logarithm of the odds that it would be picked with no handicap. */
  odds = 0;
  handicap = 0;
  /** For as long as its numbers are as they were, and once they are not. */
  aims = { unchanged: ANYWHERE, changed: ANYWHERE };
  isChanged = false;
  readonly urgency = new Urgency();
  /** The variance of `odds`. */
  #doubt = Infinity;
  #isOverdue = false;

  get aim(): Band {
    return this.isChanged ? this.aims.changed : this.aims.unchanged;
  }

  get excess(): number {
    return excess(this.odds, this.aim);
  }

  /** Its pick rate, once it is no longer above its aim. */
  get rate(): number {
    return this.#rateAt(this.odds);
  }

  get isThere(): boolean {
    return Math.abs(this.excess) < (this.#isOverdue ? THERE / 2 : THERE);
  }

  /** After an examination, which is precise, even a small miss is to be mended. */
  insist(): void {
    this.#isOverdue = Math.abs(this.excess) > THERE / 2;
    if (this.#isOverdue) this.urgency.peak();
  }

  /** Weighs a reading against what was known, each by its certainty, as a Kalman filter does. */
  read(share: Share): void {
    const noise = 1 / (countOf(share) * share.rate * (1 - share.rate) + 0.5);
    const belief = 1 / (1 + noise / this.#doubt);
    this.odds += belief * (logOddsOf(share) - this.handicap - this.odds);
    this.#doubt = belief * noise;
  }

  /** Allows for an unknown move of about this size. */
  doubt(move: number): void {
    this.#doubt += move ** 2;
  }

  /** Takes in a change to its numbers. */
  move(odds: number, isChanged: boolean): void {
    this.isChanged = isChanged;
    this.odds += odds;
    this.#isOverdue = false;
    this.handicap = -this.excess;
    this.doubt(0.1 + SURPRISE * Math.abs(odds));
  }

  /** Moves the handicap towards what brings it within its aim, and returns how far. */
  setHandicap(): number {
    const step = Math.max(-MOST_HANDICAP_STEP, Math.min(MOST_HANDICAP_STEP, -this.excess - this.handicap));
    this.handicap += step;
    this.doubt(SURPRISE * step);
    return Math.abs(step);
  }

  /** @param crowding - What each share of the field that it takes costs the others. */
  costAfter(odds: number, isChanged: boolean, crowding: number): number {
    const aim = isChanged ? this.aims.changed : this.aims.unchanged;
    const rate = this.#rateAt(this.odds + odds);
    const misses = [1 - SURPRISE, 1, 1 + SURPRISE].map((luck) => Math.abs(excess(this.odds + luck * odds, aim)));
    const miss = sum(misses) / misses.length;
    return this.urgency.value * miss + SPOILING * Math.max(0, miss - Math.abs(this.excess)) + crowding * rate;
  }

  #rateAt(odds: number): number {
    return 1 / (1 + Math.exp(-Math.min(this.aim.max, odds)));
  }
}
