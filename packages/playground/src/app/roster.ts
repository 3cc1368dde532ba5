// The game's animals, with those that a user has made or changed.
import { Ability } from "@war/abilities";
import {
  defineAnimal,
  speciesOf,
  traitsOf,
  type AnimalClass,
  type Patch,
  type Registry,
  type SpeciesChanges,
  type Trait,
  type TraitUse,
} from "@war/core";
import { gameRegistry, phrases } from "./game.ts";
import type { Sheet } from "./sheet.ts";

/** A new animal, or changes to one of the game's own. It is plain data, and is never run. */
export interface Draft {
  readonly name: string;
  readonly isNew: boolean;
  readonly emoji?: string | undefined;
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
  const animals = drafts
    .filter(({ isNew }) => isNew)
    .map(({ name, emoji, ability }) =>
      defineAnimal({ name, maxHp: 1, damage: 0, ...(emoji && { emoji }) }, ...abilityIn(ability)),
    );
  const replaces = drafts.flatMap(({ name, isNew, ability }) =>
    sheet && !isNew && ability !== undefined ? [reworded(registry.animal(name).Class, ability)] : [],
  );
  const present = drafts.filter(({ name, isNew }) => isNew || registry.findAnimal(name) || !whole.findAnimal(name));
  const traits = whole.traits.filter(({ item }) => !item);
  return registry.use({ name: "the Workshop", animals, replaces, traits }).patch(patchOf(present));
}

function abilityIn(text: string | undefined): TraitUse[] {
  return text ? [Ability(text, { phrases })] : [];
}

/** A card with other sentences. Only a sheet's card is known to have no methods that this would lose. */
function reworded(Card: AnimalClass, ability: string): AnimalClass {
  const traits = traitsOf(Card).flatMap(({ trait, options }) => (trait.inborn ? [] : [(trait as Trait)(options)]));
  return defineAnimal(speciesOf(Card), ...abilityIn(ability), ...traits);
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
