// Which of a patch's numbers have no room: one more step of them, and a goal is clearly missed.
import { battlesPerRound, Field } from "../../field/field.ts";
import { playMatrix, sharesOf } from "../../field/matrix.ts";
import { measure, type BattlesLeft } from "../../field/measure.ts";
import { exactRates, ratesOf, type Rates } from "../../field/rates.ts";
import type { Job } from "../../job/job.ts";
import { patchOf, type Knob } from "../../game/knobs.ts";
import { logOdds, logOddsOf } from "./aims.ts";
import type { BalanceAnswer, BalanceOptions, FragileNumber, Goal } from "./answer.ts";
import { valuesNear, type OwnedKnobs } from "./choices.ts";
import { effectsOf } from "./effects.ts";
import type { Examination } from "./examine.ts";
import { Limits } from "./goals.ts";
import type { Setting } from "./settings.ts";

interface Patched extends OwnedKnobs {
  readonly setting: Setting;
  /** The indices of the knobs to try. */
  readonly changed: readonly number[];
  readonly found: Examination;
}

/** A trial may cost as much as this many rounds of the walks at their dearest, which is enough for two looks. */
const [ROUNDS, FIRST_LOOK] = [140, 90];
/** Past that of any examination. */
const FIELD_NUMBER = 10_000;

/** Tries the steps whose measured effect comes nearest to a limit first, for as long as there are battles. */
export async function findFragile(
  job: Job,
  options: BalanceOptions,
  { knobs, owners, setting, changed, found }: Patched,
  left: BattlesLeft,
): Promise<Pick<BalanceAnswer, "fragile" | "fragileSteps">> {
  const steps = changed.flatMap((at) => {
    const knob = knobs[at] as Knob;
    return valuesNear(knob, setting[at] ?? 0, []).map((to) => ({
      knob,
      from: setting[at] ?? 0,
      to,
      animal: owners[at] ?? -1,
      setting: setting.with(at, to),
    }));
  });
  const battles = ROUNDS * battlesPerRound(found.field.skill);
  const fragile: FragileNumber[] = [];
  let tried = 0;
  const search = async (): Promise<void> => {
    const known = steps.filter(({ animal }) => animal >= 0);
    const effects = await effectsOf(job, found.field, knobs, setting, known, Math.min(battles / 2, left() - battles));
    const { picks: bands } = new Limits(found.field.job, options);
    const ranked = known
      .map((step, index) => {
        const [odds, { min, max } = { min: 0, max: 1 }] = [effects[index]?.odds ?? 0, bands[step.animal]];
        const now = logOddsOf(found.rates.picks[step.animal] ?? { rate: 0, teams: 0 });
        return { ...step, risk: Math.abs(odds) / Math.min(3, Math.abs(logOdds(odds < 0 ? min : max) - now)) };
      })
      .sort((a, b) => b.risk - a.risk);

    for (const { knob, from, to, setting: stepped } of ranked) {
      if (left() < battles) return;
      job.progress.stage = `trying ${knob.name} at ${to}`;
      const field = new Field(job.under(patchOf(knobs, stepped)), found.field.skill, FIELD_NUMBER + tried);
      const limits = new Limits(field.job, options);
      const missed = (rates: Rates): Goal | undefined =>
        limits.judge(rates).find(({ verdict }) => verdict === "missed");
      const end = job.battles + battles;
      const looksSound = (rates: Rates): boolean =>
        limits.judge(rates).every(({ value, min, max }) => value >= min && value <= max);
      const isEnough = (rates: Rates): boolean => Boolean(missed(rates)) || looksSound(rates);
      const matrix = found.matrix && (await playMatrix(field.job, battles));
      if (!matrix) await measure(field, () => end - job.battles, isEnough, FIRST_LOOK);
      const goal = missed(matrix ? exactRates(field.job, matrix.teams, sharesOf(matrix, field.skill)) : ratesOf(field));
      if (goal)
        fragile.push({ animal: knob.animal, ...(knob.trait && { trait: knob.trait }), key: knob.key, from, to, goal });
      tried++;
    }
  };
  if (found.verdict === "met" && steps.length > 0 && left() > 1.1 * battles) await job.untilStopped(search);
  return { fragile, fragileSteps: { tried, total: steps.length } };
}
