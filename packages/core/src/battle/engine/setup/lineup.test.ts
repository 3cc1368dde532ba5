import { describe, expect, test } from "vitest";
import { base, beast, refusal } from "../../../../../../test/battle.ts";
import { parseLineup, parseTeam, Registry } from "../../../index.ts";

test.each([
  "0 6 7 6 5 1 4 5 1 2",
  "dog Army Ant Army Ant(Queen) ARMYANT shark cat turtle shark cat hawk",
  "Dog, army ant, Army Ant (Queen), 6, 5 VS. 1;4;5;1;2;",
  `"Dog"\t'Army Ant'\t“Army Ant Queen”\t"6"\t5\t1\t4\t5\t1\t2`,
  "\ufeff# two lines of five\r\n0 6 7 6 5 # ours\r\n\r\n1 4 5 1 2",
  "0 6 7 6 5\nvs\n1 4 5 1 2\n",
  "0\n6\n7\n6\n5\n1\n4\n5\n1\n2",
  `"0 6 7 6 5","1 4 5 1 2"`,
  "[[0,6,7,6,5],[1,4,5,1,2]]",
])("%j is the same battle", (text) => {
  expect(parseLineup(text, base)).toEqual([
    ["Dog", "ArmyAnt", "ArmyAntQueen", "ArmyAnt", "Shark"],
    ["Cat", "Turtle", "Shark", "Cat", "Hawk"],
  ]);
});

test.each([
  ["", "but got 0"],
  ["0 0 0 0 0 0 0 0 0", "but got 9"],
  ["0 0 0 0 0 0 0 0 0 0 0", "but got 11"],
  ["0 0 0 0 vs 0 0 0 0 0 0", "4 animals and 6"],
  ["0 0 0 0 0 0\n0 0 0 0", "6 animals and 4"],
  ["-1 0 0 0 0 0 0 0 0 0", "Unknown animal ID -1"],
  ["turtel 0 0 0 0 0 0 0 0 0", "Did you mean Turtle?"],
  ["7 7 0 0 0 0 0 0 0 0", "at most 1"],
])("%j is refused", (text, message) => expect(refusal(() => parseLineup(text, base)).message).toContain(message));

test("a team is five animals", () => {
  expect(parseTeam("8 8 army ant 8 8", base)).toEqual(["Dragon", "Dragon", "ArmyAnt", "Dragon", "Dragon"]);
  expect(refusal(() => parseTeam("8 8", base)).message).toContain("but got 2");
});

describe("names with symbols", () => {
  const names = ["Newt♀", "Newt♂", "???", "C# Cat", "Ox!", "Ox?", "Yak - King"];
  const animals = names.map((name) => beast(name));
  const registry = new Registry().use({ name: "names", rules: { teamSize: 1 }, animals });

  test.each([
    ["newt♂ vs NEWT ♀", "Newt♂ Newt♀"],
    ["??? Newt♀", "??? Newt♀"],
    ["Ox? ???", "Ox? ???"],
    ["Ox! Yak - King", "Ox! Yak - King"],
    ["yak-king vs c#cat", "Yak - King C# Cat"],
  ])("%j is %s", (text, read) => expect(parseLineup(text, registry).join(" ")).toBe(read));

  test.each(["Newt", "Newt☿", "C Cat", "!!!", "Ox"])("%j finds nobody", (name) => {
    expect(registry.findAnimal(name)).toBeUndefined();
  });

  test("a name may hold a line-up's own marks, and never hides its words", () => {
    const odd = ["#1 Ox", 'Ox "Bo" Yak', "Ox, Yak", "Ox", "Yak", "V.S.", "Empty!"].map((name) => beast(name));
    const game = new Registry().use({ name: "odd", rules: { teamSize: 3, minTeamSize: 1 }, animals: odd });
    expect(parseLineup('#1 Ox Ox "Bo" Yak "Ox, Yak" vs Ox, Yak empty # 1 Ox', game)).toEqual([
      ["#1 Ox", 'Ox "Bo" Yak', "Ox, Yak"],
      ["Ox", "Yak", null],
    ]);
  });

  test("a spelling that fits two names lists both", () => {
    expect(refusal(() => registry.animal("ox")).message).toContain("Did you mean Ox! or Ox??");
  });
});
