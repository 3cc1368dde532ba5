// How statuses act and run out. Most count their bearer's turns. One that prevents acting counts the attacks that it
// costs, so that neither the moment at which it is given nor the order of turns can change its worth.
import { isWaiting, Status } from "../../plugin-api/status.ts";
import type { Battle } from "../board/battle.ts";
import type { Fighter } from "../board/fighter.ts";
import type { Side } from "../board/side.ts";
import { enterStatus } from "./status-effects.ts";
import { removeStatus } from "./status-list.ts";

/** Its moment to attack has come. Its statuses have their say, and may kill it or hold it back. */
export function mayAttack(bearer: Fighter): boolean {
  const { battle } = bearer;
  endSpent(bearer);
  for (const status of bearer.statuses)
    if (status.beforeAttack !== Status.prototype.beforeAttack && bearer.statuses.includes(status))
      act(bearer, status, "beforeAttack");
  if (bearer.isDead || battle.isStopped) return false;
  const { restraint } = bearer;
  if (!restraint) return true;
  battle.events?.emit({ type: "held", target: bearer.instance, status: restraint.name });
  battle.held.push(bearer);
  for (const status of bearer.statuses) if (countsAttacks(status, battle)) countDown(status, battle);
  return false;
}

/** A status that has cost its last attack stays to the end of the turn, and so keeps its bearer out of special moves. */
export function endSpentStatuses(battle: Battle): void {
  for (const bearer of battle.held.splice(0)) endSpent(bearer);
}

function endSpent(bearer: Fighter): void {
  for (const status of bearer.statuses)
    if (status.turns <= 0 && countsAttacks(status, bearer.battle)) removeStatus(bearer, status);
}

/** Ticks the statuses that a team, or two, bear now, and counts them down. */
export function tickStatuses(side: Side, other?: Side): void {
  const bearers = other ? [...side.livingFighters(), ...other.livingFighters()] : side.livingFighters();
  if (!bearers.some((bearer) => bearer.hasStatuses && bearer.statuses.some(changesWithTime))) return;
  const due = bearers.map((bearer) => ({ bearer, statuses: bearer.statuses }));
  for (const { bearer, statuses } of due) for (const status of statuses) tick(bearer, status);
}

function changesWithTime(status: Status): boolean {
  return status.turns !== Infinity || status.tick !== Status.prototype.tick;
}

function tick(bearer: Fighter, status: Status): void {
  const { battle } = bearer;
  if (battle.isStopped || bearer.isDead || !bearer.statuses.includes(status) || isWaiting(status, battle.turn)) return;
  if (status.tick !== Status.prototype.tick) act(bearer, status, "tick");
  if (!countsAttacks(status, battle)) countDown(status, battle);
  if (status.turns <= 0) removeStatus(bearer, status);
}

function countsAttacks(status: Status, battle: Battle): boolean {
  return status.preventsActing && battle.follows("a stun costs attacks");
}

function countDown(status: Status, battle: Battle): void {
  if (status.turns === Infinity) return;
  status.turns--;
  battle.hasProgressed = true;
}

function act(bearer: Fighter, status: Status, method: "tick" | "beforeAttack"): void {
  const { events, chain } = bearer.battle;
  const source = status.source?.instance ?? null;
  events?.emit({ type: "status-tick", source, target: bearer.instance, status: status.name });
  const mark = enterStatus(bearer, status);
  chain.leave(mark, status[method]());
}
