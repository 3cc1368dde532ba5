import { Poisoned, Shielded, Stunned, type Phrase, type Unit, type UnitTeam } from "@war/core";
import { choices, defineEffect } from "./phrase.ts";

function hurt(target: Unit, _: Unit, { damage }: { damage: number }): void {
  target.takeDamage(damage);
}

/** @param position - Is given the one whose place is "its place". */
function summon(where: string, position: (place: Unit) => number): Phrase {
  return defineEffect(`summon {newcomers} ${where}`, (_, self, { name, count = 1, mourns }, other) => {
    const place = mourns && other ? other : self;
    for (let done = 0; done < count; done++) summonNear(self.allies, name, position(place));
  });
}

/** A line makes room at the position. Fixed positions offer the nearest that is free, and in a tie the lower. */
function summonNear(team: UnitTeam, name: string, position: number): void {
  if (team.isLine) return void team.summon(name, position);
  const nearestFirst = [...Array(team.size).keys()].sort((a, b) => Math.abs(a - position) - Math.abs(b - position));
  nearestFirst.some((each) => team.summon(name, each));
}

export const EFFECTS = [
  defineEffect("deal {damage} damage to {whom}", hurt),
  defineEffect("deal damage equal to {damage:amount} to {whom}", hurt),
  defineEffect("give {whom} {gift}", (target, _, { damage = 0, hp = 0 }) => target.changeStats({ damage, hp })),
  defineEffect("heal {whom} by {heal}", (target, _, { heal }) => target.heal(heal)),
  defineEffect("destroy {whom}", (target) => target.allies.destroy(target)),
  defineEffect("poison {whom} for {poison}", (target, _, { poison }) =>
    target.addStatus(new Poisoned({ damage: poison })),
  ),
  defineEffect("stun {whom}", (target) => target.addStatus(new Stunned())),
  defineEffect("shield {whom}", (target) => target.addStatus(new Shielded())),
  summon("in its place", ({ position }) => position),
  summon("at the front", () => 0),
  summon("at the back", ({ allies }) => allies.size),
  ...choices("gift", "{+damage} damage and {+hp} HP", "{+hp} HP and {+damage} damage", "{+damage} damage", "{+hp} HP"),
  ...choices("newcomers", "{count} {name}", "{name}"),
];
