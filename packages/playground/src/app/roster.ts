// The game's animals, with those that a user has made or changed.
import { speciesOf, type Patch, type Registry, type SpeciesChanges } from "@war/core";
import { buildAnimal } from "@war/lab";
import { gameRegistry } from "./game.ts";

/** A new animal, or changes to one of the game's own. It is plain data, and is never run. */
export interface Draft {
  readonly name: string;
  readonly isNew: boolean;
  readonly emoji?: string | undefined;
  /** Every number of a new animal, or only those of an existing one that differ. Traits apply in the order of their keys. */
  readonly changes: SpeciesChanges;
}

/** Which animals there are. */
export interface Roster {
  readonly bonus: boolean;
  readonly drafts: readonly Draft[];
}

/** A new registry for a roster. Changes to a bonus animal wait until the bonus is on. */
export function registryFor({ bonus, drafts }: Roster): Registry {
  const [registry, whole] = [gameRegistry(bonus), gameRegistry(true)];
  const animals = drafts
    .filter(({ isNew }) => isNew)
    .map(({ name, emoji }) =>
      buildAnimal({ species: { name, maxHp: 1, damage: 0, ...(emoji && { emoji }) } }, registry),
    );
  const present = drafts.filter(({ name, isNew }) => isNew || registry.findAnimal(name) || !whole.findAnimal(name));
  return registry.use({ name: "the Workshop", animals, traits: whole.traits }).patch(patchOf(present));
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
