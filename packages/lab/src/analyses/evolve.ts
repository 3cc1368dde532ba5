// Where there are too many teams to try: some at random, and then generations of small changes to the leaders.
import type { Random } from "@war/core";
import type { Team } from "../teams/team.ts";
import type { Leaderboard } from "./challenge.ts";

interface Breeding {
  readonly draw: () => Team;
  readonly mutate: (team: Team) => Team;
}

/** The shares of the teams that are drawn at random, and that each later generation has. */
const [FIRST_GENERATION, GENERATION] = [0.25, 0.05];
const TRIES_PER_TEAM = 4;

/** Plays up to `count` different teams. */
export async function evolve(
  board: Leaderboard,
  { draw, mutate }: Breeding,
  count: number,
  random: Random,
): Promise<void> {
  const seen = new Set(board.leaders.map(({ team }) => team.join()));
  // Teams are made only as threads come free, from the leaders as they stood when the generation began.
  function* generation(share: number, make: () => Team): Generator<Team[]> {
    const end = Math.min(count, seen.size + Math.ceil(share * count));
    const [chunk, size] = [[] as Team[], board.chunk];
    for (let tries = TRIES_PER_TEAM * (end - seen.size); tries > 0 && seen.size < end; tries--) {
      const team = make();
      if (seen.size < seen.add(team.join()).size) chunk.push(team);
      if (chunk.length === size) yield chunk.splice(0);
    }
    if (chunk.length > 0) yield chunk;
  }
  await board.play(generation(FIRST_GENERATION, draw));
  for (let before = 0; before < seen.size && seen.size < count;) {
    before = seen.size;
    const parents = board.leaders;
    const parent = (): Team => parents[Math.min(random.int(parents.length), random.int(parents.length))]?.team ?? [];
    await board.play(generation(GENERATION, () => mutate(parent())));
  }
}

/** `count` of the items, each as likely as any other. */
export function sampleOf<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  let wanted = count;
  return items.filter((_, index) => random.int(items.length - index) < wanted && wanted-- > 0);
}
