// A shop for the hedgerow game, and a bot that plays it. It prints each team that it fields, as a line of JSON:
//   npx tsx shop.ts > teams.jsonl
//   war rate --teams teams.jsonl --plugin hedgerow.csv --plugin hedgerow.ts
import { fromSheet } from "@war/abilities";
import { Game, Random, Registry, speciesOf, type ChangedSlot } from "@war/core";
import { readFileSync } from "node:fs";
import rules from "./hedgerow.ts";

interface Pet {
  readonly name: string;
  readonly cost: number;
  level: number;
  item?: string;
}

const [RUNS, ROUNDS, OFFERS, ITEM_PRICE, TOP_LEVEL] = [200, 8, 4, 2, 3];

const sheet = readFileSync(new URL("hedgerow.csv", import.meta.url), "utf8");
const registry = new Registry().use(fromSheet(sheet), rules);
const { teamSize, minTeamSize, budget = Infinity } = registry.rules;
const cards = registry.animals.map(({ Class }) => speciesOf(Class)).filter(({ summonOnly }) => !summonOnly);
const items = registry.items.map(({ name }) => name);
const random = new Random(1);

function slotOf({ name, level, item }: Pet): ChangedSlot<string> {
  return { animal: name, traits: { ...(level > 1 && { Level: { level } }), ...(item && { [item]: {} }) } };
}

/** A second copy of a card is a level. Any other card joins at the back, or takes the place of a cheaper one. */
function buy(pets: Pet[], card: Pet): boolean {
  const twin = pets.find(({ name, level }) => name === card.name && level < TOP_LEVEL);
  const room = budget - pets.reduce((sum, { cost }) => sum + cost, 0);
  const sold = pets.findIndex(({ cost, level }) => level === 1 && cost < card.cost && card.cost - cost <= room);
  if (twin) twin.level++;
  else if (pets.length < teamSize && card.cost <= room) pets.push(card);
  else if (sold >= 0) pets[sold] = card;
  else return false;
  return true;
}

/** Dearer cards come on offer round by round. The bot buys what it can, and spends what is left on an item. */
function visitShop(pets: Pet[], round: number, gold: number): void {
  const stock = cards.filter(({ cost = 0 }) => cost <= round + 1);
  for (let offer = 0; offer < OFFERS; offer++) {
    const { name = "", cost = 0 } = random.pick(stock) ?? {};
    if (cost <= gold && buy(pets, { name, cost, level: 1 })) gold -= cost;
  }
  const bare = random.pick(pets.filter(({ item }) => !item));
  if (bare && gold >= ITEM_PRICE) bare.item = random.pick(items) ?? "";
}

// Each run meets the team that the run before it had in the same round. A win is worth one more gold.
const rivals = new Map<number, ChangedSlot<string>[]>();
for (let run = 1; run <= RUNS; run++) {
  const pets: Pet[] = [];
  for (let round = 1, bonus = 0; round <= ROUNDS; round++) {
    visitShop(pets, round, 6 + bonus);
    if (pets.length < minTeamSize) continue;
    const team = pets.map(slotOf);
    const game = new Game({ registry, teams: [team, rivals.get(round) ?? team], seed: random.int(1e9) });
    bonus = game.run().winner === 1 ? 1 : 0;
    rivals.set(round, team);
    console.log(JSON.stringify({ run, round, won: bonus > 0, team }));
  }
}
