// What the balancer remembers of its earlier rounds.
import { clearExcess, excess, ownerOf, type Gauge } from "./gauges.ts";

/** The patch may grow by this much to bring a gauge 1 nearer to its aim: enough for the least step of the smallest number. */
const URGENCY = 3;
/** After a round that changes nothing, each goal that is missed counts so much more. That gets the search out of a dead end. */
const [INSISTENCE, MOST_URGENCY] = [1.5, 8 * URGENCY];
/** A card is tried so often in vain, the second time with longer steps. */
const TRIES = 2;
/** It is then given up, if none of those steps covered this share of what it lacks. */
const ENOUGH = 0.5;

export class History {
  /** The cards that no number mends. */
  readonly unmendable = new Set<string>();
  /** How often in a row each card was tried in vain. */
  readonly failures = new Map<string, number>();
  /** The cards that have changed since the last reading. */
  readonly changed = new Set<string>();
  /** How far each card's own changes were foreseen to move it, in all. */
  readonly moves = new Map<string, number>();
  /** The cards for which no step of their latest tries came near what they lack. */
  readonly helpless = new Set<string>();
  readonly #urgencies = new Map<string, number>();

  mayTry(card: string): boolean {
    return (this.failures.get(card) ?? 0) < TRIES && !this.changed.has(card) && !this.unmendable.has(card);
  }

  /** @param moves - What each of its steps would do to its own gauge, if there were battles to try them. */
  noteTry(gauge: Gauge, moves: readonly number[] | undefined, wasChanged: boolean): void {
    const card = ownerOf(gauge) ?? "";
    const [failures, lack] = [this.failures.get(card) ?? 0, -excess(gauge.level, gauge, 0)];
    if (failures === 0) this.helpless.add(card);
    if (moves?.some((move) => move / lack > ENOUGH) ?? true) this.helpless.delete(card);
    this.failures.set(card, wasChanged ? 0 : failures + 1);
  }

  /** Whether a card clearly misses its goal, and all its tries came nowhere near mending that. */
  isHopeless(gauge: Gauge): boolean {
    const card = ownerOf(gauge) ?? "";
    return clearExcess(gauge, 0) !== 0 && this.helpless.has(card) && this.failures.get(card) === TRIES;
  }

  /** A card whose steps did work, but cost too much, is worth another try in the game as it now is. */
  forgive(gauges: readonly Gauge[]): void {
    for (const gauge of gauges) {
      const card = ownerOf(gauge) ?? "";
      if (clearExcess(gauge, 0) !== 0 && !this.helpless.has(card)) this.failures.delete(card);
    }
  }

  urgencyOf({ name }: Gauge): number {
    return this.#urgencies.get(name) ?? URGENCY;
  }

  insist(gauges: readonly Gauge[]): void {
    for (const gauge of gauges)
      if (excess(gauge.level, gauge, 0) !== 0)
        this.#urgencies.set(gauge.name, Math.min(MOST_URGENCY, INSISTENCE * this.urgencyOf(gauge)));
  }

  /** All but the gauges of the cards that are given up. */
  open(gauges: readonly Gauge[]): Gauge[] {
    return gauges.filter((gauge) => !this.unmendable.has(ownerOf(gauge) ?? ""));
  }
}
