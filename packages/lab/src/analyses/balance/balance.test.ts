import { animals } from "@war/animals";
import { Registry } from "@war/core";
import { describe, expect, test } from "vitest";
import { Lab } from "../../index.ts";

const stock = () => new Lab(new Registry().use(animals));

test("a few battles decide no goal about picks or draws, and name no line-up as common", async () => {
  const { goals, after } = await stock().balance({ check: true, battles: 2000 });
  expect(goals.filter(({ kind, verdict }) => kind !== "length" && verdict !== "undecided")).toEqual([]);
  expect(after.lineups).toEqual([]);
  expect(goals.filter(({ low, high }) => low === high)).toEqual([]);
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
  ])("%j", async (options, message) => {
    const onProgress = () => expect.fail("It played battles first.");
    await expect(stock().balance({ ...options, onProgress })).rejects.toThrow(message);
  });
});
