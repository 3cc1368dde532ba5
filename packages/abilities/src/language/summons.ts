import { profileOf, type Phrase, type Profile, type Unit, type UnitChanges, type UnitTeam } from "@war/core";
import { choices, defineEffect, onlyIn, type Entry } from "./phrase.ts";

type Roster = UnitTeam["roster"];
type Test = (profile: Profile) => boolean;

/** As many as a number may say. An amount can be any size. */
const MOST = 100;

/** @param position - Is given the one whose place is "its place". */
function summon(where: string, position: (place: Unit) => number, side: "allies" | "enemies" = "allies"): Phrase {
  return defineEffect(`summon {newcomers} {numbers} {rank} ${where}`, (_, self, gaps, other) => {
    const { name, count = 1, admits, mourns, damage, hp, atItsLevel } = gaps;
    const changes = changesOf(damage, hp, atItsLevel && profileOf(self).levelTraits);
    for (let done = 0; done < Math.min(count, MOST); done++) {
      const newcomer = name ?? atRandom(self, admits);
      if (newcomer !== undefined) summonNear(self[side], newcomer, position(mourns && other ? other : self), changes);
    }
  });
}

function changesOf(damage?: number, hp?: number, traits?: UnitChanges["traits"]): UnitChanges | undefined {
  if ((damage ?? hp ?? traits) === undefined) return undefined;
  const changes: { -readonly [Key in keyof UnitChanges]: UnitChanges[Key] } = {};
  if (damage !== undefined) changes.damage = damage;
  if (hp !== undefined) changes.maxHp = Math.max(1, hp);
  if (traits) changes.traits = traits;
  return changes;
}

/** A line makes room at the position. Fixed positions offer the nearest that is free, and in a tie the lower. */
function summonNear(team: UnitTeam, name: string, position: number, changes: UnitChanges | undefined): void {
  if (team.isLine) return void team.summon(name, position, changes);
  const nearestFirst = [...Array(team.size).keys()].sort((a, b) => Math.abs(a - position) - Math.abs(b - position));
  nearestFirst.some((each) => team.summon(name, each, changes));
}

/** Kept, so that a summon costs no more in a larger game. */
const pools = new WeakMap<Roster, WeakMap<Test, string[]>>();

function atRandom(self: Unit, admits: Test): string | undefined {
  const { roster } = self.allies;
  const known = pools.get(roster) ?? new WeakMap<Test, string[]>();
  let pool = known.get(admits);
  if (!pool) {
    pool = [...roster].filter(([, profile]) => !profile.species.summonOnly && admits(profile)).map(([name]) => name);
    pools.set(roster, known.set(admits, pool));
  }
  return pool.length > 1 ? self.random.pick(pool) : pool[0];
}

const DAMAGE = ["{damage} damage", "damage equal to {damage:amount}"];
const HP = ["{hp} HP", "HP equal to {hp:amount}"];
const BOTH = DAMAGE.flatMap((damage) => HP.flatMap((hp) => [`${damage} and ${hp}`, `${hp} and ${damage}`]));

export const SUMMONS: readonly Entry[] = [
  ...onlyIn(
    "a battle",
    summon("in its place", ({ position }) => position),
    summon("at the front", () => 0),
    summon("at the back", ({ allies }) => allies.size),
    // Once it has left the line, its place is what is behind it.
    summon("behind it", (place) => place.position + (place.allies.at(place.position) === place ? 1 : 0)),
    summon("for the enemy", () => 0, "enemies"),
    summon("for the enemy, at their front", () => 0, "enemies"),
  ),
  ...choices(
    "newcomers",
    "{count} {name}",
    "{name}",
    "as many {name} as {count:amount}",
    "a random animal {filters}",
    "{count} random animal|animals {filters}",
    "a random {kind} {filters}",
    "{count} random {kind} {filters}",
  ),
  ...choices("numbers", "", ...[...DAMAGE, ...HP, ...BOTH].map((numbers) => `with ${numbers}`)),
  ...choices("rank", ""),
  { kind: "rank", words: "at its level", sets: { atItsLevel: true } },
];
