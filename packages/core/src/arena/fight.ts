import { named, type ArenaEvent } from "./events.ts";
import { membersOf, setMembers } from "./fellowship.ts";
import { asHit, guarded, type Player } from "./player.ts";
import { copy } from "./snapshot.ts";

// The built-in types need at most 209. Custom ones may be unable to hurt each other at all.
const MAX_HITS = 10_000;

/** What is left of each side: `undefined` if it died, and a standalone player if a Fellowship shrank to one. */
export interface Aftermath {
  readonly mover: Player | undefined;
  readonly other: Player | undefined;
  readonly hits: number;
}

export function fight(mover: Player, other: Player, events?: ArenaEvent[]): Aftermath {
  let attacker: Player | undefined = mover;
  let defender: Player | undefined = other;
  let hits = 0;
  for (; attacker && defender && hits < MAX_HITS; hits++) [defender, attacker] = exchange(attacker, defender, events);
  if (attacker && defender) events?.push({ type: "retreat", ...named(attacker) });
  return hits % 2 === 0 ? { mover: attacker, other: defender, hits } : { mover: defender, other: attacker, hits };
}

function exchange(attacker: Player, defender: Player, events?: ArenaEvent[]): [Player | undefined, Player | undefined] {
  const [attackers, defenders] = [membersOf(attacker), membersOf(defender)];
  const hit = guarded(attacker, "attack", () => asHit(attacker.attack()));
  const { spell, strength } = hit;
  events?.push({ type: "hit", ...named(attacker), target: defender.name, targetArmy: defender.army, spell, strength });
  guarded(defender, "defense", () => defender.defense(hit));
  const defenderLeft = bury(defender, defenders, events);
  return [bury(attacker, attackers, events), defenderLeft];
}

/** Reports which of a player's `members` have died, and returns what is left of it. */
export function bury(player: Player, members: readonly Player[], events?: ArenaEvent[]): Player | undefined {
  const living = members.filter(({ isDead }) => !isDead);
  if (living.length === members.length) return player;
  for (const member of members) if (member.isDead) events?.push({ type: "death", ...named(member) });
  if (player.isFellowship()) setMembers(player, living);
  if (living.length > 1) return player;
  if (living[0]) events?.push({ type: "alone", ...named(living[0]) });
  return living[0];
}

/** A standalone player as a fight would leave it. */
export interface Survivor {
  /** The real player, unchanged. */
  readonly player: Player;
  /** The moral it would have left. */
  readonly moral: number;
  /** The health it would have left. */
  readonly health: number;
}

/** How a fight would end. */
export interface FightForecast {
  /** The attacker, the defender, or `null` if the fight would be broken off or kill both. */
  readonly winner: Player | null;
  /** How many hits it would take. */
  readonly hits: number;
  /** Everyone who would live, with Fellowships taken apart into their members. */
  readonly survivors: readonly Survivor[];
}

/**
 * Works out a fight on copies of the two players, so nothing changes. `attacker` hits first.
 *
 * @throws {@link WarError} `plugin-error` if a custom type throws, and `invalid-player` for a Fellowship with no
 * members left.
 */
export function forecastFight(attacker: Player, defender: Player): FightForecast {
  const [first, second] = [copy(attacker), copy(defender)];
  const originals = [attacker, defender].flatMap(membersOf);
  const copies = [first, second].flatMap(membersOf);
  const { mover, other, hits } = fight(first, second);
  const survivors = originals.flatMap((player, index) => {
    const twin = copies[index];
    return twin && !twin.isDead ? [{ player, moral: twin.moral, health: twin.health }] : [];
  });
  return { winner: mover && !other ? attacker : other && !mover ? defender : null, hits, survivors };
}
