import { fromSheet } from "@war/abilities";
import { Registry, speciesOf, traitsOf } from "@war/core";
import { expect, test } from "vitest";
import { newItem, withAbility, withDraft, withNumbers } from "../app/drafts.ts";
import { playableOf } from "../app/follow.ts";
import { ORCHARD } from "../app/gallery.ts";
import { formatLink, parseLink, defaultSetup } from "../app/link.ts";
import { registryFor } from "../app/roster.ts";
import { NO_WORK } from "../app/work.ts";
import { editedText, readSheet } from "./sheet-files.ts";

const cardsOf = ({ animals, items }) =>
  [animals, items].map((cards) =>
    cards.map(({ Class }) => {
      const { name, maxHp, damage, cost, tier, summonOnly = false } = speciesOf(Class);
      return [name, maxHp, damage, cost, tier, summonOnly, traitsOf(Class).map(({ description }) => description)];
    }),
  );

test("tiers, items and Summon only are the same in the page, in its link and in the sheet that it gives back", () => {
  const edits = [
    (work) => withDraft(work, "Hen", () => ({ tier: 3 })),
    (work) => withNumbers(work, "Hen", { cost: 0, traits: { Ability: { count: 2 } } }),
    (work) => withDraft(work, "Beetle", () => ({ summonOnly: true })),
    (work) => withDraft(work, "Moth", () => ({ summonOnly: false })),
    (work) => withDraft(withNumbers(work, "Thorn", { cost: 2 }), "Thorn", () => ({ tier: 2 })),
    (work) => withAbility(work, "Apple", "When bought, give itself +5 HP."),
    (work) => ({ ...work, drafts: { ...work.drafts, "#1": newItem(work) } }),
  ];
  const work = edits.reduce((each, edit) => edit(each), { ...NO_WORK, sheet: ORCHARD });
  const { drafts } = playableOf(work);
  expect(drafts).toHaveLength(6);
  const inPage = cardsOf(registryFor({ bonus: false, drafts, sheet: ORCHARD }));
  expect(inPage[1]).toContainEqual(["Apple", 1, 0, undefined, 1, false, ["When bought, give itself +5 HP."]]);
  expect(cardsOf(new Registry().use(fromSheet(editedText(ORCHARD, drafts))))).toEqual(inPage);
  const { setup } = parseLink(formatLink({ view: "battle", setup: defaultSetup({ drafts, sheet: ORCHARD }) }), {
    drafts: [],
    sheet: ORCHARD,
  });
  expect(cardsOf(registryFor(setup))).toEqual(inPage);
});

test.each([
  ["no tiers", "Name,HP,Damage\nHen,5,3", undefined],
  ["tiers", "Name,Tier,HP,Damage\nHen,1,5,3\nOx,2,9,3", {}],
  ["a seventh tier", "Name,Tier,HP,Damage\nHen,1,5,3\nOx,7,9,3", { rounds: 14, tiers: [1, 2, 3, 4, 5, 6, 7] }],
  ["a dear card", "Name,Tier,Cost,HP,Damage\nHen,1,40,5,3", { gold: 120 }],
])("a sheet with %s gets a shop only if it can use one", async (_, text, shop) => {
  expect((await readSheet(new File([text], "cards.csv"), undefined)).rules.shop).toEqual(shop);
});

test.each([
  ["Name,HP,Damage,Traits\nHen,5,3,\nOx,9,3,Bubble", "line"],
  ["Name,HP,Damage,Traits\nHen,5,3,\nOx,9,3,Taunt", "tavern"],
  ['Name,Tier,HP,Damage,Ability\nHen,1,5,3,\nOx,2,9,3,"At the start, give Taunt to itself."', "tavern"],
])("a sheet opens under a turn that its cards can play: %j", async (text, turn) => {
  const { rules } = await readSheet(new File([text], "cards.csv"), undefined);
  expect(rules).toMatchObject({ turn, teamSize: text.includes("Tier") ? 5 : 3 });
});
