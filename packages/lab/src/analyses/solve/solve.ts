// Double oracle: solve the game among a few teams, add the best replies to that solution, and repeat.
import { Allowance } from "../../job/allowance.ts";
import type { Job } from "../../job/job.ts";
import { secondsPerBattle } from "../../job/pace.ts";
import { slowShare, workPerBattle } from "../../job/work.ts";
import { OptionError } from "../../option-error.ts";
import { checkWhole } from "../../options.ts";
import { answerOf, type SolveAnswer, type SolveOptions } from "./answer.ts";
import { scanBattles, solveByScan } from "./by-scan.ts";
import { solveBySearch } from "./by-search.ts";

// The method and the usual allowance follow from these and the game, never from a timing, so that a seed has one answer.
/** In battles on the kernel: a few minutes of one core. */
const AFFORDABLE_SCAN = 2.4e9;
/** With dice, a scan samples every team in every round. */
const MOST_TEAMS_TO_SAMPLE = 4096;

export async function solve(job: Job, options: SolveOptions): Promise<SolveAnswer> {
  const maxRounds = checkWhole("maxRounds", options.maxRounds ?? Number.MAX_SAFE_INTEGER, 1);
  // The clock starts once a thread has loaded the plugins, which would otherwise take most of a short allowance.
  if (options.seconds !== undefined) await secondsPerBattle(job, 0);
  const allowance = new Allowance(job, options, usualBattles(job));
  const method = chooseMethod(job, options, maxRounds);
  if (method === "scan") {
    const proof = await solveByScan(job, maxRounds);
    if (proof) return answerOf(job, proof, true);
  }
  const triesEveryTeam = method === "scan" && job.space.size <= MOST_TEAMS_TO_SAMPLE;
  if (options.method === "scan" && !triesEveryTeam) {
    const [most, size] = [MOST_TEAMS_TO_SAMPLE, job.space.size].map((count) => count.toLocaleString("en"));
    throw new OptionError(
      "too-large",
      (nameOf) =>
        `With dice, a scan takes at most ${most} teams, not ${size}. Shrink it with ${nameOf("ban")} or ${nameOf("maxCopies")}, or leave out ${nameOf("method")} to search.`,
    );
  }
  const plan = { allowance, seconds: options.seconds, maxRounds, triesEveryTeam };
  return answerOf(job, await solveBySearch(job, plan), false);
}

function chooseMethod(job: Job, options: SolveOptions, maxRounds: number): "scan" | "search" {
  const hasAllowance = options.battles !== undefined || options.seconds !== undefined;
  const method = options.method ?? (hasAllowance || !isScanAffordable(job, maxRounds) ? "search" : "scan");
  if (method === "scan" && hasAllowance) {
    throw new OptionError(
      "invalid-argument",
      (nameOf) => `A scan runs to its end, so it takes neither ${nameOf("battles")} nor ${nameOf("seconds")}.`,
    );
  }
  return method;
}

function isScanAffordable(job: Job, maxRounds = Infinity): boolean {
  return scanBattles(job, maxRounds) * workPerBattle(job) <= AFFORDABLE_SCAN;
}

/** A search's allowance when it is given none: about a minute on two cores, and less for a small game. */
function usualBattles(job: Job): number {
  return Math.min(slowShare(job) > 0 ? 1.5e6 : 8e6, 60_000 + 600 * job.space.size);
}

/** About how many battles `solve` plays when it is given no options. */
export function typicalBattles(job: Job): number {
  return isScanAffordable(job) && !job.hasDice ? scanBattles(job, Infinity) : usualBattles(job);
}
