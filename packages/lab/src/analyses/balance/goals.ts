import { Random, type Patch } from "@war/core";
import type { Job } from "../../job/job.ts";
import { OptionError } from "../../option-error.ts";
import { checkBetween } from "../../options.ts";
import type { Simulator } from "../../simulator.ts";
import type { SolveAnswer } from "../solve/answer.ts";
import type { BalanceOptions, Goal } from "./answer.ts";

const MAX_DRAWS = 0.05;
const LENGTH_LEEWAY = 0.25;
// Room for the rounding of a linear program.
const TOLERANCE = 1e-9;

/** What the goals ask of the equilibrium. */
export interface Targets {
  readonly minPick: number;
  readonly maxTeam: number;
}

/** How battles between random teams go. */
export interface Tempo {
  /** Their share of draws, and their mean number of turns. */
  readonly draws: number;
  readonly length: number;
}

/** Reads the targets, and refuses those that no numbers could meet. */
export function targetsOf(job: Job, options: BalanceOptions, turnsCosts: boolean): Targets {
  const { names, caps, teamSize } = job.scope;
  const animals = names.filter((_, animal) => caps[animal]);
  const minPick =
    options.minPick === 0 ? 0 : checkBetween("minPick", options.minPick ?? Math.min(0.1, 1 / animals.length), 0, 1);
  const maxTeam = checkBetween("maxTeam", options.maxTeam ?? 0.15, 0, 1);
  const bound = (limit: number, round: (value: number) => number): number => round(1000 * limit) / 1000;
  if (minPick * animals.length > teamSize + TOLERANCE) {
    const cause = `a team holds at most ${teamSize} of the ${animals.length} animals`;
    const most = bound(teamSize / animals.length, Math.floor);
    throw new OptionError(
      "invalid-argument",
      (nameOf) => `No game can meet this goal: ${cause}, so ${nameOf("minPick")} can be at most ${most}.`,
    );
  }
  // Other costs make other teams legal, so then only a search can tell.
  if (turnsCosts) return { minPick, maxTeam };
  if (minPick > 0 && !options.check) for (const name of animals) job.member(name);
  if (maxTeam * job.space.size < 1 - TOLERANCE) {
    const cause = `only ${job.space.size} teams are legal`;
    const least = bound(1 / job.space.size, Math.ceil);
    throw new OptionError(
      "invalid-argument",
      (nameOf) => `No game can meet this goal: ${cause}, so ${nameOf("maxTeam")} must be at least ${least}.`,
    );
  }
  return { minPick, maxTeam };
}

/** The line-ups and dice follow from the job's seed alone, so that two patches are compared on the same battles. */
export function tempoTask(simulator: Simulator, { battles }: { battles: number }): { battles: number; tempo: Tempo } {
  const { space, scope } = simulator;
  const lineups = Uint8Array.from(space.drawTeams(new Random(scope.seed, 1), 2 * battles).flat());
  const results = simulator.results(lineups);
  const draws = results.filter(({ winner }) => winner === null).length / battles;
  return { battles, tempo: { draws, length: results.reduce((sum, { turns }) => sum + turns, 0) / battles } };
}

export async function measureTempo(job: Job, patch: Patch, battles: number): Promise<Tempo> {
  let found: Tempo = { draws: 0, length: 0 };
  await job.run(tempoTask, [{ patch, battles }], ({ tempo }) => (found = tempo));
  return found;
}

export function tempoGoals(now: Tempo, before: Tempo, leeway = LENGTH_LEEWAY): Goal[] {
  return [
    goal("draws", now.draws, 0, Math.max(MAX_DRAWS, before.draws)),
    goal("length", now.length, (1 - leeway) * before.length, (1 + leeway) * before.length),
  ];
}

export function equilibriumGoals({ picks, strategy: [top] }: SolveAnswer, { minPick, maxTeam }: Targets): Goal[] {
  return [
    ...picks.map(({ name, rate }) => ({ ...goal("pick", rate, minPick, 1), subject: name })),
    { ...goal("team", top?.probability ?? 1, 0, maxTeam), subject: top?.team.join(", ") ?? "" },
  ];
}

/** How far some goals are from being met. Each counts by the share of its limit that it misses by, at most 1. */
export function distance(goals: readonly Goal[]): number {
  const miss = ({ value, min, max }: Goal): number => (value < min ? 1 - value / min : 1 - max / value);
  return goals.reduce((sum, each) => sum + (each.met ? 0 : miss(each)), 0);
}

function goal(kind: Goal["kind"], value: number, min: number, max: number): Goal {
  return { kind, value, min, max, met: value >= min - TOLERANCE && value <= max + TOLERANCE };
}
