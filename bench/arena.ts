import { Arena, Random, type Direction } from "@war/core";
import { Cavalry } from "@war/players";
import { row, target, timed } from "./measure.ts";

const MOVES = 100_000;
const CYCLES = 10;
const DIRECTIONS: readonly Direction[] = ["U", "D", "L", "R"];

/** Two armies, six cells apart on a square, so that each size has the same share of walks, merges and fights. */
function populate(count: number): Arena {
  const arena = new Arena({ capacity: count });
  const side = Math.sqrt(count);
  for (let index = 0; index < count; index++) {
    arena.addPlayer(
      new Cavalry(`P${index}`, index % 2 ? "North" : "South"),
      6 * (index % side),
      6 * Math.floor(index / side),
    );
  }
  return arena;
}

async function nsPerMove(count: number): Promise<number> {
  const random = new Random(1);
  const arenas = Array.from({ length: MOVES / CYCLES / count }, () => populate(count));
  const { seconds } = await timed(() => {
    for (const arena of arenas) while (arena.cycles < CYCLES) arena.move(random.pick(DIRECTIONS) ?? "U");
  });
  return (seconds * 1e9) / arenas.reduce((sum, { moves }) => sum + moves, 0);
}

export async function arena(): Promise<void> {
  console.log(`The Arena: about ${MOVES} random moves, with their fights, merges and rests`);
  let [few, many] = [Infinity, Infinity];
  for (let round = 0; round < 7; round++) {
    few = Math.min(few, await nsPerMove(100));
    many = Math.min(many, await nsPerMove(10_000));
  }
  row("100 players", `${few.toFixed(0)} ns`);
  row("10,000 players", `${many.toFixed(0)} ns`);
  target("cost of a move, 10,000 against 100", many / few, "×", { atMost: 2 });
}
