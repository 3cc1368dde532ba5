// Edits to the drafts. Each gives new work.
import { speciesOf, traitsOf, type SpeciesChanges } from "@war/core";
import { gameRegistry } from "./game.ts";
import { cardNamed, fieldable, isRewritten, sentencesOf, type Draft } from "./roster.ts";
import { defaultCost } from "./shop-rules.ts";
import { listOf, newId, without, type Drafts, type Work } from "./work.ts";
import { NUMBERS, problemWithName } from "./draft-problem.ts";

/** What patches call the sentences of a draft or of a sheet's card. */
export const ABILITY = "Ability";

/** An animal's draft, which has no changes if it is one of the game's own that was never edited. */
export function draftOf({ drafts }: Pick<Work, "drafts">, id: string): Draft {
  return (Object.hasOwn(drafts, id) ? drafts[id] : undefined) ?? { name: id, isNew: false, changes: {} };
}

/** A draft with its keys in one order, so that two can be compared as text. */
export function tidy({ name, isNew, emoji, isItem, tier, summonOnly, ability, changes: all }: Draft): Draft {
  const changes = { maxHp: all.maxHp, damage: all.damage, cost: all.cost, traits: all.traits };
  return JSON.parse(JSON.stringify({ name, isNew, emoji, isItem, tier, summonOnly, ability, changes })) as Draft;
}

/** Changes one animal's draft. One that then changes nothing is left out. */
export function withDraft(work: Work, id: string, change: (draft: Draft) => Partial<Draft>): Work {
  const old = draftOf(work, id);
  const given = { ...old, ...change(old) };
  const draft = tidy(given.isNew ? given : differences(given, work));
  const isBlank = !draft.isNew && Object.keys(draft.changes).length === 0 && !isRewritten(draft);
  return { ...work, drafts: isBlank ? without(work.drafts, id) : { ...work.drafts, [id]: draft } };
}

/** Sets some of an animal's numbers, and keeps the rest. */
export function withNumbers(work: Work, id: string, { traits: named = {}, ...numbers }: SpeciesChanges): Work {
  return withDraft(work, id, ({ changes }) => {
    const traits = { ...changes.traits };
    for (const [trait, options] of Object.entries(named)) traits[trait] = { ...traits[trait], ...options };
    return { changes: { ...changes, ...numbers, traits } };
  });
}

/** Gives an animal other sentences, with just the numbers that they say. */
export function withAbility(work: Work, id: string, text: string): Work {
  return withDraft(work, id, ({ name, isNew, changes }) => {
    const original = sentencesOf(isNew ? undefined : cardNamed(gameRegistry(true, work.sheet), name)) ?? "";
    const traits = without(changes.traits ?? {}, ABILITY);
    return { ability: text === original ? undefined : text, changes: { ...changes, traits } };
  });
}

/** Drafts to add for others' animals. A new one takes a free name, which `names` gives by its old one. */
export function withCopies(
  work: Work,
  others: readonly Draft[],
): { drafts: Drafts; names: Map<string, string>; chosen: string | undefined } {
  const [drafts, names] = [new Map<string, Draft>(), new Map<string, string>()];
  for (const other of others) {
    const taken = [...listOf(work.drafts), ...drafts.values(), ...others.filter((each) => each !== other)];
    const name = other.isNew ? freeName(other.name, taken, work) : other.name;
    drafts.set(other.isNew ? newId() : name, { ...other, name });
    names.set(other.name, name);
  }
  return { drafts: Object.fromEntries(drafts), names, chosen: [...drafts.keys()].at(-1) };
}

/** A new animal to start from, with the game's middling numbers. */
export function newDraft(work: Work, guests: readonly Draft[]): Draft {
  const registry = gameRegistry(false, work.sheet);
  const median = (key: (typeof NUMBERS)[number]["key"]): number => {
    const values = fieldable(registry).map(({ Class }) => speciesOf(Class)[key] ?? 0);
    return values.sort((a, b) => a - b)[values.length >> 1] ?? 1;
  };
  const cost = registry.rules.budget !== undefined && { cost: median("cost") };
  const changes = { maxHp: median("maxHp"), damage: median("damage"), ...cost, traits: {} };
  return { name: freeName("Hedgehog", [...listOf(work.drafts), ...guests], work), isNew: true, emoji: "🦔", changes };
}

export function newItem(work: Work): Draft {
  const name = freeName("Honey", listOf(work.drafts), work);
  return { name, isNew: true, isItem: true, emoji: "🍯", ability: "It deals 1 more damage.", changes: { traits: {} } };
}

function freeName(wanted: string, drafts: readonly Draft[], { sheet }: Work): string {
  let name = wanted;
  for (let count = 2; problemWithName(name, drafts, sheet); count++) name = `${wanted} ${count}`;
  return name;
}

/** Only what differs is kept, so the other numbers follow the game's plugin when that is edited. */
function differences(draft: Draft, { sheet }: Work): Draft {
  const { name, ability, tier, summonOnly, changes } = draft;
  const game = gameRegistry(true, sheet);
  const Class = cardNamed(game, name);
  if (!Class) return draft;
  const species = { cost: defaultCost(game), tier: 1, summonOnly: false, ...speciesOf(Class) };
  const numbers = NUMBERS.map(({ key }) => [key, changes[key]] as const).filter(
    ([key, value]) => value !== undefined && value !== species[key],
  );
  const kept = traitsOf(Class).filter(({ trait }) => ability === undefined || !trait.inborn);
  const traits = Object.entries(changes.traits ?? {}).flatMap(([trait, options]) => {
    const held = kept.find((each) => each.trait.name === trait);
    const differing = Object.entries(options).filter(([key, value]) => value !== held?.options[key]);
    return held && differing.length === 0 ? [] : [[trait, Object.fromEntries(differing)] as const];
  });
  return {
    ...draft,
    tier: tier === species.tier ? undefined : tier,
    summonOnly: summonOnly === species.summonOnly ? undefined : summonOnly,
    changes: { ...Object.fromEntries(numbers), ...(traits.length > 0 && { traits: Object.fromEntries(traits) }) },
  };
}
