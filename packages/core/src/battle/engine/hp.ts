// The only code that changes an animal's numbers. Each change is reported with who caused it.
import { checkKeys, whole } from "../../checks.ts";
import { Reaction } from "../plugin-api/reactions.ts";
import { Boosted } from "../plugin-api/statuses.ts";
import type { Modifier } from "../record/events.ts";
import { Action } from "./chain.ts";
import { reportDamage } from "./damage-report.ts";
import type { Fighter } from "./fighter.ts";

/**
 * Most damage kills nobody and is heard of by nobody, so it does not matter who did it. This takes such damage off, and
 * returns whether it did. It saves 5% of a stock battle.
 */
export function loseHpUnnoticed(fighter: Fighter, damage: number): boolean {
  if (damage >= fighter.hp || fighter.hasStatuses || isWatched(fighter)) return false;
  fighter.hp -= damage;
  return true;
}

function isWatched({ battle, breed }: Fighter): boolean {
  return battle.events !== undefined || breed.reactsTo(Reaction.onHurt);
}

/** Takes HP off, and returns how much. `offered` is the damage before `modifiers`, the work of statuses. */
export function loseHp(fighter: Fighter, dealt: number, offered = dealt, modifiers?: readonly Modifier[]): number {
  const amount = Math.min(dealt, fighter.hp);
  fighter.hp -= amount;
  if (fighter.hp === 0 || isWatched(fighter)) reportDamage(fighter, { amount, offered, dealt, modifiers });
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
  const { battle, name } = fighter;
  checkKeys("invalid-argument", () => `${name}.changeStats`, change, STATS);
  const damage = whole("invalid-amount", () => `damage in ${name}.changeStats`, change.damage ?? 0, ANY_SIGN);
  const maxHp = whole("invalid-amount", () => `maxHp in ${name}.changeStats`, change.maxHp ?? 0, ANY_SIGN);
  battle.chain.step();
  if (fighter.isDead) return;
  fighter.ownDamage = Math.max(0, fighter.ownDamage + damage);
  fighter.ownMaxHp = Math.max(1, fighter.ownMaxHp + maxHp);
  updateStats(fighter);
}

/** Works its numbers out afresh from its own and its boosts, so that a boost which ends is undone exactly. */
export function updateStats(fighter: Fighter): void {
  let { ownDamage: damage, ownMaxHp: maxHp } = fighter;
  if (fighter.hasStatuses) {
    for (const status of fighter.statuses) {
      if (!(status instanceof Boosted)) continue;
      damage += status.damage;
      maxHp += status.maxHp;
    }
  }
  fighter.damage = damage = Math.max(0, damage);
  fighter.maxHp = maxHp = Math.max(1, maxHp);
  if (fighter.hp > maxHp) cutToMaxHp(fighter);
  const { battle } = fighter;
  battle.events?.emit({ type: "stats", source: battle.source, target: fighter.instance, damage, maxHp });
}

/** This is no blow: nothing defends against it, and nothing reacts to it. */
function cutToMaxHp(fighter: Fighter): void {
  const { battle, maxHp: hp, instance: target } = fighter;
  const amount = fighter.hp - hp;
  fighter.hp = hp;
  if (!battle.events) return;
  const { actor, cause } = battle.chain.at(battle.chain.depth - 1);
  const source = actor?.instance ?? null;
  battle.events.emit({
    type: "damage",
    source,
    target,
    cause,
    indefensible: true,
    blocked: 0,
    amount,
    hp,
    overMaxHp: true,
  });
}
