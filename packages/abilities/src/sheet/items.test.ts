import { Armored } from "@war/animals";
import { Game, line, parseLineup, Registry, speciesOf } from "@war/core";
import { checkPlugin } from "@war/core/testing";
import { expect, test } from "vitest";
import { refusal } from "../../../../test/battle.ts";
import { boardAfter } from "../../../../test/line.ts";
import { defineEffect, editSheet, fromSheet, patchSheet, tavern, toSheet } from "../index.ts";

const rules = { name: "rules", traits: [Armored], rules: { ...line, teamSize: 2, minTeamSize: 1 } };
const load = (text) => new Registry().use(fromSheet(text), rules);
const notes = (text) => fromSheet(text).notes.join("\n");

const MARSH = `Name,Kind,Tier,Damage,HP,Traits,Ability
Heron,,2,1,9,,"On death, deal 1/2/3 damage to the first enemy."
Vole,,1,1,9,,
Spur,Item,3,,,,It deals 2 more damage.
Foam,Item,,,,Bubble,
`;
const withStoat = (cells) => `${MARSH}Stoat,,1,1,5,${cells}\n`;

test("an item's sentences and traits are those of its holder", () => {
  const holding = (item) => [{ animal: "Vole", traits: { [item]: {} } }];
  expect(boardAfter(holding("Spur"), ["Vole"], { registry: load(MARSH) })).toBe("Vole 1/8 | Vole 1/6");
  expect(boardAfter(holding("Foam"), ["Vole"], { registry: load(MARSH) })).toBe("Vole 1/9 | Vole 1/8");
});

test("an item is neither a heading nor a total", () => {
  const { items } = load(`${MARSH}Pebble,item\nSum,Item,1,-,-`);
  expect(items.map(({ name }) => name)).toEqual(["Spur", "Foam", "Pebble", "Sum"]);
  expect(notes(MARSH)).toBe("");
});

test("a Kind or a Tier that is not ours is the designer's own", () => {
  const text = "Name,Kind,Tier,Damage,HP,Art\nVole,Item,S,1,2,Ann\nMole,Digger,2,1,2,\nLater,,3,,,";
  const [vole, mole, ...others] = load(text).animals.map(({ Class }) => speciesOf(Class));
  expect(vole.columns).toEqual({ Kind: "Item", Tier: "S", Art: "Ann" });
  expect([vole.tier, mole.tier, mole.columns, others]).toEqual([undefined, 2, { Kind: "Digger" }, []]);
  expect(notes(text)).toContain("not items, since they have HP and damage: 2 (Vole)");
});

test.each([
  ["an item among traits", withStoat("Spur,"), /Stoat.*Spur is an item.*line-up.*At the start/],
  ["an item that is not called one", `${MARSH}Kelp,Food,1,,,,It deals 1 more damage.`, /Kelp.*"Item" under "Kind"/],
  ["a keyword among sentences", withStoat(',"Bubble. On death, stun all enemies."'), /Stoat.*Bubble.*under "Traits"/],
  ["a summon of an item", withStoat(',"On death, summon Spur in its place."'), /Stoat.*Spur is an item.*give Spur to/],
  ["an item called Ability", `${MARSH}Ability,Item`, /Row 6.*Ability is the name of a trait/],
  ["an item called as a plugin's trait is", `${MARSH}Armored,Item`, /Armored is the name of a trait/],
  ["a gift of a mixin", withStoat(',"On death, give Armored to all allies."'), /Stoat.*Armored is a mixin/],
  [
    "a gift of an item with one",
    withStoat(',"On death, give Mail to all allies."\nMail,Item,,,,Armored:50,'),
    /Stoat.*is a mixin/,
  ],
  ["a gift that the rules refuse", withStoat(',"On death, give Taunt to all allies."'), /Stoat.*nothing under line/],
  [
    "a tier in words, once it is needed",
    withStoat(',"On death, stun all enemies of tier 2."\nElk,,S,1,1'),
    /Elk.*"S".*Stoat/,
  ],
])("%s is refused", (_, text, message) => {
  expect(refusal(() => load(text)).message).toMatch(message);
});

test("Taunt may be given if the rules come later, and any trait may be asked for", () => {
  const cards = fromSheet(withStoat(',"On death, give Taunt to all allies."'));
  expect(new Registry().use(cards).use({ name: "inn", rules: tavern }).animals).toHaveLength(3);
  expect(load(withStoat(',"On death, give Foam to all allies with Armored."')).animals).toHaveLength(3);
});

test("a note names the cards with sentences for a shop", () => {
  const sheet = fromSheet(withStoat(',"When sold, gain 1 gold."'));
  expect(sheet.notesOn(new Registry().use(sheet)).join()).toMatch(/no shop.*: Stoat\.$/);
  expect(sheet.notesOn(new Registry().use(sheet, { name: "rules", rules: { shop: {} } }))).toEqual([]);
});

test.each([
  ["On death, stun all enemies of level 2 or more.", 0],
  ["On death, stun all enemies with Spur.", 0],
  ["When it loses Bubble, heal itself by 1.", 0],
  ["At the start, 0/50% of the time, heal itself by 1.", 0],
  ["When bought, if it lost the last battle, give itself +1 HP.", 0],
  ["When an ally is summoned, heal itself by 1.", 1],
])("%s is warned of %i times", (sentence, count) => {
  const { warnings } = checkPlugin([fromSheet(withStoat(`,"${sentence}"`)), rules], { battles: 10 });
  expect(warnings.filter(({ kind }) => kind === "never-fired")).toHaveLength(count);
});

const LOOP = `${MARSH}Loop,Item,,,,,"When hurt, heal itself by 5. When hurt, deal 1 damage to itself."`;

test.each([
  ["an item", LOOP, "Loop", /\w\+Loop/],
  ["level 3", withStoat(',"At the start, trip on 0/0/1."'), "Stoat", /Stoat\+Level:3/],
  ["the last level that a card lists", withStoat(',"At the start, trip on 0/0/0/0/1."'), "Stoat", /Stoat\+Level:5/],
])("the check tries %s", (_, text, subject, command) => {
  const phrases = [defineEffect("trip on {stones}", (_target, _self, { stones }) => expect(stones).toBe(0))];
  const { report } = refusal(() => checkPlugin([fromSheet(text, { phrases }), rules], { battles: 10 }));
  expect(report.problems).toMatchObject([{ subject, command: expect.stringMatching(command) }]);
});

test("the check tries an item that a plugin patches, and names its sentences that never fire", () => {
  const registry = load(`${MARSH}Bell,Item,,,,,"When summoned, heal itself by 1."`);
  const patch = { Spur: { cost: 1 }, Bell: { cost: 1 } };
  const { subjects, warnings } = checkPlugin({ name: "dearer", patch }, { registry, battles: 10 });
  expect(subjects).toEqual(["Spur", "Bell"]);
  expect(warnings).toMatchObject([{ kind: "never-fired", subject: "Bell" }]);
});

test("an item's endless chain names the item, and shows a line-up that can be typed", () => {
  const registry = load(LOOP);
  const { message } = refusal(() => new Game({ registry, teams: parseLineup("Vole+Loop vs Vole", registry) }).run());
  expect(message).toMatch(/^Vole\+Loop.onHurt .* → Vole\+Loop.onHurt/);
  expect(message).toContain("The battle: Vole+Loop, empty vs Vole, empty, with seed 0");
});

test.each(["Spur", "Sea Salt"])("%s alone in a line-up is called an item", (item) => {
  const registry = load(`${MARSH}Sea Salt,Item`);
  expect(refusal(() => parseLineup(`Vole ${item} vs Vole`, registry)).message).toContain(`"${item}" is an item`);
});

test("a patch writes the numbers of items and of each level", () => {
  const patch = {
    Heron: { traits: { Ability: { damageAt2: 7 } } },
    Spur: { traits: { Ability: { damage: 5 } } },
    Stoat: { traits: { Level: { level: 3 } } },
  };
  const expected = withStoat("Level:3,").replace("1/2/3", "1/7/3").replace("2 more", "5 more");
  expect(patchSheet(withStoat("Level:2,"), patch).text).toBe(expected);
  expect(refusal(() => patchSheet(MARSH, { Spur: { maxHp: 4 } })).message).toContain("an item has none");
});

test("items and tiers outlast writing and editing", () => {
  expect(toSheet(load(MARSH))).toBe(MARSH);
  expect(editSheet(MARSH, { Vole: { maxHp: 4 } })).toBe(MARSH.replace("1,1,9", "1,1,4"));
});
