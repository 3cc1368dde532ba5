// The kernel's entry points. Their inputs and outputs are at the addresses in layout.ts.
import { enqueueByKind, weigh } from "./kinds";
import { useTables } from "./seating";
import { finish } from "./stints";

export { cross } from "./cross";

export function configure(pages: i32, moves: i32): void {
  useTables(pages, moves);
  weigh(pages);
}

/** Plays line-ups of ten bytes each. `wants` says how much to write of each beside its winner. */
export function play(battles: i32, wants: i32): void {
  enqueueByKind(battles);
  finish(battles, 0, wants);
}
