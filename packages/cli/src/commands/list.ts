import { tavern, toSheet } from "@war/abilities";
import {
  describeNeeds,
  line,
  ownMethodsOf,
  printable,
  traitsOf,
  type AnimalClass,
  type Entry,
  type Registry,
  type Rules,
  type ShopRules,
  type Species,
} from "@war/core";
import { colors, note, print, printJson } from "../io/output.ts";
import { table } from "../io/table.ts";
import { loadContents, type PluginFlags } from "../registry.ts";

interface ListedAnimal extends Species {
  readonly id: number;
  readonly cost: number;
  /** If a shop sells it. */
  readonly price?: number;
  readonly traits: readonly { name: string; options: object; description: string; inborn: boolean }[];
}

type Title = "ID" | "Animal" | "Item" | "HP" | "Damage" | "Cost" | "Price" | "Tier";

export async function list(flags: PluginFlags & { readonly json?: boolean; readonly csv?: boolean }): Promise<void> {
  const { registry, shop } = await loadContents(flags);
  if (flags.csv) return printSheet(registry);
  const animals = registry.animals.map((entry) => describeAnimal(entry, registry, shop));
  const items = registry.items.map((entry) => describeAnimal(entry, registry, shop));
  const specialMoves = registry.specialMoves.map((move) => ({
    name: move.name,
    family: move.family.name,
    needs: move.needs,
    description: describeNeeds(move),
  }));
  const players = registry.players.map(({ id, name }) => ({ id, name }));
  const rules = { ...registry.rules, shop };
  if (flags.json)
    return printJson({ animals, items: items.map(withoutStats), specialMoves, players, rules: describeRules(rules) });

  const isBuiltIn = ({ plugin }: Entry<unknown>): boolean => plugin === "@war/players";
  // A standalone game has no use for the Arena's own types.
  const showsPlayers = !registry.plugins.some(({ standalone }) => standalone) || !registry.players.every(isBuiltIn);
  const sections = [
    cardSection(animals, ["ID", "Animal", "HP", "Damage", ...extraTitles(animals, rules.budget !== undefined)]),
    cardSection(items, ["Item", ...extraTitles(items, false)]),
    section(["Rule", "In force"], ruleRows(rules)),
    section(["Shop", "In force"], shop ? shopRows(shop) : []),
    section(
      ["Special move", "Needs"],
      specialMoves.map(({ name, description }) => [name, printable(description)]),
    ),
    section(["ID", "Arena player type"], showsPlayers ? players.map(({ id, name }) => [String(id), name]) : []),
  ];
  await print(sections.flat().join("\n"));
}

async function printSheet(registry: Registry): Promise<void> {
  const coded = registry.animals.filter(({ Class }) => ownMethodsOf(Class).length > 0).map(({ name }) => name);
  if (coded.length > 0)
    note(printable(`A sheet cannot hold code, so the methods of ${coded.join(", ")} are left out.`));
  await print(toSheet(registry));
}

function section(header: readonly string[], rows: readonly string[][]): string[] {
  return rows.length > 0 ? [table(header, rows)] : [];
}

const STOCK_TURNS = new Map([
  [line.turns, { name: "line", words: "the front animals trade blows" }],
  [tavern.turns, { name: "tavern", words: "the teams take turns to attack a random enemy" }],
]);

/** JSON has no functions, and would leave out a budget that is not set. */
function describeRules(rules: Rules): object {
  const turns = STOCK_TURNS.get(rules.turns)?.name ?? (rules.turns ? "custom" : "default");
  return { ...rules, budget: rules.budget ?? null, attackers: rules.attackers ? "custom" : "default", turns };
}

function ruleRows(rules: Rules): string[][] {
  const { teamSize, minTeamSize, budget, stopAtWipeOut, attackers, turns, closeRanks, maxTurns, stalemateTurns } =
    rules;
  const turn = turns
    ? [["Turns", STOCK_TURNS.get(turns)?.words ?? "by a plugin's rule"]]
    : [
        ["Attackers", attackers ? "chosen by a plugin's rule" : "the whole team, by position"],
        ["At a wipe-out", stopAtWipeOut ? "the turn stops" : "the turn is played out"],
      ];
  return [
    ["Team size", minTeamSize < teamSize ? `${minTeamSize} to ${teamSize}` : String(teamSize)],
    ...(rules.shop ? [] : [["Budget", String(budget ?? "none")]]),
    ...turn,
    ...(closeRanks ? [["The dead", "leave, and the line closes up"]] : []),
    ["Turn limit", String(maxTurns)],
    ["Stalemate turns", String(stalemateTurns)],
  ];
}

function shopRows({ rounds, lives, gold, price, roll, offers, items, tiers, levels, most }: ShopRules): string[][] {
  const byRound = (rule: ShopRules["gold"]): string =>
    typeof rule === "number" || rule.length === 1 ? String(rule) : `${rule.join(", ")} by round, and then the last`;
  return Object.entries({
    Rounds: rounds,
    Lives: lives,
    Gold: byRound(gold),
    "Usual price": price,
    "Price of a roll": roll,
    "Animals on offer": byRound(offers),
    "Items on offer": byRound(items),
    "Tiers open in rounds": tiers.join(", "),
    "Copies for each level": [1, ...levels].join(", "),
    "Most damage and HP": most,
  }).map(([title, value]) => [title, String(value)]);
}

function describeAnimal(
  { id, name, Class }: Entry<AnimalClass>,
  { specialMoves }: Registry,
  shop?: ShopRules,
): ListedAnimal {
  const traits = traitsOf(Class).map(({ trait, options, description }) => {
    const isIdle = trait.move !== undefined && !specialMoves.includes(trait.move);
    return {
      name: trait.name,
      options,
      inborn: trait.inborn,
      description: isIdle ? `${description}, but not in this game` : description,
    };
  });
  const { cost, summonOnly } = Class.species;
  return {
    ...Class.species,
    id,
    name,
    cost: cost ?? 0,
    ...(shop && !summonOnly && { price: cost ?? shop.price }),
    traits,
  };
}

/** An item is kept as an animal is, but its ID, HP and damage mean nothing. */
function withoutStats(item: ListedAnimal): object {
  return { ...item, id: undefined, maxHp: undefined, damage: undefined };
}

function extraTitles(cards: readonly ListedAnimal[], hasBudget: boolean): Title[] {
  const hasCost = hasBudget || cards.some((card) => card.cost > 0);
  const cost: Title[] = cards.some((card) => "price" in card) ? ["Price"] : hasCost ? ["Cost"] : [];
  return cards.some(({ tier }) => tier) ? [...cost, "Tier"] : cost;
}

function cardSection(cards: readonly ListedAnimal[], titles: readonly Title[]): string[] {
  return section(
    [...titles, "Abilities"],
    cards.flatMap((card) => cardRows(card, titles)),
  );
}

/** One row for each ability, with the card's numbers on the first. */
function cardRows(animal: ListedAnimal, titles: readonly Title[]): string[][] {
  const [first = "", ...others] = [
    ...animal.traits.map(({ name, description, inborn }) =>
      inborn ? printable(description) : colors.cyan(name) + (description && `: ${printable(description)}`),
    ),
    animal.description && printable(animal.description),
    animal.tags?.length && `Tags: ${animal.tags.join(", ")}.`,
    animal.maxPerTeam && `At most ${animal.maxPerTeam} to a team.`,
    animal.summonOnly && "Can only be summoned.",
  ].filter((text) => typeof text === "string");
  const name = `${animal.emoji ?? "  "} ${colors.bold(animal.name)}`;
  const { id, maxHp, damage, cost, price = "", tier = "" } = animal;
  const under = { ID: id, Animal: name, Item: name, HP: maxHp, Damage: damage, Cost: cost, Price: price, Tier: tier };
  const cells = titles.map((title) => String(under[title]));
  return [[...cells, first], ...others.map((text) => [...cells.map(() => ""), text])];
}
