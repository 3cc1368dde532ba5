import { patchOf } from "../../game/knobs.ts";
import { differences } from "../../game/notes.ts";
import { Allowance } from "../../job/allowance.ts";
import type { Job } from "../../job/job.ts";
import { checkDuration } from "../../job/pace.ts";
import type { Plan } from "../check/plan.ts";
import type { BalanceAnswer, BalanceOptions } from "./answer.ts";
import { findFragile } from "./fragile.ts";
import { LONGEST_CHECK, measureOf, type Reading } from "./measure.ts";
import { mend, type Reader } from "./mend.ts";
import { changesOf, knobsOf, sizeOf, type Setting } from "./settings.ts";

// With no limit, in checks: a whole balancing, a check once it is missed, and fragile numbers.
const [BALANCING, MISSED_CHECK, FRAGILE] = [16, 0.45, 0.7];
/** In checks, for one step of a fragile number. With less, a miss would seldom show. */
const [LEAST_STEP, LONGEST_STEP] = [0.05, 0.4];
/** Fragile numbers make a quick balancing only so much longer, though it always has time for a step or two. */
const AFTER_BALANCING = 0.15;

export async function balance(job: Job, options: BalanceOptions): Promise<BalanceAnswer> {
  const { registry } = job;
  const { knobs, start, named } = knobsOf(registry, options);
  const measure = measureOf(job, options);
  if (!options.check && options.minPick !== 0 && !knobs.some(({ trait, key }) => !trait && key === "cost"))
    for (const [animal, name] of job.scope.names.entries()) if (job.scope.caps[animal]) job.member(name);
  const [longest, whole] = [LONGEST_CHECK * measure.check, BALANCING * measure.check];
  const allowance = await new Allowance(job, options, options.check ? longest : whole).start();
  if (Number.isFinite(allowance.battles))
    await checkDuration(job, allowance.battles, (nameOf) => `a smaller ${nameOf("battles")}`);
  const left = (kept = 0): number => {
    if (Number.isFinite(allowance.left)) job.progress.expect(allowance.left);
    return allowance.left - (kept && kept * allowance.total);
  };
  let number = 0;
  const readWithin = (most: number, setting: Setting, ending: Partial<Plan> = {}): Promise<Reading> => {
    const end = job.battles + most;
    const own = (): number => Math.min(left(), end - job.battles);
    const plan = { patch: patchOf(knobs, setting), number: number++, left: own, battlesIfMissed: 0, givesUp: false };
    return measure.read(setting, { ...plan, ...ending });
  };
  const battlesIfMissed = allowance.isDefault ? MISSED_CHECK * measure.check : Infinity;
  const reader: Reader = {
    attempt: (setting) => readWithin(measure.attempt, setting, { givesUp: true }),
    check: (setting) => readWithin(Infinity, setting, { battlesIfMissed }),
    left,
  };

  job.progress.stage = "measuring the game";
  const unchanged = knobs.map(({ value }) => value);
  const before = await (options.check ? reader.check(unchanged) : readWithin(longest, unchanged));
  const isDone = ({ verdict }: Reading): boolean => Boolean(options.check) || verdict === "met";
  const first = isDone(before) || changesOf(knobs, start).length === 0 ? before : await readWithin(longest, start);
  const { best, unmendable } =
    isDone(first) || !first.isMeasured ? { best: first, unmendable: [] } : await mend(job, knobs, first, reader);

  const { setting, picks, lineups, goals, verdict } = best;
  const changed = [...knobs.keys()].filter(
    (at) => setting[at] !== unchanged[at] || (options.check && named.includes(at)),
  );
  const share = options.check ? FRAGILE : Math.max(2 * LEAST_STEP, (AFTER_BALANCING * job.battles) / measure.check);
  const end = allowance.isDefault ? job.battles + Math.min(FRAGILE, share) * measure.check : Infinity;
  const fragility = await findFragile(job, { knobs, setting, changed }, (other) => {
    const most = Math.min(LONGEST_STEP * measure.check, end - job.battles, left());
    return verdict === "met" && most >= LEAST_STEP * measure.check ? readWithin(most, other) : undefined;
  });
  const [patch, changes] = [patchOf(knobs, setting), changesOf(knobs, setting)];
  const { animals, items } = registry.clone().patch(patch);
  const notes = [...animals, ...items]
    .filter(({ name }) => name in patch)
    .map(({ name, Class }) => `${name}: ${differences(registry.card(name).Class, Class).join(", ")}`);
  return {
    ...job.answer(best.exact),
    ...{ verdict, met: verdict === "met", goals, patch, changes, notes, size: sizeOf(changes), unmendable },
    before: { picks: before.picks, lineups: before.lineups, goals: before.goals },
    after: { picks, lineups },
    ...fragility,
  };
}
