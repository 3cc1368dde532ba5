// A quick look at the equilibrium under one patch. It starts from the teams that were good under a similar patch, so it
// needs a hundredth of the battles that `solve` does.
import { Random } from "@war/core";
import { runHere, type Search } from "../../search/duels.ts";
import { leaders, pickRates, Pool, type Choice } from "../../search/pool.ts";
import { mutants, race } from "../../search/replies.ts";
import type { Simulator } from "../../simulator.ts";
import { Mutator, type Team } from "../../teams/mutate.ts";
import { tempoTask, type Tempo } from "./goals.ts";

export interface Trial {
  readonly teams: readonly Team[];
  /** Tells its random numbers from those of the job's other trials. */
  readonly number: number;
  /** About how many battles each round may cost. */
  readonly effort: number;
  /** It ends after this many rounds, or once no reply gains more than `tolerance`. */
  readonly rounds: number;
  readonly tolerance: number;
  readonly hasDice: boolean;
}

/** What a trial saw. The lists are by animal. */
export interface Reading {
  readonly mix: readonly Choice[];
  readonly picks: readonly number[];
  /** How much the best team with each animal loses against the mix. It shows how far an unpicked one is from a place. */
  readonly gaps: readonly number[];
  readonly reply: Team;
  readonly exploitability: number;
  /** The teams to start the next trial from. */
  readonly teams: readonly Team[];
  readonly tempo: Tempo;
}

export const TEMPO_BATTLES = 400;
// The streams below this are the job's own.
const FIRST_STREAM = 16;

/** There is no reading if the patch's costs leave no team legal. */
export function trialTask(simulator: Simulator, trial: Trial): { battles: number; reading: Reading | undefined } {
  if (simulator.space.size === 0) return { battles: 0, reading: undefined };
  const random = new Random(simulator.scope.seed, FIRST_STREAM + trial.number);
  const { battles, result } = runHere(simulator, explore(simulator, trial, random), random.int(2 ** 30));
  const { tempo } = tempoTask(simulator, { battles: TEMPO_BATTLES });
  return { battles: battles + TEMPO_BATTLES, reading: { ...result, tempo } };
}

function* explore({ space, scope }: Simulator, trial: Trial, random: Random): Search<Omit<Reading, "tempo">> {
  const { effort, hasDice } = trial;
  const size = Math.ceil(0.8 * Math.sqrt(effort));
  const course = { opponents: 8, finalists: Math.ceil(size / 6), perAnimal: 1, hasDice };
  const mutator = new Mutator(space.rules, random);
  const pool = new Pool();
  let teams = [
    ...trial.teams.map((team) => mutator.mend(team)),
    ...space.drawTeams(random, Math.max(0, size - trial.teams.length)),
  ];
  for (let round = 1; ; round++) {
    yield* pool.become(teams);
    if (hasDice) yield* pool.deepen(effort / 4);
    const { mix, ranking } = pool.solve(120);
    const kept = leaders(ranking, size, 3).map(({ team }) => team);
    const replies = yield* race(mutants(kept, effort / 32, mutator, random), mix, course, random);
    teams = [...kept, ...replies.map(({ team }) => team)];
    const { team: reply = [], gain = 0 } = replies[0] ?? {};
    if (round < trial.rounds && gain > 2 * trial.tolerance) continue;

    const gaps = scope.names.map(() => 1);
    for (const { team, gain } of [...ranking, ...replies])
      for (const animal of team) gaps[animal] = Math.max(0, Math.min(gaps[animal] ?? 1, -gain));
    const picks = pickRates(mix, scope.names.length);
    const next = [...kept, ...replies.filter(({ gain }) => gain > 0).map(({ team }) => team)];
    return { mix, picks, gaps, reply, exploitability: Math.max(0, gain / 2), teams: next };
  }
}
