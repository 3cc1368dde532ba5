import { fromSheet } from "@war/abilities";
import { animals } from "@war/animals";
import { Registry } from "@war/core";
import { describe, expect, test } from "vitest";
import { HEADER } from "../../../../../test/shop.ts";
import { Lab } from "../../index.ts";

const stock = () => new Lab(new Registry().use(animals));
/** One card among three equal ones, with no dice. */
const among = (row, teamSize = 1) =>
  new Lab(
    new Registry().use(fromSheet(`${HEADER}\n${row}\nBee;;;5;10\nCod;;;5;10\nDoe;;;5;10`), {
      name: "rules",
      rules: { teamSize },
    }),
  );

test("a few battles decide no goal about picks or draws, and name no line-up as common", async () => {
  const { goals, after } = await stock().balance({ check: true, battles: 2000 });
  expect(goals.filter(({ kind, verdict }) => kind !== "length" && verdict !== "undecided")).toEqual([]);
  expect(after.lineups).toEqual([]);
  expect(goals.filter(({ low, high }) => low === high)).toEqual([]);
});

test("cards that were only locked are not called unmendable", async () => {
  const answer = await among("Asp;;;5;11").balance({ knobs: ["Bee.damage"] });
  expect(answer).toMatchObject({ verdict: "missed", unmendable: [] });
});

test.each([1, 2])("in teams of %i, a card that no number mends is left as it was, and named", async (size) => {
  const answer = await among("Doom;;;5;10;;;;;At the start, destroy all enemies.", size).balance();
  expect(answer).toMatchObject({ verdict: "missed", unmendable: ["Doom"] });
  expect(answer.patch).toEqual({});
});

test("a card that a number mends is not given up", async () => {
  const { met, unmendable, changes } = await among("Asp;;;5;11").balance();
  expect([met, unmendable, changes]).toMatchObject([true, [], [{ animal: "Asp", from: 11, to: 10 }]]);
});

test.each(["1", "1/2/3"])("a card is not given up while a long step of its %s would mend it", async (damage) => {
  const lab = among(`Asp;;;3;10;;;;;At the start, deal ${damage} damage to the first enemy.`);
  const { met, changes } = await lab.balance({ knobs: ["Asp.Ability.damage"] });
  expect([met, changes[0]?.to > 3]).toEqual([true, true]);
});

test("even the quickest balancing looks for fragile numbers", async () => {
  const { fragile, fragileSteps } = await among("Asp;;;5;11").balance();
  expect([fragile, fragileSteps]).toMatchObject([[{ animal: "Asp", to: 11 }], { tried: 2, total: 2 }]);
});

test("a needless change of the patch that it starts from is taken back", async () => {
  // Two blows of 5 kill a Bee with 9 HP or 10 alike.
  const from = { Bee: { maxHp: 9 } };
  const { met, patch } = await among("Asp;;;5;11").balance({ from });
  expect([met, patch]).toEqual([true, { Asp: { maxHp: 10 } }]);
});

describe("it refuses at once", () => {
  test.each([
    [{ minPick: 0.6 }, "a team holds at most 5 of the 9 animals, so minPick can be at most 0.555"],
    [{ maxTeam: 0.00001 }, "only 53248 teams are legal"],
    [{ knobs: ["Dog.speed"] }, 'There is no knob "Dog.speed"'],
    [{ knobs: [{ name: "Dog.maxHp", min: 9, max: 3 }] }, "The range 9..3 of Dog.maxHp is empty"],
    [{ knobs: [{ name: "Hawk.Armored.takes", min: 200 }] }, "is empty. It must reach values from 1 to 100"],
    [{ knobs: ["ArmyAntQueen.damage"] }, "a 0 stays as it is"],
    [{ knobs: ["Dog.maxHp"], lock: ["dog"] }, "every knob is locked"],
    [{ lock: ["Dargon"] }, "Did you mean Dragon?"],
    [{ maxGain: 1 }, "maxGain is for a game with a shop"],
  ])("%j", async (options, message) => {
    const onProgress = () => expect.fail("It played battles first.");
    await expect(stock().balance({ ...options, onProgress })).rejects.toThrow(message);
  });
});
