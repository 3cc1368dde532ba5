import { Random } from "@war/core";
import type { Job } from "../job.ts";
import { checkWhole, type Answer, type LabOptions } from "../options.ts";
import { compareTeams } from "../teams/space.ts";
import { equilibrium } from "./linear-program.ts";
import { Scanner, type Team } from "./scan.ts";

/** What {@link Lab.solve} takes. */
export interface SolveOptions extends LabOptions {
  /** Stop after this many rounds, with the best strategy so far. */
  readonly maxRounds?: number | undefined;
  /** @deprecated The solver is part of the package, so this has no effect. */
  readonly highsUrl?: string | undefined;
}

/** One team of a strategy. */
export interface StrategyTeam {
  /** Its animals, by position. */
  readonly team: readonly string[];
  /** How often to pick it. */
  readonly probability: number;
}

/** How to pick a team when the opponent picks unseen and a coin decides the seats. */
export interface SolveAnswer extends Answer {
  /** The teams to pick, likeliest first. */
  readonly strategy: readonly StrategyTeam[];
  /** How much more than a half the best reply scores, measured by playing every legal team. 0 proves an equilibrium. */
  readonly exploitability: number;
  /** That best reply. */
  readonly bestReply: readonly string[];
  /** False if the job was stopped early. */
  readonly converged: boolean;
  /** Whether the strategy is one team, against which no team scores more than a half. */
  readonly unbeatable: boolean;
  /** How many linear programs were solved. */
  readonly rounds: number;
}

interface Candidate {
  readonly mix: readonly { readonly team: Team; readonly probability: number }[];
  readonly exploitability: number;
  readonly reply: Team;
}

// Above the solver's own tolerance, and far below any real gain.
const TOLERANCE = 1e-6;
// For the estimate of a job's size: about how many times every team meets one opponent.
const TYPICAL_SCANS = 2000;

/** Double oracle: solve the game among a few teams, add the best replies to that solution, and repeat. */
export async function solve(job: Job, options: SolveOptions): Promise<SolveAnswer> {
  const maxRounds = checkWhole("maxRounds", options.maxRounds ?? Number.MAX_SAFE_INTEGER, 1);
  job.budget(
    2 * job.space.size * Math.min(TYPICAL_SCANS, maxRounds ** 2, job.space.size),
    (nameOf) => `${nameOf("ban")}, ${nameOf("maxCopies")} or ${nameOf("maxRounds")}`,
  );
  const scanner = new Scanner(job);
  const opening = new Uint8Array(job.scope.teamSize);
  job.space.draw(new Random(job.scope.seed), opening, 0);

  const teams: Team[] = [];
  let newcomers: Team[] = [Array.from(opening)];
  let payoffs: number[][] = [];
  let best: Candidate | undefined;
  let rounds = 0;
  const search = async (): Promise<void> => {
    do {
      job.stage = `round ${rounds + 1}${best ? `, exploitability ${best.exploitability.toFixed(4)}` : ""}`;
      teams.push(...newcomers);
      payoffs = await extend(job, payoffs, teams, newcomers);
      const weights = await equilibrium(payoffs);
      const mix = teams
        .map((team, index) => ({ team, probability: weights[index] ?? 0 }))
        .filter(({ probability }) => probability > 0);
      const { candidate, replies } = await challenge(scanner, mix);
      rounds++;
      if (!best || candidate.exploitability < best.exploitability) best = candidate;
      newcomers = replies.filter((reply) => !teams.some((team) => compareTeams(team, reply) === 0));
    } while (newcomers.length > 0 && rounds < maxRounds);
    if (best.exploitability === 0 && best.mix.length > 1) best = (await findUnbeatable(scanner, best)) ?? best;
  };
  try {
    await job.audited(search);
  } catch (error) {
    if (!job.signal?.aborted) throw error;
  }
  if (!best) throw job.signal?.reason;

  const { mix, exploitability, reply } = best;
  const strategy = [...mix].sort((a, b) => b.probability - a.probability || compareTeams(a.team, b.team));
  return {
    ...job.answer(true),
    strategy: strategy.map(({ team, probability }) => ({ team: job.namesOf(team), probability })),
    exploitability,
    bestReply: job.namesOf(reply),
    converged: exploitability === 0,
    unbeatable: exploitability === 0 && mix.length === 1,
    rounds,
  };
}

/** The payoffs among `teams`, given those among all but the `newcomers` at its end. */
async function extend(
  job: Job,
  payoffs: number[][],
  teams: readonly Team[],
  newcomers: readonly Team[],
): Promise<number[][]> {
  let gains: number[][] = [];
  await job.run("columns", [{ teams: Uint8Array.from(teams.flat()), opponents: newcomers }], ({ columns }) => {
    gains = columns.map((column) => Array.from(column, (points) => 2 - points));
  });
  return [...payoffs.map((row, index) => [...row, ...gains.map((gain) => -(gain[index] ?? 0))]), ...gains];
}

async function challenge(scanner: Scanner, mix: Candidate["mix"]): Promise<{ candidate: Candidate; replies: Team[] }> {
  const { responses } = await scanner.scan(mix);
  const replies = responses.filter(({ score }) => score > 0.5 + TOLERANCE).map(({ team }) => team);
  const { team: reply = [], score = 0.5 } = responses[0] ?? {};
  return { candidate: { mix, reply, exploitability: replies.length > 0 ? score - 0.5 : 0 }, replies };
}

/** A mixed equilibrium can hide a pure one. Each team that fails as one leaves a witness that rules out more. */
async function findUnbeatable(scanner: Scanner, { mix }: Candidate): Promise<Candidate | undefined> {
  for (const witnesses = [...mix]; ;) {
    const { unbeaten } = await scanner.scan(witnesses);
    if (!unbeaten) return undefined;
    const { candidate } = await challenge(scanner, [{ team: unbeaten, probability: 1 }]);
    if (candidate.exploitability === 0) return candidate;
    witnesses.push({ team: candidate.reply, probability: 1 });
  }
}
