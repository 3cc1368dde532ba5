// How much each goal counts in the search. One that stays missed counts more and more, which gets the search out of a dead end.
import { sum } from "../../math/statistics.ts";
import { missOf, type Gauge } from "./gauges.ts";

/** The patch may grow by this much to bring a gauge 1 nearer to its aim: enough for the least step of the smallest number. */
const URGENCY = 3;
/** A missed goal that a round has not brought this many times nearer counts so much more. */
const INSISTENCE = 1.5;
/** More would spoil every card for one goal. */
export const MOST_URGENCY = 10 * URGENCY;

export class Urgencies {
  /** By gauge. It is 0 for one that is given up. */
  readonly #byName = new Map<string, number>();

  /** All but those that are given up. */
  open(gauges: readonly Gauge[]): Gauge[] {
    return gauges.filter((gauge) => this.#of(gauge) > 0);
  }

  /** What their misses count, as a patch's size does. */
  costOf(gauges: readonly Gauge[], margin: number): number {
    return sum(this.open(gauges).map((gauge) => this.#of(gauge) * Math.abs(missOf(gauge, margin))));
  }

  giveUp({ name }: Gauge): void {
    this.#byName.set(name, 0);
  }

  /** Returns whether anything has changed. */
  insist(before: readonly Gauge[], now: readonly Gauge[], margin: number): boolean {
    const isStuck = (gauge: Gauge, at: number): boolean =>
      !gauge.goal.met && (INSISTENCE * missOf(gauge, margin)) / (missOf(before[at] ?? gauge, margin) || Infinity) > 1;
    const stuck = this.open(now.filter(isStuck));
    const raised = stuck.filter((gauge) => this.#of(gauge) < MOST_URGENCY);
    // Even cards make even battles, so some games cannot keep their tempo. Then only their cards are mended.
    const lost = stuck.filter(
      (gauge) => !raised.includes(gauge) && gauge.cards.length === 0 && Math.abs(missOf(gauge)) > 1,
    );
    for (const gauge of raised) this.#byName.set(gauge.name, INSISTENCE * this.#of(gauge));
    for (const gauge of lost) this.giveUp(gauge);
    return raised.length + lost.length > 0;
  }

  #of({ name }: Gauge): number {
    return this.#byName.get(name) ?? URGENCY;
  }
}
