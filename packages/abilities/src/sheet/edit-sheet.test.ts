import { Registry } from "@war/core";
import { expect, test } from "vitest";
import { checkAbility, editSheet, fromSheet } from "../index.ts";

const SENTENCE = "When hurt, stun the attacker.";

test.each([
  ["nothing", "Name,HP,Damage\nHen,5,3", {}, "Name,HP,Damage\nHen,5,3"],
  ["the last cell", "Name,HP,Damage\nHén,5,3", { Hén: { damage: 0 } }, "Name,HP,Damage\nHén,5,0"],
  [
    "a first cell, and not one that has its value",
    'Mine\r\nHP;Name;Damage;Notes\r\n\r\n"5";Hen; 3 ;"a;b"\r\n',
    { Hen: { maxHp: 12, damage: 3 } },
    'Mine\r\nHP;Name;Damage;Notes\r\n\r\n12;Hen; 3 ;"a;b"\r\n',
  ],
  [
    "an empty cell, a missing one, and one to clear",
    `Name,HP,Damage,Ability\nHen,5,3,\nRam,2,2\nEwe,1,1,"${SENTENCE}"\n`,
    { Ewe: { ability: "" }, Ram: { ability: SENTENCE }, Hen: { ability: SENTENCE } },
    `Name,HP,Damage,Ability\nHen,5,3,"${SENTENCE}"\nRam,2,2,"${SENTENCE}"\nEwe,1,1,\n`,
  ],
  [
    "a new column, past a note with no title",
    "Name\tHP\tDamage\nHen\t5\t3\tnote\nRam\t2\t2\n",
    { Ram: { cost: 4 } },
    "Name\tHP\tDamage\t\tCost\nHen\t5\t3\tnote\nRam\t2\t2\t\t4\n",
  ],
  [
    "a new row, whose name is no formula",
    "Name,HP,Damage\r\nHen,5,3\r\n,,\r\n",
    { "=Ram": { maxHp: 2, damage: 0 }, Hen: { cost: 1 } },
    "Name,HP,Damage,Cost\r\nHen,5,3,1\r\n'=Ram,2,0,\r\n,,\r\n",
  ],
  [
    "a tier, and columns for what can only be summoned and for a cost of 0",
    "Name,tier,HP,Damage\nHen,1,5,3",
    { Hen: { tier: 2, summonOnly: "yes", cost: 0 } },
    "Name,tier,HP,Damage,Cost,Summon only\nHen,2,5,3,0,yes",
  ],
])("editSheet writes %s, and leaves every other byte", (_, sheet, cards, edited) => {
  expect(editSheet(sheet, cards)).toBe(edited);
  expect(fromSheet(edited).animals.map(({ species }) => species.name)).toEqual(
    expect.arrayContaining(Object.keys(cards)),
  );
});

test("editSheet refuses a column that it does not know", () => {
  expect(() => editSheet("Name,HP,Damage\nHen,5,3", { Hen: { speed: 2 } })).toThrow("speed");
});

test("checkAbility refuses a summon or a tag that the game lacks", () => {
  const registry = new Registry().use(fromSheet("Name,HP,Damage,Tags\nHen,5,3,Bird"));
  checkAbility("When a Bird ally dies, summon 2 Hens in its place.", registry);
  expect(() => checkAbility("On death, summon Ram in its place.", registry)).toThrow('no animal "Ram"');
  expect(() => checkAbility("On death, shield all Fish allies.", registry)).toThrow('the tag "Fish"');
});
