// Legal teams have no items or levels, so a question about one gives it to a member.
import { SHOP_REACTIONS, traitsOf, type Random, type Registry, type TraitUse } from "@war/core";
import { kitOf } from "@war/core/light";
import { cardName, isItem } from "../game/knobs.ts";
import type { Job } from "../job/job.ts";
import { EMPTY, type Team } from "../teams/team.ts";

/** Chooses between a number that a member has already and the one that it is given. */
export type Keep = (own: number, given: number) => number;

/** Each item as a member is given it, by its name. */
export function itemsOf({ traits }: Registry): Map<string, TraitUse> {
  return new Map(traits.filter(({ item }) => item).map((trait) => [trait.name, { trait, options: {} }]));
}

/** Whether it is an item that does all it does between battles, so that no battle can rate it. */
export function isForShop(registry: Registry, { trait }: TraitUse): boolean {
  if (!trait.item) return false;
  const kit = kitOf(registry, trait.name, undefined);
  const lends = traitsOf(registry.card(trait.name).Class).some((held) => !held.trait.inborn);
  return !kit.fights && !lends && SHOP_REACTIONS.some((name) => kit.declared(name).length > 0);
}

/** The position of a random member. */
export function pickMember(team: Team, random: Random): number {
  return random.pick([...team.keys()].filter((at) => team[at] !== EMPTY)) ?? 0;
}

/** The team with a trait on one member. An item replaces the one that the member holds. */
export function equip(
  { slots, registry }: Job,
  team: Team,
  position: number,
  { trait, options }: TraitUse,
  keep: Keep = Math.max,
): Team {
  const members = slots.decode(team);
  const member = members[position] ?? "";
  const slot = typeof member === "string" ? { animal: member } : member;
  const inborn = traitsOf(registry.animal(slot.animal).Class).find((held) => held.trait.name === trait.name)?.options;
  const worn = slot.traits?.[trait.name];
  const [own, given] = [
    { ...(inborn ?? (worn && trait.defaults)), ...worn },
    { ...trait.defaults, ...options },
  ];
  const kept = Object.keys(trait.ranges)
    .filter((key) => key in own)
    .map((key) => [key, keep(Number(own[key]), Number(given[key]))] as const);
  const others = Object.entries(slot.traits ?? {}).filter(
    ([name]) => !trait.item || !isItem(registry, cardName(registry, name) ?? name),
  );
  const traits = { ...Object.fromEntries(others), [trait.name]: { ...worn, ...options, ...Object.fromEntries(kept) } };
  return slots.encode(members.with(position, { ...slot, traits }));
}
