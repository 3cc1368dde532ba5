import { WarError } from "../errors.ts";
import { show } from "../text.ts";
import type { Player } from "./player.ts";
import { Surroundings } from "./surroundings.ts";

/** A place in the Arena. Both numbers are 0 or more, and there is no upper edge. */
export interface Cell {
  /** Grows to the right. */
  readonly x: number;
  /** Grows upwards. */
  readonly y: number;
}

/** Up (y + 1), down (y − 1), left (x − 1) or right (x + 1). */
export type Direction = "U" | "D" | "L" | "R";

const STEPS = new Map<unknown, Cell>([
  ["U", { x: 0, y: 1 }],
  ["D", { x: 0, y: -1 }],
  ["L", { x: -1, y: 0 }],
  ["R", { x: 1, y: 0 }],
]);

/** The next cell in a direction, or `undefined` past an edge. */
export function neighbour(from: Cell, direction: Direction): Cell | undefined {
  const step = STEPS.get(direction);
  if (!step) throw new WarError("invalid-move", `A move must be "U", "D", "L" or "R", not ${show(direction)}.`);
  const [x, y] = [from.x + step.x, from.y + step.y];
  return Math.min(x, y) >= 0 && Math.max(x, y) <= Number.MAX_SAFE_INTEGER ? { x, y } : undefined;
}

/** A place in the turn order, with whoever holds it and where they stand. */
export interface Seat {
  player: Player;
  cell: Cell;
}

/** Who stands where, and in what order they move. All but listing and searching takes constant time. */
export class Grid {
  // A Set keeps its order through deletions, and its iterators skip what is deleted and reach what is added.
  readonly seats = new Set<Seat>();
  readonly #byCell = new Map<string, Seat>();
  // Weak, and checked on use, since members leave a Fellowship without telling the grid.
  readonly #byPlayer = new WeakMap<Player, Seat>();
  #players: readonly Player[] | undefined;
  #surroundings: Surroundings | undefined;

  get players(): readonly Player[] {
    return (this.#players ??= Object.freeze([...this.seats].map(({ player }) => player)));
  }

  /** It is built when first asked for, so a game without bots pays nothing for it. */
  get surroundings(): Surroundings {
    return (this.#surroundings ??= new Surroundings([...this.seats]));
  }

  /** Has the next search start afresh, which keeps it quick after many seats have moved. */
  forgetSurroundings(): void {
    this.#surroundings = undefined;
  }

  at({ x, y }: Cell): Seat | undefined {
    return this.#byCell.get(`${x},${y}`);
  }

  of(player: Player): Seat | undefined {
    const seat = this.#byPlayer.get(player);
    return seat && this.seats.has(seat) && identities(seat.player).includes(player) ? seat : undefined;
  }

  /** Notes that a player is about to join the Fellowship in a seat. */
  expect(player: Player, seat: Seat): void {
    this.#byPlayer.set(player, seat);
  }

  add(seat: Seat): void {
    this.#players = undefined;
    this.forgetSurroundings();
    this.seats.add(seat);
    this.#index(seat);
  }

  remove(seat: Seat): void {
    this.#players = undefined;
    this.seats.delete(seat);
    this.#surroundings?.refresh(seat, false);
    this.#unindex(seat);
  }

  /** Gives a seat another holder or another cell. It keeps its place in the order. */
  update(seat: Seat, change: Partial<Seat>): void {
    if (change.player) this.#players = undefined;
    this.#unindex(seat);
    this.#index(Object.assign(seat, change));
    this.#surroundings?.refresh(seat, true);
  }

  #index(seat: Seat): void {
    this.#byCell.set(`${seat.cell.x},${seat.cell.y}`, seat);
    for (const player of identities(seat.player)) this.#byPlayer.set(player, seat);
  }

  #unindex(seat: Seat): void {
    this.#byCell.delete(`${seat.cell.x},${seat.cell.y}`);
  }
}

function identities(player: Player): readonly Player[] {
  return player.isFellowship() ? [player, ...player.members] : [player];
}
