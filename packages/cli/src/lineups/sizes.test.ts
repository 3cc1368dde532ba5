import { describe, expect, test } from "vitest";
import { base } from "../../../../test/battle.ts";
import { setStreams } from "../io/output.ts";
import { readLineup } from "./battles.ts";

setStreams({ stderr: { write() {} } });

describe.each([1, 2, 3, 8])("with teams of %i", (teamSize) => {
  const registry = base.clone().use({ name: "size", rules: { teamSize } });
  const team = (names) => Array.from({ length: teamSize }, (_, at) => names[at % names.length]);
  const [a, b] = [team(["Dog", "Cat"]), team(["Bat", "Hawk", "Shark"])];
  const titles = (stem) => a.map((_, at) => stem + (at + 1));
  const padding = ",".repeat(teamSize - 1);

  test.each([
    ["with vs", `${a.join(" ")} vs ${b.join(" ")}`],
    ["a team to a row", `${a}\n${b}\n`],
    ["in numbered columns", `id,${titles("b")},${titles("a")}\n7,${b},${a}\n`],
    ["a team to a cell", `Player 1,Player 2\n${a.join(" ")},${b.join(" ")}\n`],
    ["a team to a column", `Player 1,Player 2\n${a.map((name, at) => `${name},${b[at]}\n`).join("")}`],
    ["under merged titles", `Player 1${padding},Player 2${padding}\n${a},${b}\n`],
    ["under a title", `Results of the spring cup for us all\n${titles("a")},${titles("b")}\n${a},${b}\n`],
  ])("a battle is read %s", async (_, text) => expect(await readLineup(text, registry)).toEqual([a, b]));

  test("one animal too many is refused", async () => {
    await expect(readLineup(`${a} ${b} Dog`, registry)).rejects.toThrow(`A battle needs ${2 * teamSize} animals`);
  });
});
