// Edits to a list of drafts. Each gives a new list.
import { speciesOf, traitsOf, type Patch, type SpeciesChanges } from "@war/core";
import { gameRegistry } from "../app/game.ts";
import { fieldable, isSame, type Draft } from "../app/roster.ts";
import { NUMBERS, problemWithName } from "./draft-problem.ts";

/** The draft of an animal, which has no changes if it is one of the game's own that was never edited. */
export function draftNamed(drafts: readonly Draft[], name: string): Draft {
  return drafts.find((draft) => draft.name === name) ?? { name, isNew: false, changes: {} };
}

/** Puts a draft in its namesake's place, or at the end. One that changes nothing is left out. */
export function withDraft(drafts: readonly Draft[], given: Draft): Draft[] {
  const draft = given.isNew ? given : { ...given, changes: differences(given) };
  const index = drafts.findIndex(({ name }) => name === draft.name);
  return (index < 0 ? [...drafts, draft] : drafts.with(index, draft)).filter(
    ({ changes }) => Object.keys(changes).length > 0,
  );
}

/** Sets the numbers that a patch names, and keeps the rest. */
export function withPatch(drafts: readonly Draft[], patch: Patch): readonly Draft[] {
  return Object.entries(patch).reduce((all, [name, { traits: named = {}, ...numbers }]) => {
    const draft = draftNamed(all, name);
    const traits = { ...draft.changes.traits };
    for (const [trait, options] of Object.entries(named)) traits[trait] = { ...traits[trait], ...options };
    return withDraft(all, { ...draft, changes: { ...draft.changes, ...numbers, traits } });
  }, drafts);
}

/** Adds others' drafts and loses none of these: a new animal takes a free name, and an animal that is changed here stays so. */
export function withCopies(drafts: readonly Draft[], others: readonly Draft[]): readonly Draft[] {
  return others.reduce((all, other) => {
    if (all.some((draft) => (other.isNew ? isSame(draft, other) : draft.name === other.name))) return all;
    return [...all, other.isNew ? { ...other, name: freeName(other.name, all) } : other];
  }, drafts);
}

/** A new animal to start from, with the game's middling numbers. */
export function newDraft(taken: readonly Draft[]): Draft {
  const registry = gameRegistry(false);
  const median = (key: (typeof NUMBERS)[number]["key"]): number => {
    const values = fieldable(registry).map(({ Class }) => speciesOf(Class)[key] ?? 0);
    return values.sort((a, b) => a - b)[values.length >> 1] ?? 1;
  };
  const cost = registry.rules.budget !== undefined && { cost: median("cost") };
  const changes = { maxHp: median("maxHp"), damage: median("damage"), ...cost, traits: {} };
  return { name: freeName("Hedgehog", taken), isNew: true, emoji: "🦔", changes };
}

function freeName(wanted: string, drafts: readonly Draft[]): string {
  let name = wanted;
  for (let count = 2; problemWithName(name, drafts); count++) name = `${wanted} ${count}`;
  return name;
}

/** Only what differs is kept, so the other numbers follow the game's plugin when that is edited. */
function differences({ name, changes }: Draft): SpeciesChanges {
  const Class = gameRegistry(true).findAnimal(name)?.Class;
  if (!Class) return changes;
  const numbers = NUMBERS.map(({ key }) => [key, changes[key]] as const).filter(
    ([key, value]) => value !== undefined && value !== (speciesOf(Class)[key] ?? 0),
  );
  const traits = Object.entries(changes.traits ?? {}).flatMap(([trait, options]) => {
    const held = traitsOf(Class).find((each) => each.trait.name === trait);
    const differing = Object.entries(options).filter(([key, value]) => value !== held?.options[key]);
    return held && differing.length === 0 ? [] : [[trait, Object.fromEntries(differing)] as const];
  });
  return { ...Object.fromEntries(numbers), ...(traits.length > 0 && { traits: Object.fromEntries(traits) }) };
}
