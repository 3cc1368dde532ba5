// What stands in a team's positions. A slot is not always a name, so read and change it through these.
import type { Changes, NamedSlot } from "@war/core";

/** Slots by position. A name may be one that the game lacks just now, so that it is still there when the animal is back. */
export type Team = readonly NamedSlot[];

/** The traits that a position gives its animal, such as items and levels, with their options. */
export type Items = NonNullable<Changes["traits"]>;

/** The slot's animal, or nothing for an empty position. */
export function nameIn(slot: NamedSlot | undefined): string | undefined {
  return typeof slot === "string" ? slot : slot?.animal;
}

/** The animals of a team, in order. */
export function namesIn(team: Team): string[] {
  return team.flatMap((slot) => nameIn(slot) ?? []);
}

export function itemsIn(slot: NamedSlot | undefined): Items {
  return (typeof slot === "object" ? slot?.traits : undefined) ?? {};
}

/** The plainest slot for an animal with these items. With no animal, it is empty. */
export function slotOf(animal: string | undefined, traits: Items): NamedSlot {
  if (!animal) return null;
  return Object.keys(traits).length > 0 ? { animal, traits } : animal;
}

/** Teams whose animals and items have new names. */
export function renamedIn(teams: readonly Team[], rename: (name: string) => string): Team[] {
  return teams.map((team) =>
    team.map((slot) => {
      const name = nameIn(slot);
      const items = Object.entries(itemsIn(slot)).map(([item, options]) => [rename(item), options] as const);
      return slotOf(name && rename(name), Object.fromEntries(items));
    }),
  );
}

/** A team with `size` positions. Only empty ones are added or taken away, so one with too many animals stays too long. */
export function fitted(team: Team, size: number): Team {
  if (team.length > size && team.includes(null)) return fitted(team.toSpliced(team.lastIndexOf(null), 1), size);
  return Array.from({ length: Math.max(size, team.length) }, (_, at) => slotOf(nameIn(team[at]), itemsIn(team[at])));
}
