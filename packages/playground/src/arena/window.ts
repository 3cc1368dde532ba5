// The part of the endless grid that the board shows.
import type { Arena, Cell, Player } from "@war/core";

const [COLUMNS, ROWS] = [9, 7];

export function cellOf(arena: Arena, player: Player): Cell {
  return arena.positionOf(player) ?? { x: 0, y: 0 };
}

export function stepsBetween(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Everyone, with the mover's enemies before its allies, and the nearest first. */
export function byUrgency(arena: Arena): Player[] {
  const mover = arena.current;
  if (!mover) return [...arena.players];
  const steps = (player: Player): number => stepsBetween(cellOf(arena, mover), cellOf(arena, player));
  const isAlly = ({ army }: Player): number => Number(army === mover.army);
  return [...arena.players].sort((a, b) => isAlly(a) - isAlly(b) || steps(a) - steps(b));
}

/**
 * The columns from the left and the rows from the top. They hold the mover's four steps, and then each other player that
 * still fits, by urgency.
 */
export function windowOn(arena: Arena): { xs: number[]; ys: number[] } {
  const cells = byUrgency(arena).map((player) => cellOf(arena, player));
  const { x, y } = arena.current ? cellOf(arena, arena.current) : (cells[0] ?? { x: 0, y: 0 });
  let box = { left: Math.max(0, x - 1), right: x + 1, bottom: Math.max(0, y - 1), top: y + 1 };
  for (const cell of cells) {
    const [left, right] = [Math.min(box.left, cell.x), Math.max(box.right, cell.x)];
    const [bottom, top] = [Math.min(box.bottom, cell.y), Math.max(box.top, cell.y)];
    if (right - left < COLUMNS && top - bottom < ROWS) box = { left, right, bottom, top };
  }
  return { xs: span(box.left, box.right, COLUMNS), ys: span(box.bottom, box.top, ROWS).reverse() };
}

/** It starts at a multiple of 3 where it can, so that the board does not slide at every step. */
function span(low: number, high: number, size: number): number[] {
  const start = Math.min(low, 3 * Math.ceil(Math.max(0, high - size + 1) / 3));
  return Array.from({ length: size }, (_, index) => start + index);
}
