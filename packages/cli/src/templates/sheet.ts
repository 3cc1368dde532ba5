/** A legal line-up of the game that {@link sheetFiles} writes. */
export const SHEET_LINEUP = "Boar Hen Newt vs Goat Bee Newt";

/** The cards of a small game, and its rules. */
export function sheetFiles(name: string): { sheet: string; rules: string } {
  const sheet = `Name,Emoji,Damage,HP,Cost,Summon only,Tags,Ability
Bee,🐝,3,6,1,,Wild,"On death, deal 3 damage to the first enemy."
Newt,🦎,4,9,2,,Wild,"When hurt, deal 2 damage to the attacker, up to 4 times."
Hen,🐔,4,7,2,,Farm,"On death, summon 2 Chicks in its place."
Goose,🪿,5,9,3,,Farm,"At the start, deal 4 damage to a random enemy."
Goat,🐐,5,11,3,,Farm,"When an ally dies, give itself +2 damage and +1 HP."
Sheep,🐑,4,11,3,,Farm,"While it lives, all other Farm allies have +2 damage."
Boar,🐗,8,14,4,,Wild,
Horse,🐴,6,14,4,,Farm,"On death, give the ally behind +3 damage and +3 HP."
Chick,🐥,2,2,0,yes,Farm,
`;
  const rules = `import { definePlugin, line } from "@war/core";

export default definePlugin({
  name: ${JSON.stringify(name)},
  // The command then loads none of its own animals or special moves.
  standalone: true,
  // Two queues whose front animals trade blows. The costs of a team's animals may add up to the budget.
  rules: { ...line, teamSize: 3, budget: 8 },
});
`;
  return { sheet, rules };
}
