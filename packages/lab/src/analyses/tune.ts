import { speciesOf } from "@war/core";
import type { Job } from "../job/job.ts";
import { checkDuration } from "../job/pace.ts";
import { LightBoard } from "@war/core/light";
import { laneProblem } from "../engines/kernel/admission.ts";
import { isItem, patchOf } from "../game/knobs.ts";
import { OptionError } from "../options/option-error.ts";
import { checkBetween } from "../options/checks.ts";
import type { Answer, SamplingOptions } from "../options/options.ts";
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
  /** The score to aim for. The default is 0.5, or 0.55 for an item. */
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
  /** The one or two knobs that are turned. Unless others were asked for, they are `maxHp` and `damage`. */
  readonly axes: readonly TuneAxis[];
  /** Every setting, by the first knob and then by the second. */
  readonly grid: readonly Tuning[];
  /** The setting whose score is nearest the target. Of several, it is the one that changes the animal least. */
  readonly suggestion: Tuning;
  /** What to try next, in words, if the suggestion is over 0.03 from the target or every setting scored the same. */
  readonly advice?: string;
}

export async function tune(job: Job, reference: number | string, options: TuneOptions): Promise<TuneAnswer> {
  const { name, Class } = job.registry.card(reference);
  const item = isItem(job.registry, name) ? name : undefined;
  const animal = item ? 0 : job.member(reference);
  const own = speciesOf(Class);
  const axes = axesOf(job.registry, name, options);
  const cells = axes.reduce((product, { values }) => product * values.length, 1);
  if (cells > MAX_CELLS)
    throw new OptionError(
      "too-large",
      (nameOf) =>
        `This grid is too large: ${cells} cells, of at most ${MAX_CELLS}. Shrink it with ${nameOf("maxHp")} and ${nameOf("damage")}.`,
    );
  const target = options.target === 0 ? 0 : checkBetween("target", options.target ?? (item ? ITEM_TARGET : 0.5), 0, 1);
  const precision = precisionOf(options);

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
    if ("cost" in knobs) job.under(patch).member(name);
    return {
      animal,
      item,
      patch,
      cell: { maxHp: knobs.maxHp ?? own.maxHp, damage: knobs.damage ?? own.damage, knobs },
    };
  });
  const reason = laneProblem(Class, subjects.at(-1)?.cell ?? own);
  if (reason && !LightBoard.plays(job.registry.rules)) job.noteSlow({ name, reason: `in part of the grid, ${reason}` });
  await checkDuration(
    job,
    cells * battlesAtMost(precision),
    (nameOf) => `${nameOf("maxHp")}, ${nameOf("damage")} or a larger ${nameOf("precision")}`,
    { member: item ? undefined : animal },
  );

  const grid = (await sample(job, subjects, options)).map(({ cell, tally }) => ({ ...cell, ...estimate(tally) }));
  const miss = ({ score }: Tuning): number => Math.abs(score - target);
  const change = ({ knobs }: Tuning): number =>
    axes.reduce((sum, axis) => sum + Math.abs((knobs[axis.name] ?? 0) - axis.present), 0);
  const suggestion = grid.reduce((best, cell) =>
    (miss(cell) - miss(best) || change(cell) - change(best)) < 0 ? cell : best,
  );
  const found = { target, axes: axes.map(({ knob, ...axis }) => axis), grid, suggestion };
  const isUnfelt = !item && !job.list && axes.some(({ knob }) => !knob.isInPlay && /At\d+$/.test(knob.key));
  const advice = isUnfelt
    ? "Legal teams have no higher levels. Tune this among listed teams that do."
    : adviceOn(found);
  return { ...job.answer(false), name, ...found, ...(advice && { advice }) };
}
