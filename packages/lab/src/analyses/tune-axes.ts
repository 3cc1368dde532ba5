import { printable, WarError, type Registry } from "@war/core";
import { checkType, checkWhole, listOf, NUMBER } from "../options/checks.ts";
import { cardName, findKnobs, isItem, type Knob } from "../game/knobs.ts";
import type { TuneAxis, TuneOptions } from "./tune.ts";

const SHARES = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map((step) => step / 10);

/** The one or two knobs that a tuning turns, with their values. With no `knobs`, they are the max HP and the damage, or an item's first two. */
export function axesOf(
  registry: Registry,
  animal: string,
  options: TuneOptions,
): (TuneAxis & { readonly knob: Knob })[] {
  const { maxHp, damage, knobs = {} } = options;
  const axis = (name: string, given: readonly number[] | undefined, isFixed = false): TuneAxis & { knob: Knob } => {
    if (given !== undefined) checkType(name, given, listOf(NUMBER));
    // The animal's name, which may hold dots, can stand before the knob's.
    const dot = [...name.matchAll(/\./g)].findLast(({ index }) => cardName(registry, name.slice(0, index)) === animal);
    const [knob, ...others] = findKnobs(registry, `${animal}.${name.slice(dot ? dot.index + 1 : 0)}`);
    if (!knob || others.length > 0)
      throw new WarError("invalid-argument", "A knob needs a name, such as Armored.takes.");
    if (knob.key === "cost" && !knob.trait && registry.rules.budget === undefined && !registry.rules.shop)
      throw new WarError(
        "invalid-argument",
        "This game has no budget or shop, so a cost changes nothing. Turn another knob.",
      );
    const short = knob.name.slice(animal.length + 1);
    const values = [
      ...new Set(given ?? (isFixed ? [knob.value] : nearby(knob, registry.rules.shop !== undefined))),
    ].sort((a, b) => a - b);
    if (values.length === 0)
      throw new WarError("invalid-argument", printable(`There is nothing to try: ${short} is an empty list.`));
    for (const value of values) checkWhole(short, value, knob.min, knob.max);
    return { name: short, values, present: knob.value, knob };
  };
  if (Object.keys(knobs).length === 0) {
    const isFixed = maxHp !== undefined || damage !== undefined;
    if (isItem(registry, animal) && !isFixed)
      return findKnobs(registry, animal)
        .slice(0, 2)
        .map(({ name }) => axis(name, undefined));
    return [axis("maxHp", maxHp, isFixed), axis("damage", damage, isFixed)];
  }
  const named = [...Object.entries({ maxHp, damage }).filter(([, values]) => values), ...Object.entries(knobs)];
  const axes = named.map(([name, values]) => axis(name, values));
  if (axes.length > 2 || axes[0]?.name === axes[1]?.name) {
    const names = axes.map(({ name }) => name).join(", ");
    throw new WarError("invalid-argument", printable(`A tuning turns one knob or two different ones, not ${names}.`));
  }
  return axes;
}

/** Values around the present one: up to half more or less, and for a small number, two more or less. Runs are dear, so a shop gets five. */
function nearby({ value, min, max, key, trait }: Knob, hasShop: boolean): number[] {
  const isSmall = trait || hasShop ? Math.abs(value) < 5 : key !== "maxHp";
  const steps = isSmall
    ? [-2, -1, 0, 1, 2]
    : (hasShop ? [-0.4, -0.2, 0, 0.2, 0.4] : SHARES).map((share) => share * value);
  return steps.map((step) => Math.max(min, Math.min(max, Math.round(value + step))));
}
