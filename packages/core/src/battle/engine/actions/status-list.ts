// Statuses coming and going.
import { refuseOtherCopy } from "../../../brand.ts";
import { whole } from "../../../checks.ts";
import { WarError } from "../../../errors.ts";
import { show } from "../../../text.ts";
import { attach, Status } from "../../plugin-api/status.ts";
import { Boosted } from "../../plugin-api/statuses.ts";
import type { Fighter } from "../board/fighter.ts";
import { updateStats } from "../board/stats.ts";

export function addStatus(bearer: Fighter, status: Status): void {
  if (!(status instanceof Status)) {
    refuseOtherCopy(status, "This status");
    throw new WarError("invalid-argument", `addStatus takes a new instance of a Status, not ${show(status)}.`);
  }
  const { turns } = status;
  if (turns !== Infinity) whole("invalid-amount", () => `${status.name}.turns`, turns, 1);
  const { battle } = bearer;
  const source = battle.chain.actor;
  battle.limits.step();
  attach(status, bearer.animal, source?.animal, battle.turn, isTooLate(bearer, status, source));
  if (bearer.isDead || (status.endsWithSource && source?.isDead)) return;

  const old = bearer.statuses.find(
    (other) => other.constructor === status.constructor && other.source === source?.animal,
  );
  // A boost that is renewed is never undone in between, which would cost HP.
  if (old) dropStatus(bearer, old);
  bearer.statuses = [...bearer.statuses, status];
  battle.hasStatuses = bearer.hasStatuses = true;
  if (source) source.isSource = true;
  battle.events?.emit({
    type: "status-added",
    source: battle.source,
    target: bearer.instance,
    status: status.name,
    turns: turns === Infinity ? null : turns,
  });
  if (status instanceof Boosted) updateStats(bearer, source?.instance);
}

/** Whether an enemy gives it after its bearer's attack, as in revenge, when it can do nothing more in this turn. */
function isTooLate({ battle, side, lastAttack }: Fighter, status: Status, source: Fighter | undefined): boolean {
  const isRevenge = source?.side === side.enemy && lastAttack === battle.turn && battle.turn > 0;
  return isRevenge && status.tick === Status.prototype.tick && battle.follows("a late status waits");
}

export function removeStatus(bearer: Fighter, status: Status): void {
  if (!bearer.statuses.includes(status)) return;
  dropStatus(bearer, status);
  if (status instanceof Boosted) updateStats(bearer, status.source?.instance, 0, { ends: true });
}

function dropStatus(bearer: Fighter, status: Status): void {
  bearer.statuses = bearer.statuses.filter((other) => other !== status);
  bearer.hasStatuses = bearer.statuses.length > 0;
  const { modifying } = bearer.battle;
  if (modifying?.status === status) modifying.usedUp.push(status);
  else tellRemoval(bearer, status);
}

export function tellRemoval(bearer: Fighter, status: Status): void {
  bearer.battle.events?.emit({
    type: "status-removed",
    source: status.source?.instance ?? null,
    target: bearer.instance,
    status: status.name,
  });
}

/** Ends the statuses that do not outlive their source: those on its own team first. */
export function endStatusesFrom({ side, animal, isSource }: Fighter): void {
  if (!isSource) return;
  for (const team of [side, side.enemy]) {
    for (const bearer of team.livingFighters()) {
      if (bearer.hasStatuses)
        for (const status of bearer.statuses)
          if (status.endsWithSource && status.source === animal) removeStatus(bearer, status);
    }
  }
}
