import type { Random } from "@war/core";
import type { Candidate } from "./candidates.ts";
import type { Lever } from "./levers.ts";
import { clamp, type Setting } from "./settings.ts";
import { shareOf } from "./steer.ts";

/** Makes one small change to a candidate's setting: towards the goals if it misses them, and else towards a smaller patch. */
export class Proposal {
  readonly #levers: readonly Lever[];
  readonly #from: Candidate;
  readonly #random: Random;
  readonly #setting: number[];

  constructor(levers: readonly Lever[], from: Candidate, random: Random) {
    this.#levers = levers;
    this.#from = from;
    this.#random = random;
    this.#setting = [...from.setting];
  }

  make(): Setting {
    const { shortfall } = this.#from;
    if (this.#changed().length === 0 || this.#chance(Math.min(0.6, 2 * shortfall))) this.#repair();
    else {
      const undone = this.#undo();
      const kind = this.#random.int(20);
      if (kind < 5) this.#compensate(undone);
      else if (kind < 10) this.#undo();
      else if (kind < 12) this.#repair();
    }
    return this.#setting;
  }

  /** Strengthens an animal that needs it, or weakens a common one. Now and then it turns any knob either way. */
  #repair(): void {
    const { needs, reading } = this.#from;
    if (this.#chance(0.15))
      return this.#turn(this.#random.int(this.#levers.length), (this.#chance(0.5) ? 1 : -1) * this.#step());
    const isBuff = needs.some(Boolean) && this.#chance(0.5);
    const animal = this.#choose(isBuff ? needs : reading.picks.map((pick) => pick ** 3));
    const direction = (lever: Lever): number => (isBuff ? 1 : -1) * Math.sign(lever.effect);
    // A knob that would move back towards its old value is favoured, since that also shrinks the patch.
    const weights = this.#levers.map((lever, index) =>
      lever.owner === animal ? shareOf(lever, this.#levers) * (this.#log(index) * direction(lever) < 0 ? 3 : 1) : 0,
    );
    const index = this.#choose(weights);
    const lever = this.#levers[index];
    if (lever) this.#turn(index, direction(lever) * this.#step());
  }

  /** Takes back part or all of one change. Returns which, and by how much. */
  #undo(): { index: number; by: number } {
    const index = this.#random.pick(this.#changed()) ?? 0;
    const log = this.#log(index);
    if (this.#chance(0.3)) this.#setting[index] = this.#levers[index]?.value ?? 0;
    else if (log !== 0) this.#turn(index, -Math.sign(log) * Math.min(Math.abs(log), this.#step()));
    return { index, by: this.#log(index) - log };
  }

  /** Makes up for that with another knob of the same animal. */
  #compensate({ index, by }: { index: number; by: number }): void {
    const { owner, effect = 0 } = this.#levers[index] ?? {};
    const other = this.#choose(
      this.#levers.map((lever, at) => (lever.owner === owner && at !== index ? lever.effect ** 2 : 0)),
    );
    const lever = this.#levers[other];
    if (lever) this.#turn(other, ((-by * effect) / lever.effect) * (0.4 + 0.8 * this.#unit()));
  }

  /** Multiplies a knob by about e to the power `by`, and moves it by at least 1. */
  #turn(index: number, by: number): void {
    const [lever, value = 0] = [this.#levers[index], this.#setting[index]];
    if (!lever) return;
    const turned = Math.round(value * Math.exp(by));
    this.#setting[index] = clamp(lever, turned === value ? value + Math.sign(by * value) : turned);
  }

  #log(index: number): number {
    return Math.log((this.#setting[index] ?? 1) / (this.#levers[index]?.value ?? 1));
  }

  #changed(): number[] {
    return [...this.#levers.keys()].filter((index) => this.#log(index) !== 0);
  }

  /** From 3% to 30%, and small as often as large. */
  #step(): number {
    return 0.03 * 10 ** this.#unit();
  }

  /** An index, by its weight; or −1 if all are 0. */
  #choose(weights: readonly number[]): number {
    let left = this.#unit() * weights.reduce((sum, weight) => sum + weight, 0);
    return weights.findIndex((weight) => (left -= weight) < 0);
  }

  #chance(probability: number): boolean {
    return this.#unit() < probability;
  }

  #unit(): number {
    return this.#random.int(2 ** 32) / 2 ** 32;
  }
}
