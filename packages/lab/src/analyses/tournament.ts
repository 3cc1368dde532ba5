import { printable, Random, WarError, type NamedSlot } from "@war/core";
import { audited } from "../job/audited.ts";
import type { Job } from "../job/job.ts";
import { checkDuration } from "../job/pace.ts";
import { checkBetween } from "../options/checks.ts";
import type { Answer, LabOptions } from "../options/options.ts";
import { playDuels } from "../search/duels.ts";
import { addScore, around, noScores, varianceOfMean, type Scores } from "../math/statistics.ts";
import type { TeamSlots } from "../teams/slots.ts";
import type { Team } from "../teams/team.ts";
import type { Estimate } from "./sampling.ts";

/** A team of a tournament. */
export interface Entrant {
  /** What to call it. No two share one. */
  readonly name: string;
  /** Its slots. */
  readonly team: TeamSlots;
}

/** What {@link Lab.tournament} takes. */
export interface TournamentOptions extends Omit<LabOptions, "ban" | "maxCopies"> {
  /** The half-width that each standing's 95% interval must reach. The default is 0.01. */
  readonly precision?: number | undefined;
}

/** A team's mean score against the others, over both seats. With no dice, both ends of the interval equal it. */
export interface Standing extends Estimate {
  /** From 1. Only teams whose intervals lie wholly above rank higher, so teams that cannot be told apart share a rank. */
  readonly rank: number;
  /** Its name. */
  readonly name: string;
  /** Its slots. */
  readonly team: readonly NamedSlot[];
}

/** Every team against every other. */
export interface TournamentAnswer extends Answer {
  /** The best first. */
  readonly standings: readonly Standing[];
  /** The teams' names, in the order they were given. */
  readonly names: readonly string[];
  /** In that order: each row's score against each column. A team scores a half against itself. */
  readonly matrix: readonly (readonly number[])[];
}

interface Pairing {
  readonly row: number;
  readonly column: number;
  readonly scores: Scores;
  hasDice: boolean;
}

const MAX_TEAMS = 256;
const DUELS_PER_ROUND = 50;

export async function tournament(
  job: Job,
  entrants: readonly Entrant[],
  options: TournamentOptions,
): Promise<TournamentAnswer> {
  const precision = checkBetween("precision", options.precision ?? 0.01, 0, 0.5);
  const teams = readEntrants(job, entrants);
  const pairings = teams.flatMap((_, row) =>
    teams.slice(0, row).map((_, column): Pairing => ({ row, column, scores: noScores(), hasDice: false })),
  );
  const own = teams.map((_, team) => pairings.filter(({ row, column }) => row === team || column === team));
  const meanOf = (team: number, { row, scores }: Pairing): number =>
    Math.abs((row === team ? 0 : 1) - scores.sum / scores.count);
  const estimateOf = (team: number): Estimate => {
    const matches = own[team] ?? [];
    const score = matches.reduce((sum, each) => sum + meanOf(team, each), 0) / matches.length;
    const variance = matches.reduce((sum, { scores, hasDice }) => sum + (hasDice ? varianceOfMean(scores) : 0), 0);
    return { score, ...around(score, variance / matches.length ** 2) };
  };

  const firstSeed = new Random(job.scope.seed).int(2 ** 30);
  const play = async (some: readonly Pairing[], each: number): Promise<void> => {
    const duels = Array.from({ length: each }, () => some).flat();
    const sideOf = (side: "row" | "column"): Team[] => duels.map((pairing) => teams[pairing[side]] ?? []);
    const { gains, doubts } = await playDuels(job, [sideOf("row"), sideOf("column")], firstSeed + job.battles);
    duels.forEach((pairing, duel) => {
      addScore(pairing.scores, (1 + (gains[duel] ?? 0)) / 2);
      pairing.hasDice ||= doubts[duel] === 1;
    });
  };
  const members = [...new Set(job.slots.animalsOf(teams.flat()))];
  await checkDuration(job, 2 * pairings.length, () => "fewer teams", { teams });
  job.progress.expect(2 * pairings.length);
  await audited(job, () => play(pairings, 1), { present: members, isAlone: true });
  if (job.audit.unrepeatable.length > 0) for (const pairing of pairings) pairing.hasDice = true;
  await job.untilStopped(async () => {
    // Only pairs with dice play on, and only while one of the two has an interval that is too wide.
    for (let isFirst = true; ; isFirst = false) {
      const margins = teams
        .map((_, team) => estimateOf(team))
        .map(({ score, low, high }) => Math.max(score - low, high - score));
      const isVague = margins.map((margin) => margin > precision);
      const open = pairings.filter(
        ({ row, column, hasDice, scores }) => hasDice && (scores.count === 1 || isVague[row] || isVague[column]),
      );
      if (open.length === 0) return;
      const each = Math.max(DUELS_PER_ROUND, Math.ceil(1000 / open.length));
      // An interval narrows with the square root of the duels.
      const duelsLeft = ({ row, column, scores }: Pairing): number =>
        Math.max(each, scores.count * ((Math.max(margins[row] ?? 0, margins[column] ?? 0) / precision) ** 2 - 1));
      const battles = 2 * Math.ceil(open.reduce((sum, pairing) => sum + duelsLeft(pairing), 0));
      if (isFirst)
        await checkDuration(job, battles, (nameOf) => `fewer teams or a larger ${nameOf("precision")}`, { teams });
      job.progress.expect(battles);
      await play(open, each);
    }
  });

  const names = entrants.map(({ name }) => name);
  const answer = job.answer(true, members);
  const absent = new Set(job.scope.names.filter((_, animal) => !members.includes(animal)));
  return {
    ...answer,
    slowPath: answer.slowPath.filter(({ name }) => !absent.has(name)),
    standings: ranked(
      teams.map((team, index) => ({ name: names[index] ?? "", team: job.slots.decode(team), ...estimateOf(index) })),
    ),
    names,
    // A team's pairings are in the order of its opponents.
    matrix: own.map((matches, team) => matches.map((each) => meanOf(team, each)).toSpliced(team, 0, 0.5)),
  };
}

function ranked(teams: readonly Omit<Standing, "rank">[]): Standing[] {
  return teams
    .toSorted((a, b) => b.score - a.score)
    .map((team, place, all) => {
      // Those below it count too, so that no team ranks under one with a lower score.
      const reach = Math.max(...all.slice(place).map(({ high }) => high));
      return { ...team, rank: 1 + all.filter(({ low }) => low > reach).length };
    });
}

function readEntrants({ slots }: Job, entrants: readonly Entrant[]): Team[] {
  if (entrants.length < 2 || entrants.length > MAX_TEAMS)
    throw new WarError(
      "invalid-argument",
      `A tournament needs from 2 to ${MAX_TEAMS} teams, but has ${entrants.length}.`,
    );
  return entrants.map(({ name, team }, index) => {
    const place = printable(`The team ${JSON.stringify(name)}`);
    if (entrants.findIndex((other) => other.name === name) < index)
      throw new WarError("invalid-argument", `${place} is listed twice. Give each team a name of its own.`);
    try {
      return slots.encode(team);
    } catch (error) {
      if (error instanceof WarError) throw new WarError(error.code, `${place}: ${error.message}`, error);
      throw error;
    }
  });
}
