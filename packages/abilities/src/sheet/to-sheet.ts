import { formatTrait, printable, speciesOf, traitsOf, type AnimalClass, type Entry, type Registry } from "@war/core";
import { stringify } from "csv-stringify/browser/esm/sync";
import { COLUMNS, REQUIRED } from "./columns.ts";

const { name, emoji, ...rest } = COLUMNS;
const TITLES = { name, emoji, kind: ["Kind"], tier: ["Tier"], ...rest } as const;

type Written = keyof typeof TITLES;
type Cells = Partial<Record<Written, string | number | undefined>>;

const ALWAYS: readonly Written[] = [...REQUIRED, "ability"];

/**
 * Writes a registry's animals and items as a sheet, with their present numbers, traits and sentences. A class's own methods cannot
 * be written, and are left out.
 *
 * @example
 * ```ts
 * import { toSheet } from "@war/abilities";
 * import { defineAnimal, Registry } from "@war/core";
 *
 * const registry = new Registry().register(defineAnimal({ name: "Ram", maxHp: 4, damage: 2 }));
 * console.log(toSheet(registry).split("\n")[1]); // Ram,2,4,
 * ```
 */
export function toSheet(registry: Registry): string {
  const items = registry.items.map((item): Cells => ({ ...rowOf(item), kind: "Item", maxHp: "", damage: "" }));
  const rows = [...registry.animals.map(rowOf), ...items];
  const columns = (Object.keys(TITLES) as Written[]).filter(
    (column) => ALWAYS.includes(column) || rows.some((row) => row[column]),
  );
  const cells = rows.map((row) => columns.map((column) => printable(String(row[column] ?? ""))));
  return stringify([columns.map((column) => TITLES[column][0]), ...cells], { escape_formulas: true });
}

function rowOf({ name, Class }: Entry<AnimalClass>): Cells {
  const { summonOnly, tags, ...species } = speciesOf(Class);
  const held = traitsOf(Class);
  return {
    ...species,
    name,
    summonOnly: summonOnly ? "yes" : "",
    tags: tags?.join(", "),
    traits: held
      .filter(({ trait }) => !trait.inborn)
      .map(formatTrait)
      .join(", "),
    ability: held.flatMap(({ trait, description }) => (trait.inborn ? [description] : [])).join(" "),
  };
}
