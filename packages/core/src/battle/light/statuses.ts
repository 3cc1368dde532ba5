// The light board holds the very statuses that the class engine does, but only those that sentences give.
import { isWhole } from "../../checks.ts";
import type { Animal } from "../plugin-api/animal.ts";
import { attach, isWaiting, type Status } from "../plugin-api/status.ts";
import { Poisoned, Shielded, Stunned } from "../plugin-api/statuses.ts";
import type { Unit } from "../plugin-api/unit.ts";
import { giveUp } from "./give-up.ts";
import type { LightUnit } from "./unit.ts";

const PLAYED: readonly unknown[] = [Poisoned, Shielded, Stunned];

export function addStatus(bearer: LightUnit, status: Status): void {
  const { battle } = bearer;
  const { turn, actor } = battle;
  battle.act(0);
  if (!PLAYED.includes(status.constructor) || !(status.turns === Infinity || isWhole(status.turns, 1))) giveUp();
  const isLate = actor?.allies === bearer.enemies && bearer.lastAttack === turn && !(status instanceof Poisoned);
  attach(status, bearer as Unit as Animal, actor as Unit as Animal, turn, isLate);
  if (bearer.isDead) return;
  const others = bearer.statuses.filter(
    (old) => old.constructor !== status.constructor || old.source !== status.source,
  );
  others.push(status);
  bearer.statuses = others;
  battle.hasStatuses = true;
}

export function isHeld({ statuses }: LightUnit): boolean {
  return statuses.length > 0 && statuses.some((status) => status.preventsActing);
}

/** Its moment to attack has come. Returns whether it may, and if not, counts the attack that it loses. */
export function mayAttack(bearer: LightUnit): boolean {
  endSpent(bearer);
  if (!isHeld(bearer)) return true;
  for (const status of bearer.statuses) if (status.preventsActing) countDown(bearer, status);
  return false;
}

/** Only the statuses that they bear as the ticks begin. */
export function tickStatuses(bearers: readonly LightUnit[]): void {
  const lists = bearers.map(({ statuses }) => statuses);
  for (let at = 0; at < bearers.length; at++)
    for (const status of lists[at] ?? []) tick(bearers[at] as LightUnit, status);
}

function tick(bearer: LightUnit, status: Status): void {
  const { battle } = bearer;
  if (bearer.isDead || !bearer.statuses.includes(status) || isWaiting(status, battle.turn)) return;
  battle.actor = status.source as Unit as LightUnit;
  status.tick();
  if (!status.preventsActing) countDown(bearer, status);
  if (status.turns <= 0) bearer.removeStatus(status);
}

export function endSpent(bearer: LightUnit): void {
  for (const status of bearer.statuses) if (status.turns <= 0) bearer.removeStatus(status);
}

function countDown({ battle }: LightUnit, status: Status): void {
  if (status.turns === Infinity) return;
  status.turns--;
  battle.hasProgressed = true;
}
