// Looks for teams that beat a mix.
import type { Random } from "@war/core";
import { membersOf, teamFrom } from "../teams/draft.ts";
import { Mutator } from "../teams/mutate.ts";
import type { TeamRules } from "../teams/rules.ts";
import type { TeamSpace } from "../teams/space.ts";
import { breed, type Breeding } from "./breed.ts";
import type { Search } from "./duels.ts";
import { pickRates, type Choice, type Contender } from "./pool.ts";
import { BATTLES_PER_OPPONENT, race, type Course } from "./race.ts";

/** What a search for replies is after, and about how many battles it may play. */
export interface Hunt extends Omit<Course, "opponents"> {
  readonly mix: readonly Choice[];
  readonly battles: number;
  /** Without it, every legal team is tried, however few the battles. */
  readonly found: Breeding["found"] | undefined;
  readonly generations?: number;
}

/** How many opponents a new team meets at first. */
const OPPONENTS = 4;
/** The leaders race again in each, so more would cost too much. */
const GENERATIONS = 2;
/** Added to each pick rate, so that an animal which is never picked is not always the one chosen. */
const PICK_FLOOR = 0.1;

/** The best replies to a mix, the best first: of all the legal teams if the battles allow, and else of those that it breeds. */
export function* bestReplies(space: TeamSpace, hunt: Hunt, random: Random): Search<Contender[]> {
  const { mix, battles, found, generations = GENERATIONS } = hunt;
  const firstDuels = battles / BATTLES_PER_OPPONENT;
  if (!found || OPPONENTS * space.size <= firstDuels)
    return yield* race(space.teams(), mix, { ...hunt, opponents: Math.ceil(firstDuels / space.size) }, random);

  let best: Contender[] = [];
  const { mutate } = new Mutator(space.rules, random);
  const breeding = { found, mutate, leaders: () => best, generations };
  for (const teams of breed(breeding, Math.ceil(firstDuels / OPPONENTS), random))
    best = yield* race([...best.map(({ team }) => team), ...teams], mix, { ...hunt, opponents: OPPONENTS }, random);
  return best;
}

/**
 * Founders of a few animals, mostly those that a mix neglects. Mutants of its own teams never reach a team whose animals are
 * good only together, since every step towards it is a step down.
 */
export function strangersTo(mix: readonly Choice[], rules: TeamRules, random: Random): Breeding["found"] {
  const picks = pickRates(mix, rules.caps.length);
  const few = membersOf(rules)
    .map((animal) => ({ animal, lot: random.int(1000) * ((picks[animal] ?? 0) + PICK_FLOOR) }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, rules.teamSize + 1)
    .map(({ animal }) => animal);
  return () => teamFrom(few, rules, random);
}
