// Sheets that no search was tuned on: a first draft, as a designer might write it, from a seed.
import { Random } from "@war/core";

/** Each # is a number from 1 to 3, or in a game with a shop that number for each level. */
const IN_BATTLE = [
  "",
  "At the start, deal # damage to a random enemy.",
  "At the start, deal # damage to the last enemy.",
  "At the start, give the ally ahead +# damage.",
  "On death, deal # damage to all enemies.",
  "On death, give the ally behind +# damage and +# HP.",
  "On death, summon Token in its place.",
  "When hurt, deal # damage to the attacker, up to 3 times.",
  "When hurt, give itself +# damage.",
  "When an ally dies, give itself +# damage and +# HP.",
  "When an ally is summoned, give that ally +# damage.",
  "After a kill, heal itself by #.",
  "After the ally ahead attacks, deal # damage to the first enemy.",
  "Before attacking, give itself +# damage.",
  "While it lives, its neighbours have +# damage.",
  "At the start, shield itself.",
];
const IN_SHOP = [
  "When bought, give a random ally +# HP.",
  "When sold, gain # gold.",
  "At the start of shopping, gain # gold.",
  "At the end of shopping, give the ally ahead +# HP.",
];
const ITEMS = [
  "When bought, give itself +# damage and +# HP.",
  "It deals # more damage.",
  "When bought, give itself +# HP.",
];

export interface RandomGame {
  readonly sheet: string;
  /** Besides those of `line`, as JSON. */
  readonly rules: object;
}

export function randomGame(seed: number, cards: number, hasShop: boolean): RandomGame {
  const random = new Random(seed);
  const between = (least: number, most: number): number => least + random.int(most - least + 1);
  const filled = (sentence = "", hasLevels = false): string =>
    sentence.replaceAll("#", () => {
      const first = between(1, 3);
      return hasLevels ? [first, 2 * first, 3 * first].join("/") : String(first);
    });
  const tiers = Math.min(4, Math.ceil(cards / 7));
  const rows = Array.from({ length: cards }, (_, at) => {
    const [tier, cost] = [1 + (at % tiers), between(1, 4)];
    const size = hasShop ? tier : cost;
    const ability = filled(random.pick(hasShop ? [...IN_BATTLE, ...IN_SHOP] : IN_BATTLE), hasShop);
    return `Card${at},,${hasShop ? `${tier},` : `,${cost}`},${size + between(1, 4)},${2 * size + between(2, 7)},,"${ability}"`;
  });
  const items = hasShop ? ITEMS.map((text, at) => `Item${at},Item,1,,,,,"${filled(text)}"`) : [];
  const teamSize = cards < 10 ? 3 : cards < 25 ? 4 : 5;
  return {
    sheet: ["Name,Kind,Tier,Cost,Damage,HP,Summon only,Ability", ...rows, ...items, "Token,,,,2,2,yes,", ""].join("\n"),
    rules: hasShop ? { teamSize, minTeamSize: 1, shop: { rounds: 4 + 2 * tiers } } : { teamSize, budget: 3 * teamSize },
  };
}
