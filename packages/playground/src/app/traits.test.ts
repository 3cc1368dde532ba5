import { expect, test } from "vitest";
import { registryFor } from "./roster.ts";
import { traitsOnOffer } from "./traits.ts";

test("a sheet's items and levels are on offer, but nothing that its rules refuse", () => {
  const text = `Name,Kind,Tier,Damage,HP,Traits,Ability
Vole,,2,1,9,,"When hurt, heal itself by 1/2/3."
Spur,Item,3,,,,It deals 2 more damage.
Flag,Item,,,,Taunt,`;
  const sheet = { name: "marsh.csv", text, rules: { turn: "line", teamSize: 1, minTeamSize: 1 } };
  const names = traitsOnOffer(registryFor({ bonus: false, drafts: [], sheet })).map(({ trait }) => trait.name);
  expect(names).toEqual(expect.arrayContaining(["Level", "Bubble", "Spur"]));
  expect(names.filter((name) => ["Taunt", "Twice", "Flag"].includes(name))).toEqual([]);
});
