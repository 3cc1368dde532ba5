// Where there are too many teams to try: some founders, and then generations of small changes to the leaders.
import type { Random } from "@war/core";
import { keyOf, type Team } from "../teams/team.ts";

export interface Breeding {
  /** Makes a founder. It is told how many it has made before. */
  readonly found: (made: number) => Team;
  readonly mutate: (team: Team) => Team;
  /** The best teams so far, the best first. */
  readonly leaders: () => readonly { readonly team: Team }[];
  /** About how many generations follow the founders. */
  readonly generations: number;
}

/** The share of the teams that are founders, if any generation follows. */
const FOUNDERS = 0.4;
/** A generation ends short once it has made this many teams for each that it wants, since few new ones can be left. */
const TRIES_PER_TEAM = 4;

/**
 * Gives up to `count` different teams, a generation at a time. The caller plays each generation before it takes the next,
 * and ranks the teams as it likes. They are made only as they are read.
 */
export function* breed(
  { found, mutate, leaders, generations }: Breeding,
  count: number,
  random: Random,
): Generator<Iterable<Team>> {
  const seen = new Set(leaders().map(({ team }) => keyOf(team)));
  function* generation(share: number, make: (made: number) => Team): Generator<Team> {
    const end = Math.min(count, seen.size + Math.ceil(share * count));
    for (let made = 0, tries = TRIES_PER_TEAM * (end - seen.size); made < tries && seen.size < end; made++) {
      const team = make(made);
      if (seen.size < seen.add(keyOf(team)).size) yield team;
    }
  }
  yield generation(generations > 0 ? FOUNDERS : 1, found);
  for (let before = 0; generations > 0 && before < seen.size && seen.size < count;) {
    before = seen.size;
    const parents = leaders();
    yield generation((1 - FOUNDERS) / generations, () => mutate(parentAmong(parents, random)));
  }
}

/** One of a ranking's teams, the earlier the likelier. */
export function parentAmong(ranking: readonly { readonly team: Team }[], random: Random): Team {
  return ranking[Math.min(random.int(ranking.length), random.int(ranking.length))]?.team ?? [];
}
