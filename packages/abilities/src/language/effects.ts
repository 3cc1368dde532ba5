import { Poisoned, Shielded, Stunned, type Unit } from "@war/core";
import { choices, defineEffect, onlyIn, type Gaps } from "./phrase.ts";

function hurt(target: Unit, _: Unit, { damage, each = 1 }: Gaps<"{damage} {each}">): void {
  target.takeDamage(damage * each);
}

/** Its max HP becomes the same, however wounded it was. */
function setHp(target: Unit, _: Unit, { hp, lasts }: Gaps<"{hp} {lasting}">): void {
  target.changeStats({ hp: Math.max(1, hp) - target.hp, maxHp: target.hp - target.maxHp, lasts });
}

function setDamage(target: Unit, _: Unit, { damage, lasts }: Gaps<"{damage} {lasting}">): void {
  target.changeStats({ damage: damage - target.damage, lasts });
}

export const EFFECTS = [
  ...onlyIn(
    "a battle",
    defineEffect("deal {damage} damage to {whom} {each}", hurt),
    defineEffect("deal damage equal to {damage:amount} to {whom} {each}", hurt),
  ),
  defineEffect("give {whom} {boon} {each} {lasting}", (target, _, { damage = 0, hp = 0, each = 1, lasts }) =>
    // A product of 0 with a minus would be -0.
    target.changeStats({ damage: damage * each || 0, hp: hp * each || 0, lasts }),
  ),
  defineEffect("give {whom} {+damage} damage or {+hp} HP {lasting}", (target, self, { damage, hp, lasts }) =>
    target.changeStats(self.random.chance(1, 2) ? { damage, lasts } : { hp, lasts }),
  ),
  defineEffect("give {trait} to {whom} {lasting}", (target, _, { trait, lasts }) =>
    target.allies.give(target, trait, lasts),
  ),
  defineEffect("set the HP of {whom} to {hp} {lasting}", setHp),
  defineEffect("set the HP of {whom} to {hp:amount} {lasting}", setHp),
  defineEffect("set the damage of {whom} to {damage} {lasting}", setDamage),
  defineEffect("set the damage of {whom} to {damage:amount} {lasting}", setDamage),
  ...onlyIn(
    "a battle",
    defineEffect("heal {whom} by {heal}", (target, _, { heal }) => target.heal(heal)),
    defineEffect("destroy {whom}", (target) => target.allies.destroy(target)),
    defineEffect("poison {whom} for {poison}", (target, _, { poison }) =>
      target.addStatus(new Poisoned({ damage: poison })),
    ),
    defineEffect("stun {whom}", (target) => target.addStatus(new Stunned())),
    defineEffect("shield {whom}", (target) => target.addStatus(new Shielded())),
  ),
  ...choices("gift", "{+damage} damage and {+hp} HP", "{+hp} HP and {+damage} damage", "{+damage} damage", "{+hp} HP"),
  ...choices(
    "boon",
    "{gift}",
    "damage equal to {damage:amount}",
    "HP equal to {hp:amount}",
    "damage equal to {damage:amount} and HP equal to {hp:amount}",
  ),
];
