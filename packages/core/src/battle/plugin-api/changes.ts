import { checkKeys, checkVersion, isList, isRecord, whole } from "../../checks.ts";
import { WarError, within } from "../../errors.ts";
import type { Lasting } from "./shop.ts";
import { printable, show } from "../../text.ts";

/** How an animal differs from its species. It is plain data, so it can be stored and sent to other threads. */
export interface Changes {
  /** Its max HP: 1 or more. */
  readonly maxHp?: number;
  /** Its damage: 0 or more. */
  readonly damage?: number;
  /** Options by the name of a trait. They are merged if the animal holds that trait; otherwise it is added outermost. */
  readonly traits?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
}

/** The changes to one animal of a line-up or a summon. */
export interface UnitChanges extends Changes {
  /** The HP it starts with, from 1 to its max HP, which is the default. */
  readonly hp?: number;
}

/** The changes to a summon. */
export interface SummonChanges extends UnitChanges {
  /** The name of a keyword that it arrives without, though its kind has it. */
  readonly without?: string;
}

/** What {@link Animal.changeStats} adds. Each may be negative. */
export interface StatChange {
  /** To its damage, which stops at 0. */
  readonly damage?: number;
  /** To its max HP alone, which stops at 1. More does not heal; less cuts the HP above it. */
  readonly maxHp?: number;
  /** To both its HP and its max HP, which stop at 1. It is no heal, and no hurt. */
  readonly hp?: number;
  /** In a game with a shop, how long the change lasts. */
  readonly lasts?: Lasting | undefined;
}

/** The changes to a whole species. */
export interface SpeciesChanges extends Changes {
  /** What it counts towards a budget: 0 or more. */
  readonly cost?: number;
}

/** Changes to whole species, by name or ID. See {@link Registry.patch}. */
export type Patch = Readonly<Record<string, SpeciesChanges>>;

/** A patch file that another was made on top of. */
export interface EarlierPatch {
  /** What to call it in a message. */
  readonly source: string;
  /** What it held. */
  readonly patch: Patch;
}

const FORMAT = "war-patch";
/** Version 2 added `buildsOn`. A file without that is written as version 1, which every release reads. */
const VERSION = 2;
const LEAST = { maxHp: 1, damage: 0, cost: 0 };

/**
 * Checks a species' changes, and returns a copy of them that nobody else holds. Whether the traits and their options exist is
 * checked where they are applied.
 */
export function readChanges(given: unknown): SpeciesChanges {
  checkChanges(given, ["cost", "maxHp", "damage", "traits"]);
  const changes: Record<string, unknown> = {};
  for (const [key, least] of Object.entries(LEAST))
    if (given[key] !== undefined) changes[key] = whole("invalid-argument", key, given[key], least);
  const traits = given.traits === undefined ? undefined : readTraits(given.traits);
  return traits ? { ...changes, traits } : changes;
}

export function checkChanges(given: unknown, keys: readonly string[]): asserts given is Record<string, unknown> {
  if (!isRecord(given))
    throw new WarError("invalid-argument", `Changes must be an object, such as { maxHp: 20 }, not ${show(given)}.`);
  checkKeys("invalid-argument", "It", given, keys);
}

/** A copy, or `undefined` if there are none. */
export function readTraits(traits: unknown): Changes["traits"] {
  if (!isRecord(traits) || !Object.values(traits).every(isRecord) || !isData(traits))
    throw new WarError(
      "invalid-argument",
      "traits must give plain options by name, such as { Armored: { takes: 50 } }.",
    );
  return Object.keys(traits).length > 0 ? (JSON.parse(JSON.stringify(traits)) as Changes["traits"]) : undefined;
}

function isData(value: unknown): boolean {
  if (isList(value) || isRecord(value)) return Object.values(value).every(isData);
  return typeof value === "number" ? Number.isFinite(value) : !["function", "bigint", "symbol"].includes(typeof value);
}

/**
 * Takes the patch out of a parsed patch file: `{ "format": "war-patch", "version": 1, "animals": { … } }`, of which
 * only `animals` is needed.
 *
 * @param game - The {@link Registry} that it is meant for. A file that builds on patches which that lacks is refused.
 * @throws {@link WarError} `invalid-file` for such a file or any other JSON, `invalid-argument` if an animal's changes are malformed,
 * and `unsupported-version` for a later release's format.
 */
export function readPatch(json: unknown, game?: { holds(...patches: Patch[]): boolean }): Patch {
  const code = "invalid-file";
  if (!isRecord(json) || (json.format ?? FORMAT) !== FORMAT) {
    const found = isRecord(json) ? `its format is ${show(json.format)}` : `it is ${show(json)}`;
    throw new WarError(code, `This is not a patch: ${found}.`);
  }
  checkVersion("patch", json.version ?? VERSION, VERSION);
  const example = '{ "animals": { "Dragon": { "maxHp": 30 } } }';
  if (!isRecord(json.animals)) throw new WarError(code, `A patch needs "animals", as in ${example}.`);
  checkKeys(code, "This patch", json, ["format", "version", "buildsOn", "animals", "$schema"]);
  for (const [name, changes] of Object.entries(json.animals))
    within(`The patch of ${show(name)}`, () => readChanges(changes));
  const earlier = readEarlier(json.buildsOn ?? []);
  if (game && earlier.length > 0 && !game.holds(...earlier.map(({ patch }) => patch))) {
    const sources = printable(earlier.map(({ source }) => source).join(" and then "));
    throw new WarError(code, `This patch builds on changes that the game lacks. First apply ${sources}.`);
  }
  return json.animals as Patch;
}

function readEarlier(list: unknown): EarlierPatch[] {
  const isEarlier = (item: unknown): item is EarlierPatch =>
    isRecord(item) && typeof item.source === "string" && isRecord(item.patch);
  if (isList(list) && list.every(isEarlier)) return [...list];
  throw new WarError("invalid-file", 'A patch\'s "buildsOn" must be a list, each item with a "source" and a "patch".');
}

/**
 * The text of a patch file, which {@link readPatch} and `war --patch` read.
 *
 * @param buildsOn - The patches that it was made on top of, in their order.
 */
export function writePatch(patch: Patch, buildsOn: readonly EarlierPatch[] = []): string {
  const head = buildsOn.length > 0 ? { version: VERSION, buildsOn } : { version: 1 };
  return `${JSON.stringify({ format: FORMAT, ...head, animals: patch }, null, 2)}\n`;
}
