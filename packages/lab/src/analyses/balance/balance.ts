import { Allowance } from "../../job/allowance.ts";
import type { Job } from "../../job/job.ts";
import { checkDuration } from "../../job/pace.ts";
import { slowShare } from "../../job/work.ts";
import { patchOf } from "../../knobs.ts";
import { typicalBattles } from "../solve/solve.ts";
import type { BalanceAnswer, BalanceOptions, KnobChange } from "./answer.ts";
import { Balancer } from "./balancer.ts";
import { Examiner } from "./examiner.ts";
import { measureTempo, targetsOf } from "./goals.ts";
import { changesOf, chooseKnobs, notesOn, sizeOf } from "./settings.ts";

const DICE_PROBES = 100;

export async function balance(job: Job, options: BalanceOptions): Promise<BalanceAnswer> {
  const knobs = chooseKnobs(job.registry, options);
  const targets = targetsOf(
    job,
    options,
    knobs.some(({ key, trait }) => key === "cost" && !trait),
  );
  job.progress.stage = "measuring the game";
  // The budget depends on whether the game has dice, which only battles show.
  await measureTempo(job, {}, DICE_PROBES);
  const budget = new Allowance(job, options, usualBattles(job));
  if (Number.isFinite(budget.battles) && !options.check)
    await checkDuration(job, budget.battles, (nameOf) => `a smaller ${nameOf("battles")}`);
  const examiner = await Examiner.within(job, targets, options);
  const before = await examiner.examine({}, "measuring the game");
  const balancer = new Balancer(job, { knobs, targets, budget, examiner }, before);
  if (!before.met && !options.check) await job.untilStopped(() => balancer.run());

  const { setting, solution: after, goals, met } = balancer.outcome;
  const idOf = ({ animal }: KnobChange): number => job.registry.animal(animal).id;
  const changes = changesOf(knobs, setting).sort((a, b) => idOf(a) - idOf(b));
  const { solveBattles } = examiner;
  return {
    ...job.answer(after.exact),
    ...{ met, patch: patchOf(knobs, setting), changes, notes: notesOn(changes), size: sizeOf(changes) },
    ...{ before: before.solution, after, ...(solveBattles && { solveBattles }), goals },
  };
}

/** With no budget given: about a minute of two cores on the kernel, some minutes off it, and less for a small game. */
function usualBattles(job: Job): number {
  const forTrials = Math.min(slowShare(job) > 0 ? 7e6 : 1.2e8, 1e6 + 3000 * job.space.size);
  return forTrials + 4 * typicalBattles(job);
}
