// Looks for replies that are nothing like the teams so far. Mutants never reach a team whose animals are good only
// together, since every step towards it is a step down.
import type { Random } from "@war/core";
import type { Mutator } from "../teams/mutate.ts";
import type { Team } from "../teams/team.ts";
import type { Search } from "./duels.ts";
import { pickRates, type Choice, type Contender } from "./pool.ts";
import { mutants, race } from "./replies.ts";

const GENERATIONS = 3;
const OPPONENTS = 4;
/** About how many battles a team costs over a race that starts with that many opponents. */
const BATTLES_PER_TEAM = 6 * OPPONENTS;
const FINALISTS = 4;
/** Added to each pick rate, so that an animal which is never picked is not always the one chosen. */
const PICK_FLOOR = 0.1;

/** Breeds replies to a mix from random teams of a few animals, mostly those that it neglects, in about `effort` battles. */
export function* scout(
  mix: readonly Choice[],
  effort: number,
  hasDice: boolean,
  mutator: Mutator,
  random: Random,
): Search<Contender[]> {
  const count = Math.floor(effort / GENERATIONS / BATTLES_PER_TEAM);
  if (count <= FINALISTS) return [];
  const course = { opponents: OPPONENTS, finalists: FINALISTS, hasDice };
  let best = yield* race(strangers(mix, count, mutator, random), mix, course, random);
  for (let generation = 1; generation < GENERATIONS; generation++) {
    const parents = best.map(({ team }) => team);
    best = yield* race([...parents, ...mutants(parents, count - FINALISTS, mutator, random)], mix, course, random);
  }
  return best;
}

function strangers(mix: readonly Choice[], count: number, mutator: Mutator, random: Random): Team[] {
  const size = Math.max(...mix.map(({ team }) => team.length));
  const picks = pickRates(mix, Math.max(...mutator.animals) + 1);
  const few = mutator.animals
    .map((animal) => ({ animal, lot: random.int(1000) * ((picks[animal] ?? 0) + PICK_FLOOR) }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, size + 1);
  return Array.from({ length: count }, () =>
    mutator.mend(Array.from({ length: size }, () => random.pick(few)?.animal ?? 0)),
  );
}
