import type { EffectDetails, Unit } from "@war/core";
import { isList, livingOf, partsOf, whomOf, gapsFor, type Bound, type Filled } from "./gaps.ts";
import { always, type Chosen } from "./phrase.ts";

type Act = (target: Unit, self: Unit, gaps: Filled, other: Unit | undefined) => void;

/** A sentence with an event, made ready to fire. */
export class Rule {
  readonly #text: string;
  /** Where it keeps its count. */
  readonly #index: number;
  readonly #limit: number | undefined;
  readonly #fits: (unit: Unit) => boolean;
  readonly #tests: readonly Bound<boolean>[];
  readonly #whom: Bound<Chosen> | undefined;
  readonly #effect: Bound;
  readonly #act: Act;
  readonly #hasAmounts: boolean;
  readonly #told: EffectDetails;

  constructor(sentence: Bound, text: string, index: number) {
    const [event, effect] = [partsOf(sentence, "event")[0], partsOf(sentence, "effect")[0]] as [Bound<boolean>, Bound];
    this.#text = text;
    this.#index = index;
    this.#limit = limitOf(sentence);
    this.#fits = event.gaps.fits;
    this.#tests = [event, ...partsOf<boolean>(sentence, "condition")].filter(({ means }) => means !== always);
    this.#whom = whomOf(effect);
    this.#effect = effect;
    this.#act = effect.means as unknown as Act;
    this.#hasAmounts = effect.varying.length > 0;
    this.#told = detailsOf(effect, effect.gaps);
  }

  fire(self: Unit, counts: number[], other: Unit | undefined, detail: unknown): void {
    const times = this.#limit === undefined ? 0 : (counts[this.#index] ?? 0);
    if (times === this.#limit || (this.#fits !== always && other && !this.#fits(other))) return;
    for (let at = 0; at < this.#tests.length; at++)
      if (!holds(this.#tests[at] as Bound<boolean>, self, other, detail)) return;
    // It is counted first, since in Animal War's turn the effect may set the same sentence off again.
    if (this.#limit !== undefined) counts[this.#index] = times + 1;
    const whom = this.#whom;
    const chosen = whom ? whom.means(self, whom.gaps, other) : self;
    if (this.#hasAmounts) return this.#actWithAmounts(whom ? livingOf(chosen) : [self], self, other);
    const { gaps } = this.#effect;
    if (isList(chosen)) {
      const targets = livingOf(chosen);
      if (targets.length > 0) self.announce(this.#text, this.#told);
      else this.#comeToNothing(self);
      for (let at = 0; at < targets.length; at++) this.#act(targets[at] as Unit, self, gaps, other);
    } else if (chosen && !(whom && chosen.isDead)) {
      self.announce(this.#text, this.#told);
      this.#act(chosen, self, gaps, other);
    } else this.#comeToNothing(self);
  }

  /** It is told only if it has a limit, since it would otherwise seem to stop early for no reason. */
  #comeToNothing(self: Unit): void {
    if (this.#limit !== undefined) self.announce(`${this.#text} It comes to nothing, but counts towards the limit.`);
  }

  /** Each target's amounts are worked out before anything is done. */
  #actWithAmounts(targets: readonly Unit[], self: Unit, other: Unit | undefined): void {
    const acts = targets.flatMap((target) => {
      const gaps = gapsFor(this.#effect, self, other, target);
      return gaps ? { target, gaps } : [];
    });
    if (acts[0]) self.announce(this.#text, detailsOf(this.#effect, acts[0].gaps));
    else this.#comeToNothing(self);
    for (const { target, gaps } of acts) this.#act(target, self, gaps, other);
  }
}

export function limitOf(sentence: Bound): number | undefined {
  const [limit] = partsOf(sentence, "limit");
  return limit && (limit.means as unknown as (gaps: Filled) => number)(limit.gaps);
}

function holds(test: Bound<boolean>, self: Unit, other: Unit | undefined, detail: unknown): boolean {
  const gaps = gapsFor(test, self, other, self);
  return gaps !== undefined && test.means(self, gaps, other, detail);
}

function detailsOf({ words }: Bound, gaps: Filled): EffectDetails {
  const numbers: Record<string, number> = {};
  for (const gap in gaps) if (typeof gaps[gap] === "number") numbers[gap] = gaps[gap];
  return { words, numbers };
}
