import { refuseOtherCopy } from "../../brand.ts";
import { whole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { show } from "../../text.ts";
import { fighterOf, type Animal } from "../plugin-api/animal.ts";
import { Action } from "./chain.ts";
import type { Fighter } from "./fighter.ts";
import { attach, Status } from "../plugin-api/status.ts";

/** The statuses of one animal. */
export class StatusList {
  /** Replaced, never changed, so that a loop over it is safe from what its statuses do. */
  list: readonly Status[] = [];
  readonly #bearer: Fighter;

  constructor(bearer: Fighter) {
    this.#bearer = bearer;
  }

  /** The status that keeps the bearer from acting, if any. */
  restraint(): Status | undefined {
    return this.list.find((status) => status.preventsActing);
  }

  add(status: Status): void {
    if (!(status instanceof Status)) {
      refuseOtherCopy(status, "This status");
      throw new WarError("invalid-argument", `addStatus takes a new instance of a Status, not ${show(status)}.`);
    }
    if (status.turns !== Infinity) whole("invalid-amount", `${status.name}.turns`, status.turns, 1);
    const { battle, animal, instance, isDead } = this.#bearer;
    const source = battle.chain.actor?.animal;
    battle.chain.step();
    attach(status, animal, source);
    if (isDead || (status.endsWithSource && source?.isDead)) return;

    const old = this.list.find((other) => other.constructor === status.constructor && other.source === source);
    if (old) this.remove(old);
    this.list = [...this.list, status];
    battle.reacts = true;
    const turns = status.turns === Infinity ? null : status.turns;
    battle.events?.emit({ type: "status-added", source: battle.source, target: instance, status: status.name, turns });
  }

  remove(status: Status): void {
    if (!this.list.includes(status)) return;
    this.list = this.list.filter((other) => other !== status);
    const { battle, instance } = this.#bearer;
    battle.events?.emit({
      type: "status-removed",
      source: status.source?.instance ?? null,
      target: instance,
      status: status.name,
    });
  }

  clear(): void {
    for (const status of this.list) this.remove(status);
  }

  endFrom(source: Animal): void {
    for (const status of this.list) if (status.endsWithSource && status.source === source) this.remove(status);
  }

  modify(method: "modifyDamageDealt" | "modifyDamageTaken", damage: number): number {
    for (const status of this.list) {
      if (!this.list.includes(status)) continue;
      const before = damage;
      damage = whole(
        "invalid-amount",
        `The result of ${status.name}.${method}`,
        this.#run(status, () => status[method](before)),
      );
    }
    return damage;
  }

  /** Ticks a status and counts it down. Returns whether it counted down. */
  tick(status: Status): boolean {
    if (!this.list.includes(status)) return false;
    const { battle, instance } = this.#bearer;
    if (status.tick !== Status.prototype.tick) {
      battle.events?.emit({
        type: "status-tick",
        source: status.source?.instance ?? null,
        target: instance,
        status: status.name,
      });
      this.#run(status, () => status.tick());
    }
    if (status.turns === Infinity) return false;
    if (--status.turns <= 0) this.remove(status);
    return true;
  }

  /** What a status does is done in the name of its source. */
  #run<T>(status: Status, task: () => T): T {
    const { chain } = this.#bearer.battle;
    const mark = chain.enterNamed(Action.Status, status.source && fighterOf(status.source), status.name);
    const returned = task();
    chain.leave(mark, returned);
    return returned;
  }
}
