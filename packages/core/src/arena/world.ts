import { WarError } from "../errors.ts";
import { show } from "../text.ts";
import type { ArenaEvent } from "./events.ts";
import { gatekeepers, membersOf } from "./fellowship.ts";
import { bury, fight, type Aftermath } from "./fight.ts";
import { Grid, type Cell, type Seat } from "./grid.ts";
import { canMerge, merge } from "./merge.ts";
import { guarded, type Player } from "./player.ts";
import type { SavedArena } from "./saved.ts";
import { checkpoint } from "./snapshot.ts";

/** The state of an arena, and the rules of placing, moving and winning. */
export class World {
  readonly grid = new Grid();
  readonly capacity: number;
  cycles = 0;
  moves = 0;
  contested = false;
  winner: string | null = null;
  /** Who moves next. `undefined` in an empty or a won arena. */
  current: Seat | undefined;
  #waiting: Iterator<Seat, undefined> | undefined;
  #headcount = 0;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  add(player: Player, cell: Cell): void {
    if (this.winner !== null)
      throw new WarError("game-over", `Nobody can enter: ${show(this.winner)} has won this arena.`);
    const holder = this.grid.at(cell)?.player;
    if (holder) {
      throw new WarError(
        "invalid-placement",
        `${show(player.name)} cannot stand on (${cell.x},${cell.y}): ${show(holder.name)} is there.`,
      );
    }
    if (player.isDead || (player.isFellowship() && player.members.length < 2)) {
      throw new WarError("invalid-placement", `${show(player.name)} is dead, or a Fellowship that has broken up.`);
    }
    this.#admit(membersOf(player));
    const seat = { player, cell };
    this.grid.add(seat);
    this.#watch(seat);
    if (!this.current) this.#startCycle();
    this.contested ||= player.army !== this.current?.player.army;
  }

  resume({ next, contested, ...counts }: Pick<SavedArena, "cycles" | "moves" | "next" | "contested" | "winner">): void {
    Object.assign(this, counts);
    this.contested ||= contested;
    for (let index = 0; index < next; index++) this.current = this.#waiting?.next().value;
    if (this.winner === null) return;
    if (this.grid.players.some(({ army }) => army !== this.winner)) {
      throw new WarError("invalid-file", `"winner" is ${show(this.winner)}, but another army is still in the arena.`);
    }
    this.current = undefined;
  }

  /** Plays one turn. `to` is `undefined` past an edge. */
  move(seat: Seat, to: Cell | undefined, events: ArenaEvent[]): void {
    const target = to && this.grid.at(to);
    if (to && !target) this.grid.update(seat, { cell: to });
    else if (target && target.player.army !== seat.player.army) this.#fight(seat, target, events);
    else if (target && canMerge(seat.player, target.player)) {
      this.grid.remove(target);
      this.grid.update(seat, { player: merge(seat.player, target.player, events), cell: target.cell });
      this.#watch(seat);
    }
    this.moves++;
    this.current = this.#waiting?.next().value;
    if (!this.current) this.#endCycle(events);
  }

  #fight(seat: Seat, target: Seat, events: ArenaEvent[]): void {
    const sides = [seat.player, target.player];
    const undo = sides.map(checkpoint);
    const [before, reported] = [sides.flatMap(membersOf), events.length];
    let aftermath: Aftermath;
    try {
      aftermath = fight(seat.player, target.player, events);
    } catch (error) {
      events.length = reported;
      for (const step of undo) step();
      throw error;
    }
    this.#headcount -= before.filter(({ isDead }) => isDead).length;
    this.#settle(target, aftermath.other);
    this.#settle(seat, aftermath.mover);
    if (aftermath.mover && !aftermath.other) this.grid.update(seat, { cell: target.cell });
  }

  /** Leaves a seat to what is left of its holder. */
  #settle(seat: Seat, left: Player | undefined): void {
    if (!left) this.grid.remove(seat);
    // Even the same Fellowship may have fewer members now.
    else this.grid.update(seat, { player: left });
  }

  #endCycle(events: ArenaEvent[]): void {
    // A custom rest() that throws must not keep the others from theirs, nor the cycle from ending.
    const failures: unknown[] = [];
    this.grid.forgetSurroundings();
    for (const seat of this.grid.seats) {
      const members = membersOf(seat.player);
      for (const member of members) {
        try {
          guarded(member, "rest", () => member.rest());
        } catch (error) {
          failures.push(error);
        }
        if (member.isDead) this.#headcount--;
      }
      this.#settle(seat, bury(seat.player, members, events));
    }
    this.cycles++;
    this.#startCycle();
    const army = this.current?.player.army;
    if (army !== undefined && this.contested && this.grid.players.every((player) => player.army === army)) {
      this.winner = army;
      this.current = undefined;
      events.push({ type: "win", army });
    }
    if (failures.length > 0) throw failures[0];
  }

  #startCycle(): void {
    this.#waiting = this.grid.seats.values();
    this.current = this.#waiting.next().value;
  }

  #admit(players: readonly Player[]): void {
    const present = players.find((player) => this.grid.of(player));
    if (present) throw new WarError("invalid-placement", `${show(present.name)} is in this arena already.`);
    if (this.#headcount + players.length > this.capacity) {
      throw new WarError(
        "invalid-placement",
        `Too many players: the arena takes ${this.capacity}. Give it a larger "capacity".`,
      );
    }
    this.#headcount += players.length;
  }

  /** Holds `addPlayer` on a Fellowship that stands here to this arena's rules. */
  #watch(seat: Seat): void {
    const { player } = seat;
    if (!player.isFellowship()) return;
    gatekeepers.set(player, (newcomer) => {
      if (this.grid.of(player) !== seat) return;
      this.#admit([newcomer]);
      this.grid.expect(newcomer, seat);
    });
  }
}
