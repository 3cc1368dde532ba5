import { speciesOf, type Patch } from "@war/core";
import type { Job } from "../job/job.ts";
import { checkDuration } from "../job/pace.ts";
import { LightBoard } from "@war/core/light";
import { laneProblem } from "../engines/kernel/admission.ts";
import { isItem, patchOf } from "../game/knobs.ts";
import { shopOf } from "../game/shop.ts";
import { OptionError } from "../options/option-error.ts";
import { checkBetween } from "../options/checks.ts";
import type { Answer, SamplingOptions } from "../options/options.ts";
import { Bots } from "../runs/bots.ts";
import { gainOf, type Reading } from "../runs/gains.ts";
import { cardOnSale, isOverRuns, precisionOverRuns, runTrials } from "../runs/trial.ts";
import { refusePeerless } from "./over-runs.ts";
import { FAIR_WITHIN } from "./rate.ts";
import { battlesAtMost, estimate, precisionOf, sample, type Estimate } from "./sampling.ts";
import { adviceOn } from "./tune-advice.ts";
import { axesOf } from "./tune-axes.ts";

const MAX_CELLS = 10_000;
/** A team scores a half with no item, so one that is worth having must aim higher. */
const ITEM_TARGET = 0.55;

/** What {@link Lab.tune} takes. With no list given, it tries numbers around the animal's own. */
export interface TuneOptions extends SamplingOptions {
  /** The max HPs to try. */
  readonly maxHp?: readonly number[] | undefined;
  /** The damages to try. */
  readonly damage?: readonly number[] | undefined;
  /**
   * Other knobs of the animal, such as `Lucky.dodge`, with the values to try; `undefined` tries some around the present
   * one. With `maxHp` and `damage`, at most two may be given.
   */
  readonly knobs?: Readonly<Record<string, readonly number[] | undefined>> | undefined;
  /** The score to aim for. The default is 0.5, or 0.55 for an item. In a game with a shop it is a gain, by default 0. */
  readonly target?: number | undefined;
}

/** A knob that a tuning turns. */
export interface TuneAxis {
  /** As in `maxHp` or `Lucky.dodge`. */
  readonly name: string;
  /** The values tried, rising. */
  readonly values: readonly number[];
  /** The value that the animal has now. */
  readonly present: number;
}

/** An animal's score with one setting of its numbers. */
export interface Tuning extends Estimate {
  /** Its max HP. */
  readonly maxHp: number;
  /** Its damage. */
  readonly damage: number;
  /** The value of each knob that is turned, by its name. */
  readonly knobs: Readonly<Record<string, number>>;
}

/** An animal's score over a grid of numbers, all on the same line-ups. */
export interface TuneAnswer extends Answer {
  /** The animal or the item. */
  readonly name: string;
  /** The score aimed for. */
  readonly target: number;
  /** A score this near the target is as good as on it: 0.03, or for a gain that times the rounds. */
  readonly fairWithin: number;
  /** The one or two knobs that are turned. Unless others were asked for, they are `maxHp` and `damage`. */
  readonly axes: readonly TuneAxis[];
  /** Every setting, by the first knob and then by the second. */
  readonly grid: readonly Tuning[];
  /** The setting whose score is nearest the target. Of several, it is the one that changes the animal least. */
  readonly suggestion: Tuning;
  /** What to try next, in words, if the suggestion is not that near the target or every setting scored the same. */
  readonly advice?: string;
}

export async function tune(job: Job, reference: number | string, options: TuneOptions): Promise<TuneAnswer> {
  const { name, Class } = job.registry.card(reference);
  const item = isItem(job.registry, name) ? name : undefined;
  const rounds = isOverRuns(job) ? shopOf(job.registry).rounds : undefined;
  const own = speciesOf(Class);
  const axes = axesOf(job.registry, name, options);
  const cells = axes.reduce((product, { values }) => product * values.length, 1);
  if (cells > MAX_CELLS)
    throw new OptionError(
      "too-large",
      (nameOf) =>
        `This grid is too large: ${cells} cells, of at most ${MAX_CELLS}. Shrink it with ${nameOf("maxHp")} and ${nameOf("damage")}.`,
    );
  const [least, most, usual] = rounds ? [-rounds, rounds, 0] : [0, 1, item ? ITEM_TARGET : 0.5];
  const target = options.target === 0 ? 0 : checkBetween("target", options.target ?? usual, least, most);

  const settings = axes.reduce<number[][]>(
    (some, { values }) => some.flatMap((each) => values.map((value) => [...each, value])),
    [[]],
  );
  const subjects = settings.map((setting) => {
    const knobs = Object.fromEntries(axes.map((axis, index) => [axis.name, setting[index] ?? axis.present]));
    const patch = patchOf(
      axes.map(({ knob }) => knob),
      setting,
    );
    if ("cost" in knobs && job.list)
      throw new OptionError(
        "invalid-argument",
        (nameOf) => `A cost changes none of the teams in ${nameOf("teams")}. Tune another number.`,
      );
    if ("cost" in knobs && !rounds && !item) job.under(patch).member(name);
    return { patch, cell: { maxHp: knobs.maxHp ?? own.maxHp, damage: knobs.damage ?? own.damage, knobs } };
  });
  const scores = await (rounds ? gainsOf : scoresOf)(job, name, subjects, options);
  const grid = subjects.map(({ cell }, at) => ({ ...cell, ...(scores[at] as Estimate) }));
  const miss = ({ score }: Tuning): number => Math.abs(score - target);
  const change = ({ knobs }: Tuning): number =>
    axes.reduce((sum, axis) => sum + Math.abs((knobs[axis.name] ?? 0) - axis.present), 0);
  const suggestion = grid.reduce((best, cell) =>
    (miss(cell) - miss(best) || change(cell) - change(best)) < 0 ? cell : best,
  );
  const found = {
    target,
    fairWithin: FAIR_WITHIN * (rounds ?? 1),
    axes: axes.map(({ knob, ...axis }) => axis),
    grid,
    suggestion,
  };
  const isUnfelt = !item && !job.list && axes.some(({ knob }) => !knob.isInPlay && /At\d+$/.test(knob.key));
  const advice = isUnfelt
    ? "Legal teams have no higher levels. Tune this among listed teams that do."
    : adviceOn(found, found.fairWithin);
  return { ...job.answer(false), name, ...found, ...(advice && { advice }) };
}

interface Subject {
  readonly patch: Patch;
  readonly cell: Omit<Tuning, keyof Estimate>;
}

async function scoresOf(
  job: Job,
  name: string,
  subjects: readonly Subject[],
  options: TuneOptions,
): Promise<Estimate[]> {
  const { Class } = job.registry.card(name);
  const item = isItem(job.registry, name) ? name : undefined;
  const animal = item ? 0 : job.member(name);
  const reason = laneProblem(Class, subjects.at(-1)?.cell ?? speciesOf(Class));
  if (reason && !LightBoard.plays(job.registry.rules)) job.noteSlow({ name, reason: `in part of the grid, ${reason}` });
  await checkDuration(
    job,
    subjects.length * battlesAtMost(precisionOf(options)),
    (nameOf) => `${nameOf("maxHp")}, ${nameOf("damage")} or a larger ${nameOf("precision")}`,
    { member: item ? undefined : animal },
  );
  const sampled = await sample(
    job,
    subjects.map(({ patch }) => ({ animal, item, patch })),
    options,
  );
  return sampled.map(({ tally }) => estimate(tally));
}

/** The bots learn the game once, and take a season to get used to each setting. */
async function gainsOf(
  job: Job,
  name: string,
  subjects: readonly Subject[],
  options: TuneOptions,
): Promise<Estimate[]> {
  const [focus, precision] = [[cardOnSale(job, name)], precisionOverRuns(job, options)];
  for (const { patch } of subjects) if (patch[name]?.cost !== undefined) shopOf(job.registry.clone().patch(patch));
  refusePeerless(job.registry, name);
  const learners = new Bots(job, { focus });
  const groups = subjects.map(({ patch }) => learners.under({ patch, focus }, 1));
  const read = (bots: Bots): Reading | undefined => bots.read().find((each) => each.name === name);
  await runTrials(groups, precision, (bots) => read(bots)?.margin() ?? 0);
  return groups.map((bots) => {
    const { gain, low, high } = gainOf(read(bots) as Reading);
    return { score: gain, low, high };
  });
}
