import { patchOf, type Knob } from "../../game/knobs.ts";
import { differences } from "../../game/notes.ts";
import { Allowance } from "../../job/allowance.ts";
import type { Job } from "../../job/job.ts";
import { checkDuration } from "../../job/pace.ts";
import type { BalanceAnswer, BalanceOptions } from "./answer.ts";
import { Balancer } from "./balancer.ts";
import { findFragile } from "./fragile.ts";
import { distance, gaugesOf } from "./gauges.ts";
import { judgeOf, type Judge } from "./judge.ts";
import { changesOf, knobsOf, sizeOf, type Setting } from "./settings.ts";

type Candidate = Awaited<ReturnType<Judge["examine"]>> & { readonly setting: Setting };

// With no limit, in usual checks: a whole balancing; a check while it is undecided, and once it is missed; fragile numbers.
const [BALANCING, LONGEST_CHECK, MISSED_CHECK, FRAGILE] = [14, 3, 0.45, 0.6];
/** The shares of a balancing's battles that are kept for its last check, and for taking changes back before that. */
const [FOR_A_CHECK, FOR_TAKING_BACK] = [0.25, 0.1];
/** A small game is started again from its own numbers at most so often. */
const STARTS = 4;

export async function balance(job: Job, options: BalanceOptions): Promise<BalanceAnswer> {
  const { registry } = job;
  const judge = judgeOf(job, options);
  const { knobs, start, named } = knobsOf(registry, options);
  if (!options.check && options.minPick !== 0 && !knobs.some(({ trait, key }) => !trait && key === "cost"))
    for (const [animal, name] of job.scope.names.entries()) if (job.scope.caps[animal]) job.member(name);
  const allowance = await new Allowance(
    job,
    options,
    judge.usual * (options.check ? LONGEST_CHECK : BALANCING),
  ).start();
  if (Number.isFinite(allowance.battles))
    await checkDuration(job, allowance.battles, (nameOf) => `a smaller ${nameOf("battles")}`);
  const left = (kept = 0): number => {
    if (Number.isFinite(allowance.left)) job.progress.expect(allowance.left);
    return allowance.left - (kept && kept * allowance.total);
  };
  const inFull = allowance.isUsual ? MISSED_CHECK * judge.usual : Infinity;
  let number = 0;
  const examine = async (setting: Setting, isLast: boolean): Promise<Candidate> => {
    const end = job.battles + (isLast ? Infinity : LONGEST_CHECK * judge.usual);
    const plan = { patch: patchOf(knobs, setting), number: number++, battlesIfMissed: isLast ? inFull : 0 };
    return { ...(await judge.examine({ ...plan, left: () => Math.min(left(), end - job.battles) })), setting };
  };

  job.progress.stage = "measuring the game";
  const before = await examine(
    knobs.map(({ value }) => value),
    options.check ?? false,
  );
  const balancer = new Balancer(job, knobs, start);
  let best = before;
  await job.untilStopped(async () => {
    if (options.check || before.verdict === "met") return;
    const forRounds = (): number => left(FOR_A_CHECK + FOR_TAKING_BACK);
    let last = changesOf(knobs, start).length > 0 ? (best = await examine(start, false)) : before;
    while (last.verdict !== "met" && last.isMeasured && forRounds() > 0) {
      // A thorough measure falls short only in a dead end. No change is made twice, so a fresh start goes another way.
      const isStuck = last !== before && last.measure.isThorough;
      if (isStuck && (number > STARTS || balancer.history.unmendable.size > 0)) return;
      if (isStuck) balancer.startAgain(start);
      await balancer.mend(last.measure, last.goals, forRounds, () => left(FOR_A_CHECK));
      if (balancer.setting.every((value, at) => value === last.setting[at])) return;
      job.progress.stage = "checking the patch";
      last = await examine(balancer.setting, forRounds() <= 0);
      // An unmendable card must be as it was, so an earlier patch will no longer do.
      if (isNearer(last, best) || balancer.history.unmendable.size > 0) best = last;
    }
  });
  // The rounds since the last examination are work to carry on from, though nothing can be said of their patch.
  const isAhead = changesOf(knobs, balancer.setting).length > 0 && balancer.setting !== best.setting;
  if (job.signal?.aborted && isAhead && best.verdict !== "met" && !options.check)
    best = await examine(balancer.setting, true);

  const { setting, picks, lineups, goals, verdict } = best;
  const changed = [...knobs.keys()].filter(
    (at) => setting[at] !== (knobs[at] as Knob).value || (options.check && named.includes(at)),
  );
  const end = allowance.isUsual ? job.battles + FRAGILE * judge.usual : Infinity;
  const fragility = await findFragile(
    job,
    verdict === "met" ? best.measure : undefined,
    { knobs, setting, changed },
    () => Math.min(left(), end - job.battles),
  );
  const [patch, changes] = [patchOf(knobs, setting), changesOf(knobs, setting)];
  const { animals, items } = registry.clone().patch(patch);
  const notes = [...animals, ...items]
    .filter(({ name }) => name in patch)
    .map(({ name, Class }) => `${name}: ${differences(registry.card(name).Class, Class).join(", ")}`);
  const unmendable = [...balancer.history.unmendable].filter((card) =>
    goals.some(({ subject, met }) => subject === card && !met),
  );
  return {
    ...job.answer(best.exact),
    ...{ verdict, met: verdict === "met", goals, patch, changes, notes, size: sizeOf(changes), unmendable },
    before: { picks: before.picks, lineups: before.lineups, goals: before.goals },
    after: { picks, lineups },
    ...fragility,
  };
}

function isNearer(one: Candidate, other: Candidate): boolean {
  const [a, b] = [one, other].map(({ verdict, goals }) => (verdict === "met" ? -1 : distance(gaugesOf(goals), 0))) as [
    number,
    number,
  ];
  return a < b;
}
