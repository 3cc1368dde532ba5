// Reads each row's cells as a card's numbers, sentences and traits.
import { printable, type Species } from "@war/core";
import { READY_MADE } from "../keywords.ts";
import type { Language } from "../language/language.ts";
import type { Sentence } from "../language/match.ts";
import { readSentences } from "../language/sentences.ts";
import { isBlank } from "./cells.ts";
import type { Column } from "./columns.ts";
import { refuse, type Problems } from "./problems.ts";
import { checkStrays } from "./strays.ts";
import type { Row, Table } from "./table.ts";

/** One row, read. Where a cell was refused, it has a stand-in, as an item has for its HP and damage. */
export interface Card {
  readonly row: Row;
  readonly species: Species;
  readonly sentences: readonly Sentence[];
  /** As they are written, since only a registry knows what they are. */
  readonly traits: readonly string[];
}

/** One item of a list of tags or traits. */
export const ITEM = /[^,;|/\r\n]+/g;

const QUOTE_ADVICE = "This row has more cells than the header. Put quotes around a cell that holds";

export function readCards({ rows, delimiter }: Table, problems: Problems, language: Language): Card[] {
  const rowOfName = new Map<string, number>();
  return rows.map((row) => {
    const read = <Value>(column: Column, reader: (text: string) => Value): Value | undefined =>
      isBlank(row.cells[column]) ? undefined : problems.read(row, column, reader);
    const number = (least: number) => (text: string) => readNumber(text, least, delimiter);
    // A list or a sentence that was cut at the delimiter would lose its end unnoticed.
    const whole = <Value>(column: Column, reader: (text: string) => Value): Value | undefined =>
      read(column, (text) => {
        const mayBeCut =
          row.beyond.length > 0 && !row.cells[column]?.isQuoted && (column !== "ability" || !text.endsWith("."));
        return mayBeCut && delimiter === "," ? refuse(`${QUOTE_ADVICE} a comma.`) : reader(text);
      });

    problems.check(row, () => checkStrays(row, delimiter));
    const name = problems.read(row, "name", (text) => readName(text, row, rowOfName)) ?? "";
    const readRequired = (least: number) => (text: string) =>
      isBlank(row.cells.maxHp) && isBlank(row.cells.damage) && !isBlank(row.cells.ability)
        ? refuse('It has no number. Give it one, or if this is an item, write "Item" under "Kind".')
        : readNumber(text, least, delimiter);
    const required = (column: Column, least: number): number =>
      row.isItem ? least : (problems.read(row, column, readRequired(least)) ?? least);
    const numbers = { maxHp: required("maxHp", 1), damage: required("damage", 0) };
    const extras = {
      cost: read("cost", number(0)),
      maxPerTeam: read("maxPerTeam", number(1)),
      summonOnly: read("summonOnly", readFlag) || undefined,
      tags: whole("tags", (text) => itemsOf(text).map(readLine)),
      tier: row.tier,
      columns: Object.keys(row.own).length > 0 ? row.own : undefined,
      emoji: read("emoji", readLine),
      description: read("description", (text) => text.replace(/\s+/g, " ")),
    };
    const given = Object.entries(extras).filter(([, value]) => value !== undefined);
    const species = { name, ...numbers, ...Object.fromEntries(given) };
    return {
      row,
      species,
      traits: whole("traits", readTraits) ?? [],
      sentences: whole("ability", (text) => readAbility(text, language)) ?? [],
    };
  });
}

/** Printed cards begin with their keywords, as in "Taunt. On death, …". */
function readAbility(text: string, language: Language): Sentence[] {
  const keyword = READY_MADE.find(({ name }) => new RegExp(`^${name}(?:\\.|$)`, "i").test(text));
  return keyword ? refuse(`${keyword.name} is no sentence. Put it under "Traits".`) : readSentences(text, language);
}

function itemsOf(text: string): string[] {
  return (text.match(ITEM) ?? []).flatMap((item) => item.trim() || []);
}

/** The name in `Armored:50`, whatever its case, spaces and punctuation. */
export function traitKey(item: string): string {
  return item
    .normalize("NFKC")
    .toLowerCase()
    .replace(/:.*|[\s\p{P}]/gu, "");
}

function readTraits(text: string): string[] {
  const items = itemsOf(text);
  const seen = new Set<string>();
  for (const item of items) {
    if (seen.has(traitKey(item))) refuse(`It has the trait ${item.replace(/:.*/, "").slice(0, 40)} twice. Keep one.`);
    seen.add(traitKey(item));
  }
  return items;
}

function readLine(text: string): string {
  const line = text.replace(/\s+/g, " ").normalize();
  if (/^[-+]?[\d.]+$/.test(line)) refuse(`"${line.slice(0, 40)}" is a number, where words should be.`);
  return printable(line) === line ? line : refuse("It holds a control character. Type it again.");
}

function readName(text: string, row: Row, rowOfName: Map<string, number>): string {
  const name = readLine(text) || refuse("It is empty. Give the animal a name, or clear the row.");
  const key = name.normalize("NFKC").toLowerCase();
  if (/^(?:vs\.?|empty)$/.test(key)) refuse(`"${name}" has a meaning of its own in a line-up. Choose another name.`);
  const earlier = rowOfName.get(key);
  if (earlier) refuse(`Row ${earlier} has the name ${name} already. Rename or remove one of them.`);
  rowOfName.set(key, row.number);
  return name;
}

/** Where cells are parted by semicolons, a comma in a number is a decimal one. */
function readNumber(text: string, least: number, delimiter: string): number {
  const grouped = new RegExp(`^[1-9]\\d{0,2}(?:[\\s'’${delimiter === ";" ? "" : ","}]\\d{3})+$`);
  const digits = grouped.test(text) ? text.replace(/\D/g, "") : text.replace(/^\+|[.,]00?$/g, "");
  if (/^\d{1,15}$/.test(digits) && Number(digits) >= least) return Number(digits);
  const found = text ? `"${text.slice(0, 40)}"` : "An empty cell";
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text))
    refuse(`${found} may be a fraction or thousands. Write a whole number, in digits alone.`);
  if (/^[\d.,]+e[-+]?\d+$/i.test(text))
    refuse(`${found} is in scientific notation. Format the column as plain numbers, and save it again.`);
  const advice = /^\d*[.,/]\d+$/.test(text) ? " Round it, or multiply all the game's HP and damage by 10." : "";
  return refuse(`${found} is not a whole number, ${least} or more.${advice}`);
}

function readFlag(text: string): boolean {
  if (/^(?:yes|true|x|1|no|false|0)$/i.test(text)) return /^[ytx1]/i.test(text);
  return refuse(`"${text.slice(0, 40)}" is neither yes nor no. Use yes, true, x or 1; or no, false, 0 or nothing.`);
}
