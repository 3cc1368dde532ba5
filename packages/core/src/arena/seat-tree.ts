import { membersOf } from "./fellowship.ts";
import type { Cell, Seat } from "./grid.ts";

/** What is known of all the seats in a branch, so that a search can pass over them at once. */
export interface Summary {
  /** Their army, if they all have the same. */
  readonly army: string | undefined;
  /** The fewest members that any of them has. */
  readonly smallest: number;
  readonly low: Cell;
  readonly high: Cell;
}

interface Branch {
  /** `undefined` once all its seats have left. */
  summary: Summary | undefined;
  readonly parent: Branch | undefined;
  readonly children: Branch[];
  readonly leaf: Leaf | undefined;
}

interface Leaf {
  readonly seat: Seat;
  /** Its place in the turn order. */
  readonly rank: number;
}

/** A tree of bounding boxes, which finds the nearest seats without looking at them all. */
export class SeatTree {
  readonly #branchOf = new Map<Seat, Branch>();
  readonly #root: Branch;

  /** @param seats - In turn order. */
  constructor(seats: readonly Seat[]) {
    this.#root = this.#build(
      seats.map((seat, rank) => ({ seat, rank })),
      undefined,
    );
  }

  /** Takes note that a seat has changed or left. The tree keeps its shape, so it gets slower as seats wander. */
  refresh(seat: Seat, isPresent: boolean): void {
    const branch = this.#branchOf.get(seat);
    if (!branch) return;
    branch.summary = isPresent ? summarise(seat) : undefined;
    for (let above = branch.parent; above; above = above.parent) above.summary = combine(above.children);
  }

  /**
   * Up to `count` other seats, nearest first, and in turn order at the same distance.
   *
   * @param mayMatch - Whether a branch can hold a seat that is wanted. For a single seat its answer is final.
   */
  nearest(from: Seat, count: number, mayMatch: (summary: Summary) => boolean): Seat[] {
    const found: (Leaf & { readonly steps: number })[] = [];
    const visit = ({ summary, children, leaf }: Branch): void => {
      const steps = stepsTo(summary, from.cell);
      if (!summary || steps > (found[count - 1]?.steps ?? Infinity) || !mayMatch(summary)) return;
      // A Fellowship may have been given a member since the summary was made.
      if (leaf && leaf.seat !== from && mayMatch(summarise(leaf.seat))) {
        found.push({ ...leaf, steps });
        found.sort((a, b) => a.steps - b.steps || a.rank - b.rank).splice(count);
      }
      [...children].sort((a, b) => stepsTo(a.summary, from.cell) - stepsTo(b.summary, from.cell)).forEach(visit);
    };
    visit(this.#root);
    return found.map(({ seat }) => seat);
  }

  #build(leaves: Leaf[], parent: Branch | undefined): Branch {
    const leaf = leaves.length === 1 ? leaves[0] : undefined;
    const branch: Branch = { summary: leaf && summarise(leaf.seat), parent, children: [], leaf };
    if (leaf) this.#branchOf.set(leaf.seat, branch);
    if (leaves.length < 2) return branch;
    const axis = spread(leaves, "x") > spread(leaves, "y") ? "x" : "y";
    leaves.sort((a, b) => a.seat.cell[axis] - b.seat.cell[axis]);
    const half = Math.floor(leaves.length / 2);
    branch.children.push(this.#build(leaves.slice(0, half), branch), this.#build(leaves.slice(half), branch));
    branch.summary = combine(branch.children);
    return branch;
  }
}

function summarise({ player, cell }: Seat): Summary {
  return { army: player.army, smallest: membersOf(player).length, low: cell, high: cell };
}

function combine([first, second]: readonly Branch[]): Summary | undefined {
  const [a, b] = [first?.summary, second?.summary];
  if (!a || !b) return a ?? b;
  return {
    army: a.army === b.army ? a.army : undefined,
    smallest: Math.min(a.smallest, b.smallest),
    low: { x: Math.min(a.low.x, b.low.x), y: Math.min(a.low.y, b.low.y) },
    high: { x: Math.max(a.high.x, b.high.x), y: Math.max(a.high.y, b.high.y) },
  };
}

/** The fewest steps from a cell into a branch's box. */
function stepsTo(box: Summary | undefined, { x, y }: Cell): number {
  if (!box) return Number.MAX_VALUE;
  return Math.max(box.low.x - x, 0, x - box.high.x) + Math.max(box.low.y - y, 0, y - box.high.y);
}

function spread(leaves: readonly Leaf[], axis: keyof Cell): number {
  const values = leaves.map(({ seat }) => seat.cell[axis]);
  return values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b));
}
