import { Ability, Level } from "@war/abilities";
import { defineAnimal, defineItem, Registry } from "@war/core";
import { expect, test } from "vitest";
import { chooseKnobs } from "../analyses/balance/settings.ts";
import { Lab } from "../index.ts";
import { fingerprint, numbersOf } from "./fingerprint.ts";

const sting = Ability("At the start, deal 1/2/3 damage to all enemies of tier 2.");
const game = ({ tier = 1, damage = 3 } = {}) =>
  new Registry().use({
    name: "cards",
    animals: [
      defineAnimal({ name: "Wasp", maxHp: 2, damage: 0, tier }, sting),
      defineAnimal({ name: "Hornet", maxHp: 2, damage: 0, tier: 2 }, sting, Level({ level: 2 })),
    ],
    items: [defineItem({ name: "Claw" }, Ability(`It deals ${damage} more damage.`))],
  });

test.each([
  // Higher levels are there to follow the one that is in play.
  [
    undefined,
    "Wasp.maxHp Wasp.Ability.damage Wasp.Ability.damageAt2 Wasp.Ability.damageAt3 Hornet.maxHp Hornet.Ability.damageAt2 Hornet.Ability.damageAt3",
  ],
  [["claw", "Wasp.Ability.damageAt3"], "Claw.Ability.damage Wasp.Ability.damageAt3"],
])("given the knobs %j, the balancer may turn %s", (knobs, names) => {
  expect(chooseKnobs(game(), { knobs }).map(({ name }) => name)).toEqual(names.split(" "));
});

test.each([fingerprint, numbersOf])("%o tells a change of a tier or of an item", (hash) => {
  expect(new Set([{}, {}, { tier: 2 }, { damage: 4 }].map((edit) => hash(game(edit)))).size).toBe(3);
});

test("an item that acts only in a shop is not rated by battles", async () => {
  const Pear = defineItem({ name: "Pear" }, Ability("When bought, give itself +1 HP."));
  const lab = new Lab(game().use({ name: "fruit", items: [Pear] }));
  expect((await lab.rate([], { precision: 0.2 })).items.map(({ name }) => name)).toEqual(["Claw"]);
  await expect(lab.rate(["Pear"])).rejects.toThrow("Pear acts only in a shop");
});
