// The changes that the balancer may make to one animal, and what each adds to the patch.
import type { Knob } from "../../game/knobs.ts";
import type { Change } from "./effects.ts";
import { sizeOf, type Setting } from "./settings.ts";

/** The knobs, and for each the animal that it bears on. */
export interface OwnedKnobs {
  readonly knobs: readonly Knob[];
  readonly owners: readonly number[];
}

/** Besides its size, a patch costs this much for each animal and each number that it changes. */
export const [COST_OF_ANIMAL, COST_OF_NUMBER] = [1, 0.05];
/** The factors by which a number is tried larger or smaller, besides by 1. */
const FACTORS = [1.15, 1.35, 1.8];
/** For HP and damage together, since either alone may do little. One up and the other down changes how long battles take. */
const JOINT_FACTORS = [[1.35, 1.35], [1.8, 1.8], [0.75, 0.75], [0.55, 0.55], [0.8, 1.4], [1.25, 0.7]]; // prettier-ignore

/** Changes may always be taken back, in part or whole. New ones are tried only if `mayGrow`. */
export function choicesFor(
  { knobs, owners }: OwnedKnobs,
  present: Setting,
  animal: number,
  mayGrow: boolean,
): Change[] {
  const own = [...knobs.entries()].filter(([at]) => owners[at] === animal);
  const settings = own.flatMap(([at, knob]) => {
    const now = present[at] ?? 0;
    const back = [
      now + Math.sign(knob.value - now),
      ...[1, 2, 4].map((part) => Math.round(now + (knob.value - now) / part)),
    ];
    const values = new Set([...back, ...(mayGrow ? valuesNear(knob, now, FACTORS) : [])]);
    return [...values].filter((value) => value !== now).map((value) => present.with(at, value));
  });
  const body = own.filter(([, { trait, key }]) => mayGrow && trait === undefined && key !== "cost");
  const scaled = (body.length > 1 ? JOINT_FACTORS : []).map((factors) =>
    body.reduce(
      (setting, [at, knob], which) => setting.with(at, within(knob, (factors[which] ?? 1) * (present[at] ?? 0))),
      present,
    ),
  );
  const original = own.reduce((setting, [at, { value }]) => setting.with(at, value), present);
  const changed = own.filter(([at, { value }]) => present[at] !== value).length;
  return [...settings, ...scaled, ...(changed > 1 ? [original] : [])].map((setting) => ({ animal, setting }));
}

/** What one animal's part of a setting costs. It is 0 if that is unchanged. */
export function costOfPatch({ knobs, owners }: OwnedKnobs, { animal, setting }: Change): number {
  const changes = knobs.flatMap(({ animal: name, value: from }, at) => {
    const to = setting[at] ?? from;
    return owners[at] === animal && from !== to ? [{ name, from, to }] : [];
  });
  return (
    sizeOf(changes) + COST_OF_ANIMAL * new Set(changes.map(({ name }) => name)).size + COST_OF_NUMBER * changes.length
  );
}

/** Whether more is stronger cannot be known beforehand, so both ways are tried. */
export function valuesNear(knob: Knob, value: number, factors: readonly number[]): number[] {
  const values = [value - 1, value + 1, ...factors.flatMap((factor) => [value / factor, value * factor])];
  return [...new Set(values.map((each) => within(knob, each)))].filter((each) => each !== value);
}

function within({ min, max }: Knob, value: number): number {
  return Math.max(min, Math.min(max, Math.round(value)));
}
