// What statuses do while they last. It is done in the name of their source. Methods left as they are in Status are
// skipped, since most statuses override only one.
import { isWhole, whole } from "../../checks.ts";
import { isWaiting, Status } from "../plugin-api/status.ts";
import type { Modifier } from "../record/events.ts";
import { Action } from "./chain.ts";
import type { Fighter } from "./fighter.ts";
import { fighterOf } from "./link.ts";
import type { Side } from "./side.ts";
import { removeStatus, tellRemoval } from "./status-list.ts";

/** What statuses did to one piece of damage, kept for its event. */
export class StatusLog {
  readonly modifiers: Modifier[] = [];
  /** Those that ended themselves in doing so, as a shield does. */
  readonly usedUp: Status[] = [];

  /** Tells of their end, once the damage has been told. */
  close(bearer: Fighter): void {
    for (const status of this.usedUp) tellRemoval(bearer, status);
  }
}

export function modifyDamageDealt(bearer: Fighter, damage: number, log?: StatusLog): number {
  for (const status of bearer.statuses)
    if (status.modifyDamageDealt !== Status.prototype.modifyDamageDealt)
      damage = modify(bearer, status, "modifyDamageDealt", damage, log);
  return damage;
}

export function modifyDamageTaken(bearer: Fighter, damage: number, log?: StatusLog): number {
  for (const status of bearer.statuses)
    if (status.modifyDamageTaken !== Status.prototype.modifyDamageTaken)
      damage = modify(bearer, status, "modifyDamageTaken", damage, log);
  return damage;
}

type Method = "modifyDamageDealt" | "modifyDamageTaken";

function modify(bearer: Fighter, status: Status, method: Method, damage: number, log: StatusLog | undefined): number {
  if (!bearer.statuses.includes(status)) return damage;
  const { battle } = bearer;
  const outer = battle.modifying;
  if (log) battle.modifying = { status, usedUp: log.usedUp };
  const mark = enter(bearer, status);
  const returned: unknown = status[method](damage);
  battle.chain.leave(mark, returned);
  battle.modifying = outer;
  const result = isWhole(returned)
    ? returned
    : whole("invalid-amount", `The result of ${status.name}.${method}`, returned);
  if (result !== damage) log?.modifiers.push({ by: "status", status: status.name, change: result - damage });
  return result;
}

export function beforeAttack(bearer: Fighter): void {
  for (const status of bearer.statuses)
    if (status.beforeAttack !== Status.prototype.beforeAttack && bearer.statuses.includes(status))
      act(bearer, status, "beforeAttack");
}

/** Ticks the statuses that a team bears now, and counts them down. Returns whether any counted down. */
export function tickStatuses(side: Side): boolean {
  const bearers = side.livingFighters();
  if (!bearers.some((bearer) => bearer.hasStatuses && bearer.statuses.some(changesWithTime))) return false;
  const due = bearers.map((bearer) => ({ bearer, statuses: bearer.statuses }));
  let countedDown = false;
  for (const { bearer, statuses } of due) for (const status of statuses) if (tick(bearer, status)) countedDown = true;
  return countedDown;
}

function changesWithTime(status: Status): boolean {
  return status.turns !== Infinity || status.tick !== Status.prototype.tick;
}

function tick(bearer: Fighter, status: Status): boolean {
  const { isStopped, turn } = bearer.battle;
  if (isStopped || !bearer.statuses.includes(status) || isWaiting(status, turn)) return false;
  if (status.tick !== Status.prototype.tick) act(bearer, status, "tick");
  if (status.turns === Infinity) return false;
  if (--status.turns <= 0) removeStatus(bearer, status);
  return true;
}

function act(bearer: Fighter, status: Status, method: "tick" | "beforeAttack"): void {
  const { events, chain } = bearer.battle;
  events?.emit({
    type: "status-tick",
    source: status.source?.instance ?? null,
    target: bearer.instance,
    status: status.name,
  });
  const mark = enter(bearer, status);
  chain.leave(mark, status[method]());
}

function enter({ battle }: Fighter, { source, name }: Status): number {
  return battle.chain.enterNamed(Action.Status, source && fighterOf(source), name);
}
