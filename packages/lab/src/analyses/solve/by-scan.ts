import { Random } from "@war/core";
import { audited } from "../../job/audited.ts";
import type { Job } from "../../job/job.ts";
import { checkDuration } from "../../job/pace.ts";
import { pack } from "../../teams/lineups.ts";
import type { Choice } from "../../search/pool.ts";
import { type Team, compareTeams } from "../../teams/team.ts";
import type { Finding } from "./answer.ts";
import { equilibrium } from "./linear-program.ts";
import { CACHE_BYTES, columnsTask, Scanner } from "./scan.ts";

interface Candidate {
  readonly mix: readonly Choice[];
  readonly exploitability: number;
  readonly reply: Team;
}

// Above the solver's own tolerance, and far below any real gain.
const TOLERANCE = 1e-6;

/** About how many battles a scan plays. A team meets each opponent once if all results can be kept, and else in every round. */
export function scanBattles({ space: { size } }: Job, maxRounds: number): number {
  return 2 * size * Math.min(300 * size <= CACHE_BYTES ? 100 : 2000, maxRounds ** 2, size);
}

/** Plays every legal team against each strategy, once. It gives up if dice show, since one roll would be no result. */
export async function solveByScan(job: Job, maxRounds: number): Promise<Finding | undefined> {
  await checkDuration(
    job,
    scanBattles(job, maxRounds),
    (nameOf) => `${nameOf("ban")}, ${nameOf("maxCopies")} or ${nameOf("maxRounds")}`,
  );
  const scanner = new Scanner(job);
  const teams: Team[] = [];
  let newcomers: Team[] = job.space.drawTeams(new Random(job.scope.seed), 1);
  let payoffs: number[][] = [];
  let best: Candidate | undefined;
  let rounds = 0;
  const search = async (): Promise<void> => {
    do {
      job.progress.stage = `round ${rounds + 1}${best ? `, exploitability ${best.exploitability.toFixed(4)}` : ""}`;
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
    } while (newcomers.length > 0 && rounds < maxRounds && !job.hasDice);
    if (!job.hasDice && best.exploitability === 0 && best.mix.length > 1)
      best = (await findUnbeatable(scanner, best)) ?? best;
  };
  await job.untilStopped(
    () => audited(job, search),
    () => best !== undefined,
  );
  if (job.hasDice || !best) return undefined;
  const { exploitability } = best;
  return {
    method: "scan",
    ...best,
    low: exploitability,
    high: exploitability,
    converged: exploitability === 0,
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
  await job.run(columnsTask, [{ teams: pack(teams, job.scope.teamSize), opponents: newcomers }], ({ columns }) => {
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
