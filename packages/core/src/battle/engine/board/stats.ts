// An animal's damage and max HP: its own, and those of its boosts and of the auras that reach it.
import { checkKeys, isWhole, whole } from "../../../checks.ts";
import type { StatChange } from "../../plugin-api/changes.ts";
import { Boosted } from "../../plugin-api/statuses.ts";
import type { BuffDetails } from "../../record/events.ts";
import type { Fighter } from "./fighter.ts";

const STATS = ["damage", "maxHp", "hp", "lasts"];
const ANY_SIGN = Number.MIN_SAFE_INTEGER;

export function changeStats(fighter: Fighter, change: StatChange): void {
  for (const key in change)
    if (key !== "damage" && key !== "hp" && key !== "lasts")
      checkKeys("invalid-argument", `${fighter.name}.changeStats`, change, STATS);
  const damage = signed(fighter, "damage", change.damage ?? 0);
  const maxHp = signed(fighter, "maxHp", change.maxHp ?? 0);
  const hp = signed(fighter, "hp", change.hp ?? 0);
  fighter.limits.step();
  if (fighter.isDead) return;
  if (change.lasts === "run") fighter.side.keep(fighter, { damage, hp: maxHp + hp });
  fighter.ownDamage = Math.max(0, fighter.ownDamage + damage);
  fighter.ownMaxHp = Math.max(1, fighter.ownMaxHp + maxHp + hp);
  updateStats(fighter, fighter.chain.actor?.instance, hp);
}

function signed({ name }: Fighter, key: string, value: unknown): number {
  return isWhole(value, ANY_SIGN) ? value : whole("invalid-amount", `${key} in ${name}.changeStats`, value, ANY_SIGN);
}

/**
 * Works its numbers out afresh, so that a boost or an aura which ends is undone exactly.
 *
 * @param source - The instance number of the giver.
 * @param gift - The HP that comes or goes with the change. It never kills, and never revives.
 */
export function updateStats(fighter: Fighter, source: number | undefined, gift = 0, details?: BuffDetails): void {
  const { damage: oldDamage, maxHp: oldMaxHp, hp: oldHp } = fighter;
  let { ownDamage: damage, ownMaxHp: maxHp } = fighter;
  if (fighter.hasStatuses) {
    for (const status of fighter.statuses) {
      if (!(status instanceof Boosted)) continue;
      damage += status.damage;
      maxHp += status.maxHp;
    }
  }
  for (const { held } of fighter.auras) {
    damage += held.aura.damage;
    maxHp += held.aura.hp;
  }
  fighter.damage = damage = Math.max(0, damage);
  fighter.maxHp = maxHp = Math.max(1, maxHp);
  if (gift !== 0 && oldHp > 0) fighter.hp = Math.max(1, Math.min(maxHp, oldHp + gift));
  const amount = fighter.hp - oldHp;
  if (fighter.hp > maxHp) cutToMaxHp(fighter);
  fighter.battle.events?.emit({
    type: "stats",
    source: source ?? null,
    target: fighter.instance,
    damage,
    maxHp,
    change: { damage: damage - oldDamage, maxHp: maxHp - oldMaxHp },
    ...(amount !== 0 && { amount, hp: fighter.hp }),
    ...details,
  });
}

/** This is no blow: nothing defends against it, and nothing reacts to it. */
function cutToMaxHp(fighter: Fighter): void {
  const { battle, maxHp: hp, instance: target } = fighter;
  const amount = fighter.hp - hp;
  fighter.hp = hp;
  const deed = { source: battle.source, target, cause: battle.chain.cause };
  battle.events?.emit({ type: "damage", ...deed, indefensible: true, blocked: 0, amount, hp, overMaxHp: true });
}
