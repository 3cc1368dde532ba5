// How one version of an animal differs from another, in a designer's words.
import { speciesOf, traitsOf, type AnimalClass, type HeldTrait } from "@war/core";

const UNITS = { maxHp: "HP", damage: "damage", cost: "cost", maxPerTeam: "per team", tier: "tier" } as const;
const UNSET: Readonly<Record<string, number | string>> = { cost: 0, maxPerTeam: "any", tier: "no" };

/** Each difference as a phrase: `40 → 20 HP`, `deal 6 → 4 damage to all enemies`. */
export function differences(Before: AnimalClass, After: AnimalClass): string[] {
  const [old, now] = [speciesOf(Before), speciesOf(After)];
  const numbers = (Object.keys(UNITS) as (keyof typeof UNITS)[]).flatMap((key) => {
    const [from, to] = [old, now].map((species) => species[key] ?? UNSET[key]);
    return from === to ? [] : [`${from ?? ""} → ${to ?? ""} ${UNITS[key]}`];
  });
  const [oldTags, tags] = [old, now].map((species) => species.tags?.join(", ") || "none");
  const [had, has] = [traitsOf(Before), traitsOf(After)];
  const namesake = (held: HeldTrait, among: readonly HeldTrait[]): HeldTrait | undefined =>
    among.find(({ trait }) => trait.name === held.trait.name);
  const label = ({ trait, description }: HeldTrait): string => (trait.inborn ? `"${description}"` : trait.name);
  return [
    ...numbers,
    ...(oldTags === tags ? [] : [`tags ${oldTags ?? ""} → ${tags ?? ""}`]),
    ...had.flatMap((held) => (namesake(held, has) ? [] : [`loses ${label(held)}`])),
    ...has.flatMap((held) => {
      const earlier = namesake(held, had);
      if (!earlier) return [`gains ${label(held)}`];
      return held.trait.inborn ? changedClauses(earlier.description, held.description) : changedOptions(earlier, held);
    }),
  ];
}

function changedOptions(before: HeldTrait, { trait, options }: HeldTrait): string[] {
  return Object.entries(options)
    .filter(([key, value]) => Object(value) !== value && value !== before.options[key])
    .map(([key, value]) => `${String(before.options[key])} → ${String(value)} ${trait.name} ${key}`);
}

/** If only numbers differ, the clauses that hold them. Otherwise both texts whole. */
function changedClauses(before: string, after: string): string[] {
  // The values for each level, as in 2/4/6, count as one number.
  const NUMBER = /[-+]?\d+(?:\/[-+]?\d+)*/g;
  const shape = (text: string): string => text.replace(NUMBER, "#").replace(/(?:ies|y|s)\b/g, "");
  if (shape(before) !== shape(after)) return [`"${before}" → "${after}"`];
  const old = [...(before.match(NUMBER) ?? [])];
  const marked = after.replace(NUMBER, (value) => {
    const was = old.shift();
    return was === value ? value : `${was ?? ""} → ${value}`;
  });
  return marked.split(/[,.](?: |$)/).filter((clause) => clause.includes("→"));
}
