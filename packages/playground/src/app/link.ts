// The address of the page. It holds only data: an animal is numbers, and the names of traits that the game has.
import { readPatch, type Patch, type Reseed } from "@war/core";
import type { AnimalRecipe } from "@war/lab";
import { problemsAmong } from "./draft-problem.ts";
import { tidy } from "./drafts.ts";
import { gameRegistry, offersBonus } from "./game.ts";
import { patchOf, registryFor, type Draft, type Roster } from "./roster.ts";
import { fitted, itemsIn, nameIn, renamedIn, slotOf, type Items, type Team } from "./slots.ts";
import { startingTeams } from "./teams.ts";

/** The views, in the order of their tabs. */
export const VIEWS = ["play", "battle", "workshop", "arena", "guide"] as const;

const VERSION = "3";
const VERSIONS = ["1", "2", VERSION];
const MAX_LENGTH = 100_000;
/** More than any game has. */
const MAX_POSITIONS = 100;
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
export function defaultSetup({ drafts, sheet }: Omit<Roster, "bonus">): Setup {
  return { bonus: false, drafts, sheet, teams: startingTeams(gameRegistry(false, sheet)), rolls: [] };
}

/** The address, in the newest version. */
export function formatLink({ view, setup: { teams, bonus, drafts, sheet, rolls } }: Link): string {
  const [made, changed] = [drafts.filter(({ isNew }) => isNew), drafts.filter(({ isNew }) => !isNew)];
  const query = new URLSearchParams();
  teams.forEach((team, side) => team.forEach((slot) => query.append(`p${side + 1}`, nameIn(slot) ?? "")));
  const items = teams
    .flatMap((team, side) => team.map((slot, position) => [placeOf(side, position), itemsIn(slot)] as const))
    .filter(([, held]) => Object.keys(held).length > 0);
  if (items.length > 0) query.set("items", JSON.stringify(Object.fromEntries(items)));
  if (sheet) query.set("sheet", sheet.name);
  if (bonus) query.set("bonus", "1");
  for (const { turn, seed } of rolls) query.append("roll", `${turn}-${seed}`);
  for (const draft of made) query.append("animal", JSON.stringify(recipeOf(draft)));
  if (changed.length > 0) query.set("patch", JSON.stringify(patchOf(changed)));
  const abilities = drafts.flatMap(({ name, ability }) => (ability === undefined ? [] : [[name, ability]]));
  if (abilities.length > 0) query.set("abilities", JSON.stringify(Object.fromEntries(abilities)));
  const kinds = drafts.flatMap(({ name, isItem, tier, summonOnly }) =>
    (isItem ?? tier ?? summonOnly) === undefined ? [] : [[name, { isItem, tier, summonOnly }]],
  );
  if (kinds.length > 0) query.set("cards", JSON.stringify(Object.fromEntries(kinds)));
  // It comes last, so that a link which is cut anywhere lacks it.
  query.set("v", VERSION);
  return `#${view}?${query.toString()}`;
}

/**
 * Throws if the link is damaged. Its teams need not be legal: the Battle view says what is wrong with them. An
 * animal that does not fit the game, as after an edit to its plugin, is dropped, and `leftOut` says why.
 *
 * @param own - The roster for an address that names no battle. A link only names its sheet, so that comes from here too.
 */
export function parseLink(
  hash: string,
  own: Omit<Roster, "bonus"> = { drafts: [] },
): Link & { readonly leftOut?: string } {
  if (hash.length > MAX_LENGTH) throw new Error(`It is over ${MAX_LENGTH.toLocaleString("en")} characters long.`);
  const [, name, search] = /^#?([^?]*)\??(.*)$/s.exec(hash.replace(PUNCTUATION, "")) ?? [];
  const view = name ? VIEWS.find((each) => each === name) : firstView(own);
  if (!view) throw new Error("It names no view of the playground.");
  if (!search) return { view, setup: defaultSetup(own) };

  const query = new URLSearchParams(search);
  if (!query.get("v")) throw new Error("It is cut short.");
  if (!VERSIONS.includes(query.get("v") ?? ""))
    throw new Error(`This playground reads links of versions 1 to ${VERSION}, and this is not one.`);
  const bonus = query.get("bonus") ?? "0";
  if (bonus !== "0" && bonus !== "1") throw new Error("It does not say clearly whether the bonus is on.");
  const given = parseDrafts(query);
  const sheetName = query.get("sheet");
  if (sheetName !== null && sheetName !== own.sheet?.name)
    throw new Error(`It is a battle of the sheet ${sheetName}, which is not open in the Workshop.`);
  const sheet = sheetName === null ? undefined : own.sheet;
  const problems = problemsAmong(given, sheet);
  const drafts = given.filter((draft) => !problems.has(draft));
  const roster = { bonus: offersBonus && !sheet && bonus === "1", drafts, sheet };
  const registry = registryFor(roster);
  const teams = renamedIn(
    parseTeams(query, registry.rules.teamSize),
    (each) => registry.findAnimal(each)?.name ?? each,
  );
  const leftOut = [...problems.values()].join(" ");
  return { view, setup: { ...roster, teams, rolls: parseRolls(query.getAll("roll")) }, ...(leftOut && { leftOut }) };
}

function firstView({ sheet }: Omit<Roster, "bonus">): Link["view"] {
  return gameRegistry(false, sheet).rules.shop ? "play" : "battle";
}

function placeOf(side: number, position: number): string {
  return `P${side + 1}:${position}`;
}

/** A link has every position of both teams. So two of one size are whole, even if the game's size has changed since. */
function parseTeams(query: URLSearchParams, teamSize: number): Team[] {
  const names = [query.getAll("p1"), query.getAll("p2")];
  const isWhole = names.every(({ length }) => length > 0 && length <= MAX_POSITIONS && length === names[0]?.length);
  const items = read("list of items", () => parseItems(query.get("items") ?? "{}"));
  const teams = names.map((team, side) => {
    if (!isWhole && team.length !== teamSize)
      throw new Error(`Player ${side + 1} needs ${teamSize} animals, but has ${team.length}.`);
    return team.map((name, position) => slotOf(name, items.get(placeOf(side, position)) ?? {}));
  });
  const held = teams.flatMap((team, side) => team.flatMap((slot, position) => (slot ? placeOf(side, position) : [])));
  if ([...items.keys()].some((place) => !held.includes(place))) throw new Error("It has items for no animal.");
  return teams.map((team) => fitted(team, teamSize));
}

/** Items by place. They have the shape of a patch's traits, so its reader checks them. */
function parseItems(text: string): Map<string, Items> {
  const items = Object.entries(JSON.parse(text) as Record<string, Items>);
  readPatch({ animals: Object.fromEntries(items.map(([place, traits]) => [place, { traits }])) });
  return new Map(items);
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
  const byName = <Value>(key: string): Map<string, Value> =>
    read(`list of ${key}`, () => new Map(Object.entries(JSON.parse(query.get(key) ?? "{}") as Record<string, Value>)));
  const [abilities, kinds] = [byName<string>("abilities"), byName<Partial<Draft> | null>("cards")];
  const drafts = [
    ...read("animal", () => query.getAll("animal").map((text) => draftOf(JSON.parse(text) as AnimalRecipe))),
    ...read("patch", () =>
      Object.entries(JSON.parse(query.get("patch") ?? "{}") as Patch).map(([name, changes]) => ({
        name,
        isNew: false,
        changes: { ...changes },
      })),
    ),
  ];
  return drafts.map((draft) => {
    const { isItem, tier, summonOnly } = kinds.get(draft.name) ?? {};
    const { maxHp, damage, ...ofItem } = draft.changes;
    const changes = isItem ? ofItem : draft.changes;
    return tidy({ ...draft, isItem, tier, summonOnly, ability: abilities.get(draft.name), changes });
  });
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
