import { WarError } from "../../errors.ts";
import { nameKey, nearestName } from "../../names.ts";
import { show } from "../../text.ts";
import type { Family, Trait, TraitUse } from "./trait.ts";

const CODE = "invalid-trait";

/**
 * Reads a trait as sheets and line-ups write it: `Flying`; with its one number, `Armored:50`; or with its numbers by name,
 * `Flying:damage=2:heal=1`.
 *
 * @param traits - Those that it may be, such as {@link Registry.traits}. Of two with one name, the earlier wins.
 * @throws {@link WarError} `invalid-trait` for an unknown trait, or a number that is wrong or missing.
 */
export function parseTrait(text: string, traits: readonly Family[]): TraitUse {
  const [name = "", ...numbers] = text.split(":").map((part) => part.trim());
  const trait = findTrait(name, traits);
  const keys = Object.keys(trait.ranges);
  const options = numbers.map((part): [string, unknown] => {
    const [value = "", key = keys.length === 1 && numbers.length === 1 ? keys[0] : undefined] = part
      .split(/\s*=\s*/)
      .reverse();
    const rangeless = Object.keys(trait.defaults).find((each) => typeof trait.defaults[each] === "number");
    if (rangeless && keys.length === 0)
      throw new WarError(
        CODE,
        `${trait.name}'s "${rangeless}" needs a range to be given here. Add ranges: { ${rangeless}: { min, max } } to its definition.`,
      );
    if (key === undefined || keys.length === 0) {
      const form = [trait.name, ...keys.map((each) => `${each}=…`)].join(":");
      throw new WarError(CODE, `${trait.name} has ${keys.length || "no"} numbers to give. Write it as ${form}.`);
    }
    return [key, /^[-+]?\d+$/.test(value) ? Number(value) : value];
  });
  return (trait as Trait)(Object.fromEntries(options));
}

/** The text that {@link parseTrait} reads. Numbers that are the trait's defaults are left out. */
export function formatTrait({ trait, options }: TraitUse): string {
  const keys = Object.keys(trait.ranges);
  const given = keys.filter((key) => (options[key] ?? trait.defaults[key]) !== trait.defaults[key]);
  return [trait.name, ...given.map((key) => `${keys.length > 1 ? `${key}=` : ""}${String(options[key])}`)].join(":");
}

export function findTrait(name: string, traits: readonly Family[]): Family {
  const names = [...new Set(traits.map((each) => each.name))];
  const fits = names.includes(name) ? [name] : names.filter((each) => nameKey(each) === nameKey(name));
  const trait = fits.length === 1 && traits.find((each) => each.name === fits[0]);
  if (trait) return trait;
  const suggestion = nearestName(name, names);
  const choices = names.length > 0 ? `Choose from ${names.join(", ")}, or list` : "List";
  const advice = suggestion ? `Did you mean ${suggestion}?` : `${choices} it in a plugin's "traits".`;
  throw new WarError(CODE, `Unknown trait ${show(name)}. ${advice}`, { subject: name, suggestion });
}
