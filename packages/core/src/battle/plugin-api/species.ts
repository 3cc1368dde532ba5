import { checkKeys, checkName, isList, isRecord, refuseStrayStatics, whole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { printable, show } from "../../text.ts";

/** The name and numbers of an animal class, given as its `static readonly species`. Any other key is refused. */
export interface Species {
  /** Its ID in a registry. Leave it out to get the next free one from 100. */
  readonly id?: number;
  /** The name that it is looked up by and printed under. */
  readonly name: string;
  /** The HP it starts with and can heal up to: 1 or more. */
  readonly maxHp: number;
  /** The damage of its attack: 0 or more. */
  readonly damage: number;
  /** What it counts towards a team's budget, if the rules have one. The default is 0. */
  readonly cost?: number;
  /** How many of it a team may hold. Unlimited by default. */
  readonly maxPerTeam?: number;
  /** Whether it enters battles only by being summoned, never from a line-up. */
  readonly summonOnly?: boolean;
  /** Words that abilities and lists know it by, such as `Beast`. */
  readonly tags?: readonly string[];
  /** The step of a game's shop at which it opens, from 1. */
  readonly tier?: number;
  /** The cells of a sheet's other columns, by their titles. They are the designer's own, and no rule reads them. */
  readonly columns?: Readonly<Record<string, string>>;
  /** Its picture in lists and replays. */
  readonly emoji?: string;
  /** A sentence about it, for lists. */
  readonly description?: string;
}

const KEYS = [
  "id",
  "name",
  "maxHp",
  "damage",
  "cost",
  "maxPerTeam",
  "summonOnly",
  "tags",
  "tier",
  "columns",
  "emoji",
  "description",
];
const OPTIONAL_TYPES = { summonOnly: "boolean", columns: "object", emoji: "string", description: "string" };
const CODE = "invalid-species";

export function readSpecies(Class: object): Species {
  const species = (Class as { species?: unknown }).species;
  if (!isRecord(species)) {
    throw new WarError(
      CODE,
      `${show(Class)} has no species. Give it "static readonly species = { name, maxHp, damage }".`,
    );
  }
  const className = show(Class);
  const named = typeof species.name === "string" && species.name !== className;
  const what = `${className}${named ? ` (${show(species.name)})` : ""}.species`;

  checkKeys(CODE, what, species, KEYS);
  refuseStrayStatics(CODE, Class, "species", ["id", "cost", "maxPerTeam"]);
  checkName(CODE, `${what}.name`, species.name);
  whole(CODE, `${what}.maxHp`, species.maxHp, 1);
  whole(CODE, `${what}.damage`, species.damage);
  whole(CODE, `${what}.cost`, species.cost ?? 0);
  whole(CODE, `${what}.tier`, species.tier ?? 1, 1);
  whole(CODE, `${what}.id`, species.id ?? 0);
  whole(CODE, `${what}.maxPerTeam`, species.maxPerTeam ?? 1, 1);
  for (const [key, type] of Object.entries(OPTIONAL_TYPES)) {
    if (species[key] !== undefined && typeof species[key] !== type) {
      throw new WarError(CODE, `${what}.${key} must be a ${type}, but is ${show(species[key])}.`);
    }
  }
  if (typeof species.emoji === "string" && printable(species.emoji) !== species.emoji) {
    throw new WarError(CODE, `${what}.emoji must not hold control characters.`);
  }
  const { tags } = species;
  if (tags !== undefined && !isList(tags))
    throw new WarError(CODE, `${what}.tags must be a list of words, but is ${show(tags)}.`);
  const copied = tags && { tags: Object.freeze(tags.map((tag) => checkName(CODE, `A tag in ${what}`, tag))) };
  // A copy, so that a later change to the class's own cannot make two battles of one setup differ.
  const given = KEYS.filter((key) => species[key] !== undefined);
  return Object.freeze({
    ...Object.fromEntries(given.map((key) => [key, species[key]])),
    ...copied,
  }) as unknown as Species;
}
