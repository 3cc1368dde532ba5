import { expect, test } from "vitest";
import { withAbility, withNumbers } from "../app/drafts.ts";
import { withName } from "../app/rename.ts";
import { knobsOf, sentencesIn } from "./patch.ts";

const ability = "On death, deal 1 damage to the attacker. When hurt, summon Wasp at the back.";
const wasp = { name: "Wasp", isNew: true, ability, changes: { maxHp: 3, damage: 1 } };
const work = { drafts: { "#1": wasp }, unticked: {} };
const answer = {
  changes: [
    { animal: "Wasp", key: "maxHp", from: 3, to: 4 },
    { animal: "Wasp", trait: "Ability", key: "damage", from: 1, to: 5 },
  ],
};
const measured = { bonus: false, drafts: work.drafts, answer };

test.each([
  ["stored its sentences", { ...measured, sentences: sentencesIn({ bonus: false, drafts: [wasp] }, answer) }],
  ["is from an earlier version", measured],
])("a patch that %s follows new numbers and names, but not new words", (_, balancing) => {
  const keysIn = (now) => knobsOf(now, balancing).map(({ key }) => key);
  const turned = withNumbers(work, "#1", { traits: { Ability: { damage: 2 } } });
  expect(keysIn(withName(turned, "#1", "Hornet"))).toEqual(["maxHp", "damage"]);
  expect(keysIn(withAbility(work, "#1", "At the start, give itself +1 damage."))).toEqual(["maxHp"]);
});
