/** A legal line-up of the game that {@link sheetFiles} writes. */
export const SHEET_LINEUP = "Hen+Level:2 Boar Newt vs Goat+Helmet Bee Newt";

/** The cards of a small game with a shop, and its rules. */
export function sheetFiles(name: string): { sheet: string; rules: string } {
  const sheet = `Name,Emoji,Kind,Tier,Damage,HP,Summon only,Ability
Bee,🐝,,1,3,3,,"On death, deal 2/4/6 damage to the first enemy."
Newt,🦎,,1,2,5,,"When hurt, deal 1/2/3 damage to the attacker."
Hen,🐔,,1,2,4,,"On death, summon 1/2/3 Chicks in its place."
Mouse,🐁,,1,3,4,,"When sold, gain 1/2/3 gold."
Goose,🪿,,2,4,5,,"At the start, deal 2/4/6 damage to a random enemy."
Goat,🐐,,2,4,5,,"When an ally dies, give itself +1/2/3 damage and +1/2/3 HP."
Sheep,🐑,,2,3,5,,"At the end of shopping, give the ally ahead +1/2/3 HP."
Boar,🐗,,3,9,12,,
Horse,🐴,,3,5,7,,"On death, give the ally behind +2/4/6 damage and +2/4/6 HP."
Chick,🐥,,,2,2,yes,
Apple,🍎,Item,1,,,,"When bought, give itself +1 damage and +1 HP."
Carrot,🥕,Item,1,,,,"When bought, give itself +2 damage."
Helmet,🪖,Item,2,,,,"It takes 1 less damage, but at least 1."
`;
  const rules = `import { definePlugin, line } from "@war/core";

export default definePlugin({
  name: ${JSON.stringify(name)},
  // The command then loads none of its own animals or special moves.
  standalone: true,
  rules: {
    // Two queues whose front animals trade blows.
    ...line,
    teamSize: 4,
    minTeamSize: 1,
    // Each round gives 10 gold, and a card costs 3. The tiers open in rounds 1, 3 and 5.
    shop: { rounds: 8, lives: 4, tiers: [1, 3, 5] },
  },
});
`;
  return { sheet, rules };
}
