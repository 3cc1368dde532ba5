// The kernel's entry points. Their inputs and outputs are at the addresses in layout.ts.
import { enqueueByKind, workOutWeights } from "./kinds";
import { useTables } from "./loading";
import { finish } from "./passes";

export { cross } from "./cross";

export function configure(pages: i32, moves: i32): void {
  useTables(pages, moves);
  workOutWeights(pages);
}

/** Plays line-ups of ten bytes each. `wants` says how much to write of each beside its winner. */
export function play(battles: i32, wants: i32): void {
  enqueueByKind(battles);
  finish(battles, 0, wants);
}
