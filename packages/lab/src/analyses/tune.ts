import { speciesOf, WarError } from "@war/core";
import type { Job } from "../job.ts";
import { laneProblem } from "../kernel/admission.ts";
import { OptionError } from "../option-error.ts";
import { checkBetween, checkWhole, type Answer, type SamplingOptions } from "../options.ts";
import { battlesAtMost, estimate, precisionOf, sample, type Estimate } from "./sampling.ts";

const MAX_CELLS = 10_000;

/** What {@link Lab.tune} takes. With neither list given, it tries numbers around the animal's own. */
export interface TuneOptions extends SamplingOptions {
  /** The max HPs to try. */
  readonly maxHp?: readonly number[] | undefined;
  /** The damages to try. */
  readonly damage?: readonly number[] | undefined;
  /** The score to aim for. The default is 0.5. */
  readonly target?: number | undefined;
}

/** An animal's score with one pair of numbers. */
export interface Tuning extends Estimate {
  /** Its max HP. */
  readonly maxHp: number;
  /** Its damage. */
  readonly damage: number;
}

/** An animal's score over a grid of numbers, all on the same line-ups. */
export interface TuneAnswer extends Answer {
  /** The animal. */
  readonly name: string;
  /** The score aimed for. */
  readonly target: number;
  /** Every pair, by max HP and then by damage. */
  readonly grid: readonly Tuning[];
  /** The pair whose score is nearest the target. */
  readonly suggestion: Tuning;
}

export async function tune(job: Job, reference: number | string, options: TuneOptions): Promise<TuneAnswer> {
  const animal = job.member(reference);
  const { name, Class } = job.registry.animal(reference);
  const own = speciesOf(Class);
  const axis = (key: "maxHp" | "damage", min: number, shares: number[]): number[] => {
    const around =
      options.maxHp || options.damage ? [own[key]] : shares.map((share) => Math.max(min, Math.round(own[key] + share)));
    return [...new Set(options[key] ?? around)].map((value) => checkWhole(key, value, min)).sort((a, b) => a - b);
  };
  const hps = axis(
    "maxHp",
    1,
    [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map((step) => (step * own.maxHp) / 10),
  );
  const damages = axis("damage", 0, [-2, -1, 0, 1, 2]);
  const cells = hps.length * damages.length;
  if (cells === 0) throw new WarError("invalid-argument", "There is nothing to try: maxHp or damage is an empty list.");
  if (cells > MAX_CELLS)
    throw new OptionError(
      "too-large",
      (nameOf) =>
        `This grid is too large: ${cells} cells, of at most ${MAX_CELLS}. Shrink it with ${nameOf("maxHp")} and ${nameOf("damage")}.`,
    );
  const target = options.target === 0 ? 0 : checkBetween("target", options.target ?? 0.5, 0, 1);
  const precision = precisionOf(options);

  const subjects = hps.flatMap((maxHp) =>
    damages.map((damage) => ({ animal, maxHp, damage, patch: { [name]: { maxHp, damage } }, scoreOnly: true })),
  );
  const reason = laneProblem(Class, { maxHp: Math.max(...hps), damage: Math.max(...damages) });
  if (reason) job.noteSlow({ name, reason: `in part of the grid, ${reason}` });
  job.budget(
    cells * battlesAtMost(precision),
    (nameOf) => `${nameOf("maxHp")}, ${nameOf("damage")} or a larger ${nameOf("precision")}`,
    [animal],
  );

  const grid = (await sample(job, subjects, precision)).map(({ maxHp, damage, tally }) => ({
    maxHp,
    damage,
    ...estimate(tally),
  }));
  const suggestion = grid.reduce((best, cell) =>
    Math.abs(cell.score - target) < Math.abs(best.score - target) ? cell : best,
  );
  return { ...job.answer(false), name, target, grid, suggestion };
}
