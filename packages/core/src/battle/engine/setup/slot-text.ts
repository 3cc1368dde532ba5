// One position of a team as text: `Ant`, `Ant+Honey`, `Ant+Level:2+Honey` or `empty`.
import { WarError } from "../../../errors.ts";
import { foldCase, nameKey } from "../../../names.ts";
import type { Registry } from "../../../registry.ts";
import { show } from "../../../text.ts";
import { parseTrait } from "../../plugin-api/parse-trait.ts";
import { traitsOf } from "../../plugin-api/trait.ts";
import type { NamedSlot } from "./setup.ts";

const EMPTY = /^(empty|null)$/i;

/** Whether some words are one slot. A last word that only looks like one counts, so that {@link parseSlot} can say why not. */
export function isSlot(words: readonly string[], registry: Registry): boolean {
  const text = words.join(" ");
  if (isName(text, registry) || (isItem(text, registry) && !isName(words[0] ?? "", registry))) return true;
  const isTrait = (item: string): boolean =>
    /^\s*\S+$/.test(item) ||
    registry.traits.some(({ name }) => nameKey(name) === nameKey(item.replace(/:\S*\s*$/, "")));
  return itemsIn(text, registry)?.items.every(isTrait) ?? false;
}

/**
 * Reads one slot, as a line-up writes it: `Ant`, `Ant+Level:2` or `empty`.
 *
 * @throws {@link WarError} `unknown-animal`, `invalid-trait`, or `invalid-lineup` for an item alone or a trait given twice.
 */
export function parseSlot(text: string, registry: Registry): NamedSlot {
  if (EMPTY.test(text) && !isSpelt(text, registry)) return null;
  if (isName(text, registry)) return registry.animal(text).name;
  if (isItem(text, registry))
    throw new WarError("invalid-lineup", `${show(text)} is an item. Put it after an animal and a +.`);
  const [first = "", ...rest] = text.split("+");
  const { name, items } = itemsIn(text, registry) ?? { name: first || text, items: rest };
  const { name: animal, Class } = registry.animal(name.trim());
  const known = [...traitsOf(Class).map(({ trait }) => trait), ...registry.traits];
  const uses = items.map((item) => parseTrait(item, known));
  const traits = Object.fromEntries(uses.map(({ trait, options }) => [trait.name, { ...options }]));
  if (Object.keys(traits).length < uses.length)
    throw new WarError("invalid-lineup", `${show(text)} has a trait twice.`);
  return uses.length > 0 ? { animal, traits } : animal;
}

/** Whether a text is a name, letter for letter. A loose spelling, as of `Empty!`, never hides a line-up's own words. */
export function isSpelt(text: string, registry: Registry): boolean {
  return foldCase(registry.findAnimal(text)?.name ?? "") === foldCase(text);
}

/** A loose spelling drops punctuation, but not a `+`, nor a whole word of it, which may be a name such as `???`. */
function isName(text: string, registry: Registry): boolean {
  const name = registry.findAnimal(text)?.name;
  if (name === undefined) return false;
  const isWhole = text.split("+").length <= name.split("+").length && text.split(" ").every(nameKey);
  return isWhole || isSpelt(text, registry) || !/[ +]/.test(text);
}

function isItem(text: string, registry: Registry): boolean {
  return registry.traits.some(({ name, item }) => item && nameKey(name) === nameKey(text));
}

/** The longest name that stands before a `+`, and what follows it. */
function itemsIn(text: string, registry: Registry): { name: string; items: string[] } | undefined {
  for (let at = text.lastIndexOf("+"); at > 0; at = text.lastIndexOf("+", at - 1)) {
    const name = text.slice(0, at).trim();
    if (isName(name, registry)) return { name, items: text.slice(at + 1).split("+") };
  }
  return undefined;
}

/**
 * A slot in words, as {@link parseLineup} reads it: `Ant`, `Ant+Level:2` or `empty`. Numbers of its own, which only JSON can
 * give, follow in brackets: `Ant (7 HP, 3 damage)`.
 */
export function formatSlot(slot: NamedSlot, registry: Pick<Registry, "traits">): string {
  if (slot === null || typeof slot === "string") return slot ?? "empty";
  const { animal, maxHp, damage, hp, traits = {} } = slot;
  const items = Object.entries(traits).map(([name, options]) => {
    const [only, other] = Object.keys(registry.traits.find((trait) => trait.name === name)?.ranges ?? {});
    const label = (key: string): string => (key === only && other === undefined ? "" : `${key}=`);
    return [name, ...Object.entries(options).map(([key, value]) => label(key) + String(value))].join(":");
  });
  const numbers = Object.entries({ HP: maxHp, damage, "HP left": hp }).flatMap(([unit, value]) =>
    value === undefined ? [] : [`${value} ${unit}`],
  );
  return [animal, ...items].join("+") + (numbers.length > 0 ? ` (${numbers.join(", ")})` : "");
}
