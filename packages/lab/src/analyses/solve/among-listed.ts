// Among teams that were given, nothing is searched for: some of them all play each other.
import { formatSlot } from "@war/core";
import { Field } from "../../field/field.ts";
import { Matrix } from "../../field/matrix.ts";
import { picksOf, skillOf } from "../../field/measure.ts";
import { intervalOf } from "../../field/rates.ts";
import { ROUGH, scoresAgainst, solveMatrix, solveWithDice } from "../../field/shares.ts";
import { Allowance } from "../../job/allowance.ts";
import type { Job } from "../../job/job.ts";
import { OptionError } from "../../options/option-error.ts";
import { SEEDS } from "../../search/duels.ts";
import type { TeamList } from "../../teams/list.ts";
import { distinct, type Team } from "../../teams/team.ts";
import type { SolveAnswer, SolveOptions } from "./answer.ts";
import { equilibrium } from "./linear-program.ts";

const MOST_TEAMS = 200;
const DEFAULT_BATTLES = 1_000_000;

/** @param precision - With dice, it plays until every pick rate is known so well. */
export async function solveListed(
  job: Job,
  list: TeamList,
  options: SolveOptions,
  precision: number,
): Promise<SolveAnswer> {
  const idle = (["method", "maxRounds"] as const).find((name) => options[name] !== undefined);
  if (idle)
    throw new OptionError(
      "invalid-argument",
      (nameOf) => `With ${nameOf("teams")} nothing is searched for, so leave out ${nameOf(idle)}.`,
    );
  const field = new Field(job, skillOf(options));
  const allowance = await new Allowance(job, options, DEFAULT_BATTLES).start();
  const { round, teams: drawn } = list.drawFromLastRound(field.random, 20 * MOST_TEAMS);
  const teams = distinct(drawn).slice(0, Math.min(MOST_TEAMS, Math.sqrt(allowance.total / 10)));
  const matrix = new Matrix(teams);
  job.progress.expect(allowance.left);
  await matrix.play(
    job,
    matrix.cellsWith(() => true),
    1,
    field.random.int(SEEDS),
  );
  let solved = solveMatrix(job, matrix, field.skill, ROUGH);
  const rolled =
    matrix.dicey.size > 0 &&
    (await solveWithDice(
      field,
      matrix,
      () => allowance.left,
      ({ rates: { picks } }) => picks.every((share) => intervalOf(share).high - share.rate <= precision),
    ));
  solved = rolled || solved;

  const mix = await equilibrium(
    solved.scores.map((row) => Array.from(row, (score) => Math.round(1e4 * (score - 0.5)) / 1e4)),
  );
  const replies = scoresAgainst(solved.scores, Float64Array.from(mix));
  const wordsOf = (team: Team = []): string[] =>
    job.slots.decode(team).flatMap((slot) => (slot ? formatSlot(slot, job.registry) : []));
  const shareWith = (name: string): number =>
    teams.filter((team) => job.slots.animalsOf(team).includes(job.scope.names.indexOf(name))).length / teams.length;
  const { rounds, ...answer } = job.answer(false);
  return {
    ...{ ...answer, teams: teams.length, ...(round !== undefined && { round }) },
    ...{ method: "scan", exploitability: 0, low: 0, high: 0, converged: true, unbeatable: false, rounds: 1 },
    strategy: mix
      .flatMap((probability, at) => (probability > 0 ? { team: wordsOf(teams[at]), probability } : []))
      .sort((a, b) => b.probability - a.probability),
    bestReply: wordsOf(teams[replies.indexOf(Math.max(...replies))]),
    picks: picksOf(job, solved.rates)
      .picks.map((pick) => ({ ...pick, random: shareWith(pick.name) }))
      .filter(({ random }) => random > 0),
    lineups: [],
  };
}
