// The game's animals, with those that a user has made or changed.
import { Ability } from "@war/abilities";
import {
  defineAnimal,
  defineItem,
  speciesOf,
  traitsOf,
  type AnimalClass,
  type Patch,
  type Registry,
  type Species,
  type SpeciesChanges,
  type Trait,
  type TraitUse,
} from "@war/core";
import { gameRegistry, phrases } from "./game.ts";
import type { Sheet } from "./sheet.ts";

/** A new card, or changes to one of the game's own. It is plain data, and is never run. */
export interface Draft {
  readonly name: string;
  readonly isNew: boolean;
  readonly emoji?: string | undefined;
  /** Whether a new card is an item. */
  readonly isItem?: boolean | undefined;
  /** No patch can hold these two, so only a new card or a sheet's has them. */
  readonly tier?: number | undefined;
  readonly summonOnly?: boolean | undefined;
  /** The sentences of a new animal, or those that a sheet's card has in place of its own. `changes` may turn their numbers. */
  readonly ability?: string | undefined;
  /** Every number of a new animal, or only those of an existing one that differ. Traits apply in the order of their keys. */
  readonly changes: SpeciesChanges;
}

/** Which animals there are. */
export interface Roster {
  readonly bonus: boolean;
  readonly drafts: readonly Draft[];
  /** The sheet that is played in place of the page's own game. Whoever passes a roster on must pass this too. */
  readonly sheet?: Sheet | undefined;
}

/** A new registry for a roster. Changes to a bonus animal wait until the bonus is on. */
export function registryFor({ bonus, drafts, sheet }: Roster): Registry {
  const [registry, whole] = [gameRegistry(bonus, sheet), gameRegistry(true, sheet)];
  const made = drafts.filter(({ isNew }) => isNew);
  const animals = made.flatMap((draft) =>
    draft.isItem ? [] : defineAnimal({ ...speciesIn(draft), maxHp: 1, damage: 0 }, ...abilityIn(draft.ability)),
  );
  const items = made.flatMap((draft) =>
    draft.isItem ? defineItem(speciesIn(draft), ...abilityIn(draft.ability)) : [],
  );
  const others = drafts.flatMap((draft) =>
    sheet && !draft.isNew && isRewritten(draft) ? rewritten(registry.card(draft.name).Class, draft) : [],
  );
  const present = drafts.filter(({ name, isNew }) => isNew || cardNamed(registry, name) || !cardNamed(whole, name));
  const traits = whole.traits.filter(({ item }) => !item);
  return registry.use({ name: "the Workshop", animals, items, traits, link: () => others }).patch(patchOf(present));
}

/** The class of the animal or the item that goes by a name, if there is one. */
export function cardNamed(registry: Registry, name: string): AnimalClass | undefined {
  const isNamed = (item: { name: string }): boolean => item.name.toLowerCase() === name.toLowerCase();
  return (registry.findAnimal(name) ?? registry.items.find(isNamed))?.Class;
}

/** What a card's own sentences say, with its numbers as they are now. */
export function sentencesOf(Card: AnimalClass | undefined): string | undefined {
  return Card && traitsOf(Card).find(({ trait }) => trait.inborn)?.description;
}

/** Whether a draft changes more than a patch can. */
export function isRewritten({ ability, tier, summonOnly }: Draft): boolean {
  return (ability ?? tier ?? summonOnly) !== undefined;
}

function speciesIn({ name, emoji, tier, summonOnly }: Draft): Omit<Species, "maxHp" | "damage"> {
  return { name, ...(emoji && { emoji }), ...(tier && { tier }), ...(summonOnly !== undefined && { summonOnly }) };
}

function abilityIn(text: string | undefined): TraitUse[] {
  return text ? [Ability(text, { phrases })] : [];
}

/** Only a sheet's card is known to have no methods that this would lose. */
function rewritten(Card: AnimalClass, draft: Draft): AnimalClass {
  const kept = traitsOf(Card).filter(({ trait }) => !trait.inborn || draft.ability === undefined);
  const traits = kept.map(({ trait, options }) => (trait as Trait)(options));
  return defineAnimal({ ...speciesOf(Card), ...speciesIn(draft) }, ...abilityIn(draft.ability), ...traits);
}

/** The numbers and traits of some drafts, as `Registry.patch` takes them. */
export function patchOf(drafts: readonly Draft[]): Patch {
  return Object.fromEntries(drafts.map(({ name, changes }) => [name, changes]));
}

/** The animals that a team may start with. */
export function fieldable(registry: Registry): Registry["animals"] {
  return registry.animals.filter(({ Class }) => !speciesOf(Class).summonOnly);
}

/** Whether two values of plain data are the same. */
export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
