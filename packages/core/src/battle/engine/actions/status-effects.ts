// What statuses do while they last. It is done in the name of their source. Methods left as they are in Status are
// skipped, since most statuses override only one.
import { isWhole, whole } from "../../../checks.ts";
import { Status } from "../../plugin-api/status.ts";
import type { Modifier } from "../../record/events.ts";
import { Action } from "../calls/action.ts";
import type { Fighter } from "../board/fighter.ts";
import { fighterOf } from "../classes/link.ts";
import { tellRemoval } from "./status-list.ts";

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
  const mark = enterStatus(bearer, status);
  const returned: unknown = status[method](damage);
  battle.chain.leave(mark, returned);
  battle.modifying = outer;
  const result = isWhole(returned)
    ? returned
    : whole("invalid-amount", `The result of ${status.name}.${method}`, returned);
  if (result !== damage) log?.modifiers.push({ by: "status", status: status.name, change: result - damage });
  return result;
}

export function enterStatus({ battle }: Fighter, { source, name }: Status): number {
  return battle.chain.enterNamed(Action.Status, source && fighterOf(source), name);
}
