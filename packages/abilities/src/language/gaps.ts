// What stands in a phrase's gaps, made ready for its function. This is done once for each card, and not in each battle.
import { profileOf, singularsOf, type Profile, type Species, type Unit } from "@war/core";
import type { Language } from "./language.ts";
import type { Match } from "./match.ts";
import { valueAt, type Values } from "./numbers.ts";
import { always, type Chosen } from "./phrase.ts";

export type Filled = Readonly<Record<string, unknown>>;

/** A phrase's function, with what to call it with. */
export interface Bound<Result = unknown> {
  readonly kind: string;
  readonly words: string;
  /** The gap that it fills. */
  readonly gap: string;
  readonly means: (self: Unit, gaps: Filled, other: Unit | undefined, extra?: unknown) => Result;
  readonly gaps: Filled & { readonly fits: (unit: Unit) => boolean };
  /** The phrases in its gaps that have a meaning of their own. */
  readonly inner: readonly Bound[];
  /** Those of them that must be worked out each time. */
  readonly varying: readonly Bound[];
}

/** What a card's sentences are made ready for. */
export interface Setting {
  readonly language: Language;
  readonly values: Values;
  readonly level: number;
  /** Whether the sentence's event is an ally's death. */
  readonly mourns?: boolean;
}

export function bind(match: Match, setting: Setting, gap = match.gap): Bound {
  const { language, values, level, mourns = false } = setting;
  const gaps: Record<string, unknown> = { fits: always, admits: always, mourns };
  const inner: Bound[] = [];
  const tests: ((profile: Profile) => boolean)[] = [];
  const fill = ({ parts, kind }: Match): void => {
    for (const part of parts) {
      if (part.type === "number") gaps[part.gap] = valueAt(part, values, level);
      else if (part.type === "tag") tests.push(({ species }) => hasTag(species, part.text));
      else if (part.type === "kind") tests.push(({ species }) => isOfKind(species, part.text));
      else if (part.type !== "match") {
        if (part.type !== "word") gaps[part.type] = part.text;
      } else if (language.find(part).means) inner.push(bind(part, setting, kind === "one" ? kind : part.gap));
      else {
        Object.assign(gaps, language.find(part).sets);
        fill(part);
      }
    }
  };
  fill(match);
  for (const filter of inner.filter(({ kind }) => kind === "filter"))
    tests.push((profile) =>
      (filter.means as unknown as (profile: Profile, gaps: Filled) => boolean)(profile, filter.gaps),
    );
  if (tests.length > 0) Object.assign(gaps, testsOf(tests));
  const varying = inner.filter(({ kind, gap }) => kind === "amount" || kind === "each" || gap === "one");
  const { kind, words } = match;
  return { kind, words, gap, means: language.find(match).means, gaps, inner, varying } as unknown as Bound;
}

/** A profile never changes, so each is tested once. */
function testsOf(tests: readonly ((profile: Profile) => boolean)[]): Filled {
  const known = new WeakMap<Profile, boolean>();
  const admits = (profile: Profile): boolean => {
    let passes = known.get(profile);
    if (passes === undefined) known.set(profile, (passes = tests.every((test) => test(profile))));
    return passes;
  };
  return { admits, fits: (unit: Unit) => admits(profileOf(unit)) };
}

export function partsOf<Result>({ inner }: Bound, kind: string): Bound<Result>[] {
  return inner.filter((part) => part.kind === kind) as Bound<Result>[];
}

/** Everyone whom any of a phrase's targets chooses, each once. */
export function whomOf(phrase: Bound): Bound<Chosen> | undefined {
  const targets = partsOf<Chosen>(phrase, "target").filter(({ gap }) => gap !== "one");
  if (!targets[0] || (targets.length === 1 && targets[0].varying.length === 0)) return targets[0];
  const means: Bound<Chosen>["means"] = (self, _, other) => {
    const all: Unit[] = [];
    for (const target of targets) {
      const gaps = gapsFor(target, self, other, self);
      for (const unit of livingOf(gaps && target.means(self, gaps, other))) if (!all.includes(unit)) all.push(unit);
    }
    return all;
  };
  const { kind, words, gap, gaps, inner, varying } = targets[0];
  return { kind, words, gap, means, gaps, inner, varying };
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

/** The gaps for one target, with those that vary worked out, or `undefined` if one of them is nothing. */
export function gapsFor(phrase: Bound, self: Unit, other: Unit | undefined, target: Unit): Filled | undefined {
  if (phrase.varying.length === 0) return phrase.gaps;
  const gaps: Record<string, unknown> = { ...phrase.gaps };
  for (const part of phrase.varying) {
    const own = gapsFor(part, self, other, target);
    const value = own && part.means(self, own, other, target);
    gaps[part.gap] = part.gap === "one" ? livingOf(value as Chosen)[0] : value;
    if (gaps[part.gap] === undefined) return undefined;
  }
  return gaps;
}

export function isOfKind(species: Species, kind: string): boolean {
  return singularsOf(kind).some((tag) => hasTag(species, tag));
}

export function hasTag({ tags = [] }: Species, tag: string): boolean {
  return tags.some((each) => each.toLowerCase() === tag.toLowerCase());
}
