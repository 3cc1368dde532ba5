// To try a change over runs takes as long as a reading, so none is tried beforehand. A card's gain is taken to be a straight
// line in the logarithm of each of its numbers, and the readings tell the slopes.
import { Random } from "@war/core";
import type { Knob } from "../../game/knobs.ts";
import type { Job } from "../../job/job.ts";
import { sum } from "../../math/statistics.ts";
import type { Examination } from "../check/plan.ts";
import { forecastTempo, FOR_TEMPO, type Forecaster } from "./forecast.ts";
import { gaugesOf, MARGIN, type Gauge } from "./gauges.ts";
import type { Setting } from "./settings.ts";
import { Steps } from "./steps.ts";

/** Until there are readings to go by. Too steep a guess only makes the first steps short. */
const FIRST_SLOPE = 3;
/** A guess at a slope counts for as much as having seen a step of this size. */
const GUESS = 0.2;

/** A number changed by this logarithm, and its card's gauge moved. */
interface Observation {
  readonly knob: number;
  readonly step: number;
  readonly move: number;
}

/** Returns a function that is given each reading in turn. */
export function byRuns(job: Job, knobs: readonly Knob[]): (setting: Setting, found: Examination) => Forecaster {
  const [steps, random] = [new Steps(job.registry, knobs), new Random(job.scope.seed)];
  const seen: Observation[] = [];
  const fit = (some: readonly Observation[], guess: number): number =>
    (sum(some.map(({ step, move }) => step * move)) + GUESS ** 2 * guess) /
    (sum(some.map(({ step }) => step ** 2)) + GUESS ** 2);
  // A number that has not been turned yet is taken to be like the others.
  const slopeOf = (knob: number): number =>
    fit(seen.filter((each) => each.knob === knob), Math.max(1, fit(seen, FIRST_SLOPE))); // prettier-ignore
  const expected = (card: string, from: Setting, to: Setting): Observation[] =>
    steps
      .numbersOf(card)
      .map((knob) => ({ knob, step: Math.log((to[knob] ?? 1) / (from[knob] ?? 1)) }))
      .flatMap(({ knob, step }) => (step === 0 ? [] : { knob, step, move: step * slopeOf(knob) }));
  const moveOf = (some: readonly Observation[]): number => sum(some.map(({ move }) => move));

  // The gains of a group add up to 0, so what one card gains, the group as a whole loses.
  const shiftsOf = (gauges: readonly Gauge[], card: string, move: number): number[] => {
    const { group } = gauges.find(({ owner }) => owner === card) ?? {};
    const { length } = gauges.filter((gauge) => gauge.group === group);
    return gauges.map((gauge) => (gauge.group === group ? move * (Number(gauge.owner === card) - 1 / length) : 0));
  };
  const forecast: Forecaster["forecast"] = async (trial, gauges) => {
    const [present = [], ...others] = trial.settings;
    const tempo = await forecastTempo(job, job, trial, gauges, random);
    return others.map((other, change) => {
      const shifts = shiftsOf(gauges, trial.card, moveOf(expected(trial.card, present, other)));
      return gauges.map(({ goal }, at) => tempo[change]?.[goal.kind] ?? shifts[at] ?? 0);
    });
  };

  let last: { setting: Setting; gauges: Gauge[] } | undefined;
  return (setting, { goals, isMeasured }) => {
    const gauges = gaugesOf(goals);
    if (last && isMeasured) {
      const before = last;
      const cards = gauges.flatMap(({ owner, group, level }, at) => {
        const move = level - (before.gauges[at]?.level ?? 0);
        return owner === undefined ? [] : { group, move, turned: expected(owner, before.setting, setting) };
      });
      for (const { group, move, turned } of cards) {
        // The cards that did not change show how far the group's mean moved.
        const still = cards.filter((other) => other.group === group && other.turned.length === 0);
        const surprise = move - sum(still.map((other) => other.move)) / (still.length || 1) - moveOf(turned);
        seen.push(...turned.map((each) => ({ ...each, move: each.move + surprise / turned.length })));
      }
    }
    if (isMeasured) last = { setting, gauges };
    return { margin: MARGIN, isGuess: true, battles: FOR_TEMPO, forecast };
  };
}
