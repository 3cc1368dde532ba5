import { checkOptions } from "@war/core";
import { stringify } from "csv-stringify/browser/esm/sync";
import { languageOf, type LanguageOptions } from "../language/language.ts";
import { readCards } from "./cards.ts";
import type { Cell } from "./cells.ts";
import { COLUMNS } from "./columns.ts";
import { KIND, TIER } from "./other-columns.ts";
import { inSheet, Problems } from "./problems.ts";
import { readTable } from "./table.ts";

/** What {@link editSheet} writes in one card's row. */
export type CardCells = Readonly<
  Partial<
    Record<
      "emoji" | "kind" | "tier" | "damage" | "maxHp" | "cost" | "summonOnly" | "traits" | "ability",
      string | number | undefined
    >
  >
>;

const EDITABLE = ["emoji", "kind", "tier", "damage", "maxHp", "cost", "summonOnly", "traits", "ability"] as const;
const TITLES = { ...COLUMNS, kind: ["Kind"], tier: ["Tier"] };

type Column = keyof typeof TITLES;

/** Text to stand in place of a stretch of the sheet. */
type Splice = readonly [start: number, end: number, text: string];

/**
 * Writes whole cells into the text of a sheet, by the card's name. A name that the sheet lacks gets a row under the last
 * animal, and a column that it lacks is added on the right. Every other byte stays. What is written is not checked:
 * {@link fromSheet} does that.
 *
 * @throws {@link WarError} `invalid-file` if the sheet is wrong, and `invalid-argument` for an unknown column.
 *
 * @example
 * ```ts
 * import { editSheet } from "@war/abilities";
 *
 * const text = editSheet("Name;Damage;HP\nWasp;1;2", { Wasp: { cost: 3 }, Ram: { damage: 2, maxHp: 4 } });
 * console.log(text.split("\n").join(" / ")); // Name;Damage;HP;Cost / Wasp;1;2;3 / Ram;2;4;
 * ```
 */
export function editSheet(text: string, cards: Readonly<Record<string, CardCells>>, options?: LanguageOptions): string {
  return inSheet("the sheet", () => {
    const table = readTable(text);
    const problems = new Problems(table);
    const rows = new Map(
      readCards(table, problems, languageOf(options)).map(({ species, row }) => [species.name, row]),
    );
    problems.throwIfAny();
    const { delimiter, header } = table;
    const edits = Object.entries(cards);
    for (const [name, cells] of edits) checkOptions(`The row of ${name}`, cells, EDITABLE);

    const known = header.map(
      ({ text: title }, at): Column | undefined =>
        table.rows[0]?.columns[at] ?? (TIER.test(title) ? "tier" : KIND.test(title) ? "kind" : undefined),
    );
    const isGiven = (column: keyof CardCells): boolean => edits.some(([, cells]) => (cells[column] ?? "") !== "");
    const added = EDITABLE.filter((column) => !known.includes(column) && isGiven(column));
    const width = Math.max(header.length, ...table.rows.map(({ all }) => all.length));
    const columns = added.length > 0 ? [...Array.from({ length: width }, (_, at) => known[at]), ...added] : known;
    const written = (value: string | number = ""): string =>
      value === "" ? "" : stringify([[String(value)]], { delimiter, escape_formulas: true, eof: false });
    const valuesOf = (cells: Partial<Record<Column, string | number | undefined>>): (string | number | undefined)[] =>
      columns.map((column) => column && cells[column]);
    // A cell's span starts with the delimiter before it, or with the line break.
    const splicesOf = (all: readonly Cell[], values: ReturnType<typeof valuesOf>): Splice[] => {
      const rest = values.slice(all.length, values.findLastIndex((value) => (value ?? "") !== "") + 1);
      const rowEnd = all.at(-1)?.end ?? 0;
      return [
        ...all.flatMap(({ start, end, text: old }, at): Splice[] =>
          String(values[at] ?? old) === old
            ? []
            : [[start + (text.startsWith("\r\n", start) ? 2 : 1), end, written(values[at])]],
        ),
        [rowEnd, rowEnd, rest.map((value) => delimiter + written(value)).join("")],
      ];
    };

    const lineBreak = /^(?:\r\n|[\r\n])/.exec(text.slice(header.at(-1)?.end))?.[0] ?? "\n";
    const newRows = edits
      .filter(([name]) => !rows.has(name))
      .map(
        ([name, cells]) =>
          lineBreak +
          valuesOf({ ...cells, name })
            .map(written)
            .join(delimiter),
      );
    const tableEnd = table.rows.at(-1)?.all.at(-1)?.end ?? text.length;
    const splices: Splice[] = [
      ...splicesOf(header, valuesOf(Object.fromEntries(added.map((column) => [column, TITLES[column][0]])))),
      ...[...rows].flatMap(([name, { all }]) =>
        Object.hasOwn(cards, name) ? splicesOf(all, valuesOf(cards[name] ?? {})) : [],
      ),
      [tableEnd, tableEnd, newRows.join("")],
    ];
    return splices.reduceRight((edited, [start, end, next]) => edited.slice(0, start) + next + edited.slice(end), text);
  });
}
