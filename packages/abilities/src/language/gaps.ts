// What stands in a phrase's gaps, made ready for its function. This is done once for each card, and not in each battle.
import { speciesOf, type Species, type Unit } from "@war/core";
import type { Language } from "./language.ts";
import type { Match } from "./match.ts";
import type { Values } from "./numbers.ts";
import { always, type Chosen } from "./phrase.ts";

export type Filled = Readonly<Record<string, unknown>>;

/** A phrase's function, with what to call it with. */
export interface Bound<Result = unknown> {
  readonly kind: string;
  readonly words: string;
  /** The gap that it fills. */
  readonly gap: string;
  readonly means: (self: Unit, gaps: Filled, other: Unit | undefined, target?: Unit) => Result;
  readonly gaps: Filled & { readonly fits: (unit: Unit) => boolean };
  /** The phrases in its gaps that have a meaning of their own. */
  readonly inner: readonly Bound[];
}

/** @param mourns - Whether the sentence's event is an ally's death. */
export function bind(match: Match, values: Values, language: Language, mourns = false): Bound {
  const gaps: Record<string, unknown> = { fits: always, mourns };
  const inner: Bound[] = [];
  const fill = ({ parts }: Match): void => {
    for (const part of parts) {
      if (part.type === "number") gaps[part.gap] = values[part.knob] ?? part.value;
      else if (part.type === "name") gaps.name = part.text;
      else if (part.type === "tag") gaps.fits = tagTest(part.text);
      else if (part.type !== "match") continue;
      else if (language.find(part).means) inner.push(bind(part, values, language, mourns));
      else fill(part);
    }
  };
  fill(match);
  const { kind, words, gap } = match;
  return { kind, words, gap, means: language.find(match).means, gaps, inner } as unknown as Bound;
}

export function partsOf<Result>({ inner }: Bound, kind: string): Bound<Result>[] {
  return inner.filter((part) => part.kind === kind) as Bound<Result>[];
}

/** Everyone whom any of a phrase's targets chooses, each once. */
export function whomOf(phrase: Bound): Bound<Chosen> | undefined {
  const targets = partsOf<Chosen>(phrase, "target");
  if (!targets[0] || targets.length === 1) return targets[0];
  const means: Bound<Chosen>["means"] = (self, _, other) => {
    const all: Unit[] = [];
    for (const { means, gaps } of targets)
      for (const unit of livingOf(means(self, gaps, other))) if (!all.includes(unit)) all.push(unit);
    return all;
  };
  const { kind, words, gap, gaps, inner } = targets[0];
  return { kind, words, gap, means, gaps, inner };
}

export function isList(chosen: Chosen): chosen is readonly Unit[] {
  return Array.isArray(chosen);
}

export function livingOf(chosen: Chosen): readonly Unit[] {
  if (chosen === undefined) return [];
  const units = isList(chosen) ? chosen : [chosen];
  for (const unit of units) if (unit.isDead) return units.filter(({ isDead }) => !isDead);
  return units;
}

/** The gaps for one target, with its amounts worked out, or `undefined` if one of them is nothing. */
export function withAmounts(phrase: Bound, self: Unit, other: Unit | undefined, target: Unit): Filled | undefined {
  const gaps: Record<string, unknown> = { ...phrase.gaps };
  for (const amount of partsOf<number | undefined>(phrase, "amount")) {
    const own = withAmounts(amount, self, other, target);
    gaps[amount.gap] = own && amount.means(self, own, other, target);
    if (gaps[amount.gap] === undefined) return undefined;
  }
  return gaps;
}

export function hasTag({ tags = [] }: Species, tag: string): boolean {
  return tags.some((each) => each.toLowerCase() === tag.toLowerCase());
}

function tagTest(tag: string): (unit: Unit) => boolean {
  const known = new WeakMap<Species, boolean>();
  return (unit) => {
    const species = speciesOf(unit);
    let has = known.get(species);
    if (has === undefined) known.set(species, (has = hasTag(species, tag)));
    return has;
  };
}
