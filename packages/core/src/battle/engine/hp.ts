// The only code that changes an animal's numbers. Each change is reported with who caused it.
import { checkKeys, whole } from "../../checks.ts";
import { Reaction } from "../plugin-api/reactions.ts";
import { Action } from "./chain.ts";
import type { Fighter } from "./fighter.ts";

/**
 * Most damage kills nobody and is heard of by nobody, so it does not matter who did it. This takes such damage off, and
 * returns whether it did. It saves 5% of a stock battle.
 */
export function loseHpUnnoticed(fighter: Fighter, damage: number): boolean {
  const isNoticed =
    fighter.battle.events !== undefined || fighter.hasStatuses || fighter.breed.reactsTo(Reaction.onHurt);
  if (isNoticed || damage >= fighter.hp) return false;
  fighter.hp -= damage;
  return true;
}

/** Takes HP off, and returns how much. `offered` is the damage before statuses had their say. */
export function loseHp(fighter: Fighter, damage: number, offered = damage): number {
  const amount = Math.min(damage, fighter.hp);
  fighter.hp -= amount;
  const { chain, roster, events } = fighter.battle;
  const origin = chain.originFor(fighter, Action.TakeDamage);
  const defended = origin.action === Action.Defend && origin.actor === fighter;
  const blocked = Math.max(0, (defended ? fighter.blow : offered) - damage);
  if (defended) fighter.blow = 0;
  if (amount + blocked === 0) return 0;
  fighter.lastHurtBy = defended ? roster[fighter.attackedBy] : origin.actor;
  events?.emit({
    type: "damage",
    source: fighter.lastHurtBy?.instance ?? null,
    target: fighter.instance,
    cause: defended ? "attack" : origin.cause,
    indefensible: !defended,
    blocked,
    amount,
    hp: fighter.hp,
  });
  return amount;
}

export function gainHp(fighter: Fighter, offered: number): void {
  const amount = Math.min(offered, fighter.maxHp - fighter.hp);
  if (fighter.isDead || amount === 0) return;
  const type = fighter.hp === 0 ? "revive" : "heal";
  fighter.hp += amount;
  const { events, chain } = fighter.battle;
  if (!events) return;
  const { actor, cause } = chain.originFor(fighter, Action.Heal);
  events.emit({ type, source: actor?.instance ?? null, target: fighter.instance, cause, amount, hp: fighter.hp });
}

const STATS = ["damage", "maxHp"];
const ANY_SIGN = Number.MIN_SAFE_INTEGER;

export function changeStats(fighter: Fighter, change: { readonly damage?: number; readonly maxHp?: number }): void {
  const { battle, name, instance: target } = fighter;
  checkKeys("invalid-argument", () => `${name}.changeStats`, change, STATS);
  const damage = whole("invalid-amount", () => `damage in ${name}.changeStats`, change.damage ?? 0, ANY_SIGN);
  const maxHp = whole("invalid-amount", () => `maxHp in ${name}.changeStats`, change.maxHp ?? 0, ANY_SIGN);
  battle.chain.step();
  if (fighter.isDead) return;
  fighter.damage = Math.max(0, fighter.damage + damage);
  fighter.maxHp = Math.max(1, fighter.maxHp + maxHp);
  if (fighter.hp > fighter.maxHp) loseHp(fighter, fighter.hp - fighter.maxHp, 0);
  battle.events?.emit({ type: "stats", source: battle.source, target, damage: fighter.damage, maxHp: fighter.maxHp });
}
