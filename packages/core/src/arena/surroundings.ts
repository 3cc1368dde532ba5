import { MAX_MEMBERS, membersOf } from "./fellowship.ts";
import type { Seat } from "./grid.ts";
import { SeatTree } from "./seat-tree.ts";

/** Finds a seat's nearest enemies and allies among a fixed set of seats. */
export class Surroundings {
  readonly #everyone: SeatTree;
  readonly #armies = new Map<string, SeatTree>();

  /** @param seats - In turn order. */
  constructor(seats: readonly Seat[]) {
    this.#everyone = new SeatTree(seats);
    const armies = new Map<string, Seat[]>(seats.map(({ player }) => [player.army, []]));
    for (const seat of seats) armies.get(seat.player.army)?.push(seat);
    for (const [army, allies] of armies) this.#armies.set(army, new SeatTree(allies));
  }

  /** Takes note that a seat has changed or left. */
  refresh(seat: Seat, isPresent: boolean): void {
    this.#everyone.refresh(seat, isPresent);
    this.#armies.get(seat.player.army)?.refresh(seat, isPresent);
  }

  enemies(seat: Seat, count: number): Seat[] {
    return this.#everyone.nearest(seat, count, ({ army }) => army !== seat.player.army);
  }

  /** The nearest ally that it could merge with. */
  ally(seat: Seat): Seat | undefined {
    const room = MAX_MEMBERS - membersOf(seat.player).length;
    return this.#armies.get(seat.player.army)?.nearest(seat, 1, ({ smallest }) => smallest <= room)[0];
  }
}
