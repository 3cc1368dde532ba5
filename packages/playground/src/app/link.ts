// The address of the page. It holds only data: an animal is numbers, and the names of traits that the game has.
import type { Patch, Reseed } from "@war/core";
import type { AnimalRecipe } from "@war/lab";
import { problemWith, soundDrafts } from "../workshop/draft-problem.ts";
import { gameRegistry, offersBonus } from "./game.ts";
import { patchOf, registryFor, type Draft, type Roster } from "./roster.ts";
import { startingTeams, type Team } from "./teams.ts";

/** The views, in the order of their tabs. */
export const VIEWS = ["battle", "workshop", "arena"] as const;

const VERSION = "2";
const VERSIONS = ["1", VERSION];
const MAX_LENGTH = 100_000;
/** What a sentence leaves on the end of a link that was pasted into it. */
const PUNCTUATION = /(?:[.,;:!?)\]'">]|%22|%3E){1,9}$/i;

/** One battle. */
export interface Setup extends Roster {
  readonly teams: readonly Team[];
  /** Where the dice were rolled again, in order. */
  readonly rolls: readonly Reseed[];
}

/** What an address says. */
export interface Link {
  readonly view: (typeof VIEWS)[number];
  readonly setup: Setup;
}

/** The battle of an address that names none. */
export function usualSetup(drafts: readonly Draft[]): Setup {
  return { bonus: false, drafts, teams: startingTeams(gameRegistry(false)), rolls: [] };
}

/** The address, in the newest version. */
export function formatLink({ view, setup: { teams, bonus, drafts, rolls } }: Link): string {
  const [made, changed] = [drafts.filter(({ isNew }) => isNew), drafts.filter(({ isNew }) => !isNew)];
  const query = new URLSearchParams({ v: VERSION });
  teams.forEach((team, side) => team.forEach((name) => query.append(`p${side + 1}`, name)));
  if (bonus) query.set("bonus", "1");
  for (const { turn, seed } of rolls) query.append("roll", `${turn}-${seed}`);
  for (const draft of made) query.append("animal", JSON.stringify(recipeOf(draft)));
  if (changed.length > 0) query.set("patch", JSON.stringify(patchOf(changed)));
  return `#${view}?${query.toString()}`;
}

/**
 * Throws if the link is damaged. Its teams need not be legal: the Battle view says what is wrong with them. An
 * animal that does not fit the game, as after an edit to its plugin, is dropped, and `leftOut` says why.
 *
 * @param drafts - The roster for an address that names no battle.
 */
export function parseLink(hash: string, drafts: readonly Draft[] = []): Link & { readonly leftOut?: string } {
  if (hash.length > MAX_LENGTH) throw new Error(`It is over ${MAX_LENGTH.toLocaleString("en")} characters long.`);
  const [, name, search] = /^#?([^?]*)\??(.*)$/s.exec(hash.replace(PUNCTUATION, "")) ?? [];
  const view = name ? VIEWS.find((each) => each === name) : "battle";
  if (!view) throw new Error("It names no view of the playground.");
  if (!search) return { view, setup: usualSetup(drafts) };

  const query = new URLSearchParams(search);
  if (!VERSIONS.includes(query.get("v") ?? ""))
    throw new Error(`This playground reads links of version ${VERSIONS.join(" or ")}, and this is not one.`);
  const bonus = query.get("bonus") ?? "0";
  if (bonus !== "0" && bonus !== "1") throw new Error("It does not say clearly whether the bonus is on.");
  const given = parseDrafts(query);
  const roster = { bonus: offersBonus && bonus === "1", drafts: soundDrafts(given) };
  const registry = registryFor(roster);
  const { teamSize } = registry.rules;
  const teams = [1, 2].map((player) => {
    const team = query.getAll(`p${player}`);
    if (team.length !== teamSize)
      throw new Error(`Player ${player} needs ${teamSize} animals, but has ${team.length}.`);
    return team.map((each) => registry.findAnimal(each)?.name ?? each);
  });
  const leftOut = given.flatMap((draft) => problemWith(draft) ?? []).join(" ");
  return { view, setup: { ...roster, teams, rolls: parseRolls(query.getAll("roll")) }, ...(leftOut && { leftOut }) };
}

function recipeOf({ name, emoji, changes: { maxHp = 1, damage = 0, cost, traits = {} } }: Draft): AnimalRecipe {
  return {
    species: { name, maxHp, damage, ...(cost !== undefined && { cost }), ...(emoji && { emoji }) },
    traits: Object.entries(traits).map(([trait, options]) => ({ name: trait, options })),
  };
}

function draftOf({ species: { name, maxHp, damage, cost, emoji }, traits = [] }: AnimalRecipe): Draft {
  const byName = Object.fromEntries(traits.map((trait) => [trait.name, trait.options ?? {}]));
  const changes = { maxHp, damage, ...(cost !== undefined && { cost }), traits: byName };
  return { name, isNew: true, ...(emoji && { emoji }), changes };
}

function parseDrafts(query: URLSearchParams): Draft[] {
  return [
    ...read("animal", () => query.getAll("animal").map((text) => draftOf(JSON.parse(text) as AnimalRecipe))),
    ...read("patch", () =>
      Object.entries(JSON.parse(query.get("patch") ?? "{}") as Patch).map(([name, changes]) => ({
        name,
        isNew: false,
        changes: { ...changes },
      })),
    ),
  ];
}

function read<Value>(part: string, parse: () => Value): Value {
  try {
    return parse();
  } catch (cause) {
    throw new Error(`Its ${part} cannot be read.`, { cause });
  }
}

function parseRolls(texts: readonly string[]): Reseed[] {
  let last = -1;
  return texts.map((text) => {
    const [turn = NaN, seed = NaN] = /^\d{1,9}-\d{1,16}$/.test(text) ? text.split("-").map(Number) : [];
    if (!(turn > last && Number.isSafeInteger(seed))) throw new Error("Its dice cannot be read.");
    last = turn;
    return { turn, seed };
  });
}
