import {
  checkOptions,
  defineAnimal,
  parseTrait,
  readPatch,
  Registry,
  type Family,
  type Patch,
  type SpeciesChanges,
  type Trait,
} from "@war/core";
import { ABILITY, abilityOf } from "../ability.ts";
import { READY_MADE } from "../keywords.ts";
import type { Values } from "../language/numbers.ts";
import { languageOf, type Language } from "../language/language.ts";
import { rewrite } from "../language/print.ts";
import { ITEM, readCards, traitKey, type Card } from "./cards.ts";
import type { Cell } from "./cells.ts";
import { COLUMNS, type Column } from "./columns.ts";
import type { SheetOptions } from "./from-sheet.ts";
import { inSheet, Problems, refuse } from "./problems.ts";
import { readTable } from "./table.ts";

/** A cell that {@link patchSheet} changed. */
export interface CellChange {
  /** Its row, from 1. */
  readonly row: number;
  /** The animal or item of that row. */
  readonly animal: string;
  /** The title of its column. */
  readonly column: string;
  /** What it held. */
  readonly from: string;
  /** What it holds now. */
  readonly to: string;
}

type Options = Readonly<Record<string, unknown>>;

/**
 * Writes a patch into the text of a sheet. Only the numbers that it names change, in cells and in sentences alike.
 *
 * @throws {@link WarError} `invalid-file` if the sheet is wrong, or lacks a number that the patch names, or if the patch
 * gives an animal by its ID or sets a trait that is not among `options.traits`; and `unknown-animal` if it lacks an animal.
 *
 * @example
 * ```ts
 * import { patchSheet } from "@war/abilities";
 *
 * const sheet = 'Name;Damage;HP;Ability\nWasp;1;2;On death, deal 3 damage to the attacker';
 * const { text } = patchSheet(sheet, { Wasp: { maxHp: 4, traits: { Ability: { damage: 2 } } } });
 * console.log(text.split("\n")[1]); // Wasp;1;4;On death, deal 2 damage to the attacker
 * ```
 */
export function patchSheet(
  text: string,
  patch: Patch,
  options: SheetOptions = {},
): {
  /** The sheet with the patch in it. */
  readonly text: string;
  /** What differs, from the top. */
  readonly changes: readonly CellChange[];
} {
  checkOptions("patchSheet", options, ["name", "traits", "phrases"]);
  const language = languageOf(options);
  const { name = "the sheet", traits: own = [] } = options;
  const traits = [
    ...own,
    ...READY_MADE.filter((ours) => !own.some((each) => traitKey(each.name) === traitKey(ours.name))),
  ];
  return inSheet(name, () => {
    const table = readTable(text);
    const problems = new Problems(table);
    const cards = readCards(table, problems, language);
    problems.throwIfAny();
    const roster = new Registry().use({ name, animals: cards.map(({ species }) => defineAnimal(species)) });
    const animals = cards.map(({ species }) => species.name);
    const edits = new Map<Cell, CellChange>();
    for (const [reference, changes] of Object.entries(readPatch({ animals: patch }))) {
      if (/^[-+]?[\d.]+$/.test(reference.trim()))
        refuse(
          `The patch gives an animal by the ID ${reference.trim()}, which depends on the other plugins. Use its name.`,
        );
      const animal = roster.animal(reference).name;
      const card = cards.find(({ species }) => species.name === animal) as Card;
      for (const [column, edit] of editsOf(card, changes, { traits, animals, language })) {
        problems.read(card.row, column, () => {
          const cell = card.row.cells[column] ?? refuse("The patch sets it, but the sheet has no such cell. Add one.");
          const to = edit(edits.get(cell)?.to ?? cell.text);
          const change = { row: card.row.number, animal, column: table.titles[column] ?? COLUMNS[column][0] };
          if (to !== cell.text) edits.set(cell, { ...change, from: cell.text, to });
        });
      }
    }
    problems.throwIfAny();
    const sorted = [...edits].sort(([a], [b]) => a.start - b.start);
    return {
      text: sorted.reduceRight((edited, [cell, { to }]) => withCell(edited, cell, to), text),
      changes: sorted.map(([, change]) => change),
    };
  });
}

interface Known {
  readonly traits: readonly Family[];
  readonly animals: readonly string[];
  readonly language: Language;
}

/** Each column that the changes bear on, with what they do to its text. */
function editsOf(card: Card, changes: SpeciesChanges, known: Known): [Column, (text: string) => string][] {
  const numbers = (["maxHp", "damage", "cost"] as const).filter(
    (column) => changes[column] !== undefined && changes[column] !== (card.species[column] ?? 0),
  );
  return [
    ...numbers.map((column): [Column, () => string] => [
      column,
      () =>
        card.row.isItem && column !== "cost"
          ? refuse("The patch sets it, but an item has none.")
          : String(changes[column]),
    ]),
    ...Object.entries(changes.traits ?? {}).map(([trait, options]): [Column, (text: string) => string] =>
      trait.toLowerCase() === ABILITY.toLowerCase()
        ? ["ability", () => withValues(card, options, known)]
        : ["traits", (text) => withOptions(text, trait, options, known.traits)],
    ),
  ];
}

function withValues({ row, sentences }: Card, options: Options, { animals, language }: Known): string {
  const knobs = Object.keys(abilityOf(sentences, language).trait.ranges);
  const lacking = Object.keys(options).find((key) => !knobs.includes(key));
  if (lacking) refuse(`The patch sets its number "${lacking}", but it has ${knobs.join(", ") || "none"}.`);
  const checked = (abilityOf(sentences, language).trait as Trait)(options);
  return rewrite(row.cells.ability?.text ?? "", sentences, checked.options as Values, animals);
}

function withOptions(text: string, name: string, options: Options, known: readonly Family[]): string {
  const isIt = (item: string): boolean => traitKey(item) === traitKey(name);
  const item = text.match(ITEM)?.find(isIt) ?? refuse(`The patch gives it the trait ${name}, which it lacks.`);
  if (!known.some((trait) => isIt(trait.name)))
    refuse(`The trait ${name} is not known, so its numbers cannot be checked. Give the plugin that lists it.`);
  const { trait, options: held } = parseTrait(item, known);
  (trait as Trait)({ ...held, ...options });
  const keys = Object.keys(trait.ranges);
  const edited = Object.entries(options).reduce((written, [key, value]) => {
    if (!keys.includes(key) || !Number.isInteger(value))
      refuse(`The patch sets ${name}'s "${key}" to what a sheet cannot hold. It holds whole numbers with a range.`);
    if (value === (held[key] ?? trait.defaults[key])) return written;
    const numbers = [...written.matchAll(/(?<=:\s*(?:([^\s:=]+)\s*=\s*)?)[-+]?\d+(?=\s*(?::|$))/g)];
    const number = numbers.findLast(([, own = key]) => own === key);
    if (!number) return written.replace(/\s*$/, (end) => `:${keys.length > 1 ? `${key}=` : ""}${String(value)}${end}`);
    return written.slice(0, number.index) + String(value) + written.slice(number.index + number[0].length);
  }, item);
  return text.replace(ITEM, (each) => (each === item ? edited : each));
}

/** The cell's quotes and the spaces around its text stay as they are. */
function withCell(text: string, { start, end, text: old, isQuoted }: Cell, next: string): string {
  const raw = text.slice(start, end);
  const doublesQuotes = !raw.includes(old);
  const written = (value: string): string => (doublesQuotes ? value.replaceAll('"', '""') : value);
  const at = old ? raw.indexOf(written(old)) : raw.replace(/["”]?\s*$/, (rest) => (isQuoted ? "" : rest)).length;
  return text.slice(0, start + at) + written(next) + text.slice(start + at + written(old).length);
}
