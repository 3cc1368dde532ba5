// Double oracle: solve the game among a few teams, add the best replies to that solution, and repeat.
import { battlesPerRound, Field } from "../../field/field.ts";
import { measure, picksOf, skillOf, fieldCheckBattles } from "../../field/measure.ts";
import { intervalOf, ratesOf, type Share } from "../../field/rates.ts";
import { Allowance } from "../../job/allowance.ts";
import type { Job } from "../../job/job.ts";
import { offKernelShare, workPerBattle } from "../../job/work.ts";
import { OptionError } from "../../options/option-error.ts";
import { checkWhole } from "../../options/checks.ts";
import { refuseLegalTeams } from "../../runs/trial.ts";
import { solveListed } from "./among-listed.ts";
import { answerOf, type SolveAnswer, type SolveOptions } from "./answer.ts";
import { scanBattles, solveByScan } from "./by-scan.ts";
import { solveBySearch } from "./by-search.ts";

// The method and the usual allowance follow from these and the game, never from a timing, so that a seed has one answer.
/** In battles on the kernel: a few minutes of one core. */
const AFFORDABLE_SCAN = 2.4e9;
/** With dice, a scan samples every team in every round. */
const MOST_TEAMS_TO_SAMPLE = 4096;

/** The share of a limit that goes to the pick rates, unless that is too few for the walks to start. */
const FOR_PICKS = 0.5;
/** With no limit, they are measured until every interval reaches no further than this from its rate. */
const PRECISION = 0.015;

export async function solve(job: Job, options: SolveOptions): Promise<SolveAnswer> {
  refuseLegalTeams(job);
  if (job.list) return solveListed(job, job.list, options, PRECISION);
  const field = new Field(job, skillOf(options));
  const allowance = await new Allowance(job, options, fieldCheckBattles(job) / 2).start();
  const isShared = !allowance.isDefault && FOR_PICKS * allowance.total >= 2 * battlesPerRound(field.skill);
  const equilibrium = await findEquilibrium(job, options, isShared ? 1 - FOR_PICKS : 1);

  job.progress.stage = "measuring pick rates";
  const end = job.battles + allowance.battles;
  const left = (): number => {
    const count = allowance.isDefault ? end - job.battles : allowance.left;
    job.progress.expect(count);
    return count;
  };
  const isPrecise = (share: Share): boolean => intervalOf(share).high - intervalOf(share).low <= 2 * PRECISION;
  await job.untilStopped(() => measure(field, left, ({ picks }) => allowance.isDefault && picks.every(isPrecise)));
  const { stopped, ...totals } = job.answer(false);
  return { ...equilibrium, battles: totals.battles, ...(stopped && { stopped }), ...picksOf(job, ratesOf(field)) };
}

/** @param share - Of the options' limit. */
async function findEquilibrium(job: Job, options: SolveOptions, share: number): Promise<ReturnType<typeof answerOf>> {
  const maxRounds = checkWhole("maxRounds", options.maxRounds ?? Number.MAX_SAFE_INTEGER, 1);
  const allowance = new Allowance(job, options, defaultBattles(job), share);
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
  const plan = { allowance, seconds: options.seconds && share * options.seconds, maxRounds, triesEveryTeam };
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
function defaultBattles(job: Job): number {
  return Math.min(offKernelShare(job) > 0 ? 1.5e6 : 8e6, 60_000 + 600 * job.space.size);
}
