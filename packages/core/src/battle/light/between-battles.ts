// What a shop needs of the engine, to keep a team from one battle to the next.
import type { Registry } from "../../registry.ts";
import { breedOf } from "../engine/classes/breed.ts";
import { Kit } from "../engine/classes/kit.ts";
import { withChanges } from "../engine/classes/trait-changes.ts";
import type { Changes } from "../plugin-api/changes.ts";
import type { Profile } from "../plugin-api/profile.ts";
import type { Kept, ShopReactionName } from "../plugin-api/shop.ts";
import type { Family } from "../plugin-api/trait.ts";
import type { Unit, UnitTeam } from "../plugin-api/unit.ts";

/** One trait's answer to one of a shop's events. */
export interface ShopReaction {
  /** Whose it is. */
  readonly trait: Family;
  /** See {@link TraitReactions}. */
  readonly run: (unit: Unit, counts: number[], ally: Unit | undefined, detail: undefined) => unknown;
}

/** A profile, with what its traits do. */
export interface ShopKit extends Profile {
  /** Whether any of them declares a reaction, a hook or an aura for battles. */
  readonly fights: boolean;
  /** What they declare for one of a shop's events, in their order. */
  declared(name: ShopReactionName): ShopReaction[];
}

/**
 * The kit of an animal or an item, with a slot's `traits`. It makes no class, so it leaves out any code.
 *
 * @throws {@link WarError} `unknown-animal`, or `invalid-trait` for a trait or an option that the game lacks.
 */
export function kitOf(registry: Registry, name: string, traits: Changes["traits"]): ShopKit {
  const { kit } = breedOf(registry.card(name).Class);
  return traits ? new Kit(kit.species, withChanges(kit.traits, traits, registry.traits)) : kit;
}

/** What a team of a `Game` or of the light board was given to last the run, in order. */
export function keptBy(team: UnitTeam): readonly Kept[] {
  return (team as { readonly kept?: Kept[] }).kept ?? [];
}
