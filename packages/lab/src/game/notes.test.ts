import { Ability } from "@war/abilities";
import { defineAnimal } from "@war/core";
import { expect, test } from "vitest";
import { differences } from "./notes.ts";

const card = (effect) => defineAnimal({ name: "Wasp", maxHp: 1, damage: 1 }, Ability(`On death, ${effect}.`));

test.each([
  ["deal 2/4/6 damage to everyone", "deal 2/5/9 damage to everyone", "deal 2/4/6 → 2/5/9 damage to everyone"],
  ["deal 2 damage to everyone", "deal 2/4 damage to everyone", "deal 2 → 2/4 damage to everyone"],
  ["give everyone +1/-2 HP", "give everyone +1/2 HP", "give everyone +1/-2 → +1/2 HP"],
])("from %s to %s is told as %s", (before, after, note) => {
  expect(differences(card(before), card(after))).toEqual([note]);
});
