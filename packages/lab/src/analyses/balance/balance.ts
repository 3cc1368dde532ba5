import { battlesPerRound } from "../../field/field.ts";
import { skillOf, usualFieldBattles } from "../../field/measure.ts";
import { Allowance } from "../../job/allowance.ts";
import type { Job } from "../../job/job.ts";
import { checkDuration } from "../../job/pace.ts";
import { offKernelShare } from "../../job/work.ts";
import { patchOf, type Knob } from "../../game/knobs.ts";
import { differences } from "../../game/notes.ts";
import type { BalanceAnswer, BalanceOptions } from "./answer.ts";
import { Balancer } from "./balancer.ts";
import { isCost, ownersOf } from "./effects.ts";
import { examine, type Examination } from "./examine.ts";
import { findFragile } from "./fragile.ts";
import { checkLimits, distance } from "./goals.ts";
import { changesOf, chooseKnobs, narrow, settingUnder, sizeOf, type Setting } from "./settings.ts";

interface Candidate {
  readonly setting: Setting;
  readonly found: Examination;
}

/** How many checks' worth of battles a balancing may play when it is given no limit, off the kernel and on it. */
const [SLOW_CHECKS, FAST_CHECKS] = [10, 16];
/** How many a check may while its verdict is undecided, and once it is missed. */
const [LONGEST_CHECK, MISSED_CHECK] = [3, 0.8];
/** No examination but the last takes more than this share of the battles, and no round more than that. */
const [FOR_A_CHECK, FOR_A_ROUND] = [0.3, 1 / 25];
/** With too few battles for rounds of this many of the walks' own, all go to measuring the game as it is. */
const LEAST_ROUNDS = 4;
/** And how many on fragile numbers. */
const [SLOW_FRAGILE, FAST_FRAGILE] = [0.6, 1];
/** The first rounds only find the handicaps. */
const ROUNDS_OF_HANDICAPS = 4;

export async function balance(job: Job, options: BalanceOptions): Promise<BalanceAnswer> {
  const { registry } = job;
  const { knobs, start, named } = knobsOf(job, options);
  checkLimits(job, options);
  if (!options.check && options.minPick !== 0 && !knobs.some(isCost))
    for (const [animal, name] of job.scope.names.entries()) if (job.scope.caps[animal]) job.member(name);
  const usual = usualFieldBattles(job);
  const allowance = new Allowance(
    job,
    options,
    usual * (options.check ? LONGEST_CHECK : offKernelShare(job) > 0 ? SLOW_CHECKS : FAST_CHECKS),
  );
  await allowance.start();
  if (Number.isFinite(allowance.battles))
    await checkDuration(job, allowance.battles, (nameOf) => `a smaller ${nameOf("battles")}`);
  const left = (): number => {
    if (Number.isFinite(allowance.left)) job.progress.expect(allowance.left);
    return allowance.left;
  };
  const canMend = (): boolean =>
    !options.check && FOR_A_ROUND * allowance.total >= LEAST_ROUNDS * battlesPerRound(skillOf(options));
  const checkBattles = (): number =>
    canMend() ? Math.min(LONGEST_CHECK * usual, FOR_A_CHECK * allowance.total) : allowance.total;
  const roundSize = (): number => Math.min(roundBattles(job), FOR_A_ROUND * allowance.total);
  /** With fewer battles left than this, no further patch could be found and examined. */
  const reserve = (): number => 0.75 * checkBattles() + 1.5 * roundSize();
  const inFull = allowance.isUsual ? MISSED_CHECK * usual : Infinity;
  let examined = 0;
  let first: Examination | undefined = undefined;
  const examineNow = async (setting: Setting, battlesIfMissed = 0): Promise<Candidate> => {
    const [begun, isFinal] = [job.battles, examined > 0 && left() < checkBattles() + reserve()];
    const plan = { patch: patchOf(knobs, setting), before: first, number: examined++, battlesIfMissed };
    return {
      setting,
      found: await examine(job, options, {
        ...plan,
        left: () => Math.min(left(), isFinal ? Infinity : begun + checkBattles() - job.battles),
      }),
    };
  };

  job.progress.stage = "measuring the game";
  const before = await examineNow(
    knobs.map(({ value }) => value),
    options.check ? inFull : 0,
  );
  first = before.found;
  let best = before;
  let owners: number[] = [];
  let latest = start;
  const search = async (): Promise<void> => {
    owners = await ownersOf(job, before.found.field, knobs, Math.min(left(), FOR_A_ROUND * allowance.total) / 2);
    if (options.check || best.found.verdict === "met") return;
    if (changesOf(knobs, start).length > 0) best = await examineNow(start);
    const balancer = new Balancer(job, options, { knobs, owners }, best, checkBattles());
    for (let rounds = best === before ? 0 : ROUNDS_OF_HANDICAPS, last = best; best.found.verdict !== "met";) {
      const isLast = !canMend() || left() < reserve();
      job.progress.stage = `round ${rounds + 1}, ${Object.keys(balancer.patch).length} animals changed`;
      const isReady = isLast || (await balancer.round(roundSize(), ++rounds > ROUNDS_OF_HANDICAPS));
      latest = balancer.setting;
      if (isReady && balancer.setting !== last.setting) {
        job.progress.stage = "checking the patch";
        last = await examineNow(balancer.setting, isLast ? inFull : 0);
        if (distance(last.found.goals) < distance(best.found.goals)) best = last;
        balancer.learnFrom(last.found);
      }
      if (isLast) return;
    }
  };
  await job.untilStopped(search);
  // The rounds since the last examination are work to carry on from, though nothing can be said of their patch.
  const isAhead = changesOf(knobs, latest).length > 0 && latest !== best.setting && best.found.verdict !== "met";
  if (job.signal?.aborted && isAhead && !options.check) best = await examineNow(latest);

  const { setting, found } = best;
  const changed = [...knobs.keys()].filter(
    (at) => setting[at] !== knobs[at]?.value || (options.check && named.includes(at)),
  );
  const end = allowance.isUsual
    ? job.battles + (offKernelShare(job) > 0 ? SLOW_FRAGILE : FAST_FRAGILE) * usual
    : Infinity;
  const fragility = await findFragile(job, options, { knobs, owners, setting, changed, found }, () =>
    Math.min(left(), end - job.battles),
  );
  const patch = patchOf(knobs, setting);
  const changes = changesOf(knobs, setting);
  const { animals, items } = registry.clone().patch(patch);
  const notes = [...animals, ...items]
    .filter(({ name }) => name in patch)
    .map(({ name, Class }) => `${name}: ${differences(registry.card(name).Class, Class).join(", ")}`);
  const { picks, lineups, goals, verdict } = found;
  return {
    ...job.answer(found.matrix !== undefined),
    ...{ verdict, met: verdict === "met", goals, patch, changes, notes, size: sizeOf(changes) },
    before: { picks: before.found.picks, lineups: before.found.lineups, goals: before.found.goals },
    after: { picks, lineups },
    ...fragility,
  };
}

/** The more animals, the rarer each, and the longer it takes to count them. On the kernel, battles are cheap. */
function roundBattles(job: Job): number {
  return offKernelShare(job) > 0 ? Math.min(1e6, 300_000 + 9000 * job.scope.names.length) : usualFieldBattles(job) / 4;
}

/** The knobs that may turn, with those that `from` names; where they start; and which those are. */
function knobsOf({ registry }: Job, options: BalanceOptions): { knobs: Knob[]; start: Setting; named: number[] } {
  const from = settingUnder(registry, options.from ?? {});
  const chosen = options.check ? [] : chooseKnobs(registry, options);
  const isIn = (some: readonly Knob[]) => (knob: Knob) => some.some(({ name }) => name === knob.name);
  const others = from.knobs.filter((knob) => knob.value !== 0 && !isIn(chosen)(knob));
  const startOf = ({ name, value }: Knob): number => from.values.get(name) ?? value;
  // A number that is not in play keeps the value that `from` gave it.
  const ranged = others.map((knob) =>
    knob.isInPlay ? narrow(knob, {}) : { ...knob, min: startOf(knob), max: startOf(knob) },
  );
  const order = [...registry.animals, ...registry.items].map(({ name }) => name);
  const knobs = [...chosen, ...ranged].sort((a, b) => order.indexOf(a.animal) - order.indexOf(b.animal));
  const start = knobs.map(startOf);
  return { knobs, start, named: [...knobs.keys()].filter((at) => isIn(from.knobs)(knobs[at] as Knob)) };
}
