// A game with a shop, small enough for a trial of it to take a second or two.
import { folder, war } from "./cli.ts";

export const CARDS = `Name,Kind,Tier,Damage,HP,Cost,Ability
Ant,,1,1,1,,
Great Northern Ox,,1,9,9,,
Pear,Item,1,,,1,"When bought, give itself +1 HP."
`;

export const rulesWith = (shop = "", others = "") => `import { line } from "@war/core";
const shop = { rounds: 2, gold: 4, offers: 1, levels: [2], ${shop} };
export default { name: "rules", standalone: true, rules: { ...line, teamSize: 2, shop }, ${others} };`;

export const shopFolder = (files = {}) => folder({ "cards.csv": CARDS, "rules.mjs": rulesWith(), ...files });

export const inShop = (command, cwd = shopFolder()) => war(`${command} --plugin cards.csv --plugin rules.mjs`, { cwd });
