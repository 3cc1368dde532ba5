import { Armored, Flying } from "@war/animals";
import { Registry, speciesOf, traitsOf } from "@war/core";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../../test/battle.ts";
import { boardAfter, lineRules } from "../../../../test/line.ts";
import { fromSheet, patchSheet, toSheet } from "../index.ts";

const gear = { name: "gear", traits: [Armored, Flying] };
const load = (text) => new Registry().use(fromSheet(text), gear);
const problem = (text) => refusal(() => load(text)).message;

const HEADER = "Name,Damage,HP,Ability\n";
const SPAWN = "On death, summon 2 Newts in its place.";
const POND = `${HEADER}Newt,1,2,\nToad,0,1,"${SPAWN}"\n`;

describe("reading", () => {
  test("a sheet's animals play", () => {
    const registry = lineRules.clone().use(fromSheet(POND));
    expect(boardAfter(["Toad"], ["Newt"], { registry })).toBe("Newt 1/2, Newt 1/2 | Newt 1/2");
  });

  test.each([
    ["semicolons", `Name;Damage;HP;Ability\nNewt;1;2,0;\nToad;0;1;${SPAWN}`],
    ["tabs", `Name\tDamage\tHP\tAbility\nNewt\t1\t2\t\nToad\t0\t1\t${SPAWN}`],
    ["tabs and an empty cell", `Name\tAbility\tDamage\tHP\nNewt\t\t1\t2\nToad\t${SPAWN}\t0\t1`],
    ["a byte order mark", `\ufeff${POND}`],
    ["a byte order mark before a quote", `\ufeff${POND.replace("Name", '"Name"')}`],
    ["CRLF", POND.replaceAll("\n", "\r\n")],
    ["CR", POND.replaceAll("\n", "\r")],
    ["title rows", `Pond cards; draft 3,,,\n\n${POND}`],
    ["blank rows", POND.replaceAll("\n", "\n\n,,,\n")],
    ["curly quotes", POND.replace(/"(.*)"/, "“$1”")],
    ["spaces", `Name , Damage , HP , Ability\n Newt , 1 , 2 , \n Toad , 0 , 1 , "${SPAWN}" \n`],
    ["spaces around quotes", POND.replace("Newt,1,2", ' "Newt" , "1" ,“2” ')],
    ["other titles, order and columns", `ability,Notes,HEALTH,attack,name\n,"a,\nb",2,1,Newt\n"${SPAWN}",,1,0,Toad`],
  ])("with %s it reads the same", (_, text) => expect(toSheet(load(text))).toBe(POND));

  test.each([
    ["a note past the header", POND.replace("Newt,1,2,", "Newt,1,2,,needs art"), POND],
    ["a heading", POND.replace("Toad", "Tier 2,,,\nToad"), POND],
    ["totals", `${POND}Total,1,3,\nAverage,0.5,1.5,\nSum,,3,`, POND],
    ["separators", POND.replace("Toad", "---,---,---,---\nTier 2,-,-,-\nToad"), POND],
    ["a card called Sum", `${POND}Sum,1,3,"${SPAWN}"\n`, `${POND}Sum,1,3,"${SPAWN}"\n`],
    ["a total beside its count", "Set,Name,Damage,HP\nA,Newt,1,2\nTotal,1,1,2\nAvg,,1,#DIV/0!", `${HEADER}Newt,1,2,\n`],
    ["stand-ins for titles", "Card Name,ATK,Life\nNewt,1,2\nCard Name,ATK,Life", `${HEADER}Newt,1,2,\n`],
    ["its own Power and Life", "Card,Name,Power,Damage,Life,HP\nx,Newt,7,1,8,2", `${HEADER}Newt,1,2,\n`],
    ["stand-ins above its header", `Card,Power,Life\n${POND}`, POND],
    ["numbered cards", "Name,Damage,HP,Number\nNewt,1,2,007", `${HEADER}Newt,1,2,\n`],
    ["placeholders", "Name,Damage,HP,Cost,Tags,Traits,Ability\nNewt,1,2,-,N/A,—,none", `${HEADER}Newt,1,2,\n`],
    [
      "a second type",
      "Name,Damage,HP,Tags,Type 2\nA,1,1,Beast,Mech\nB,1,1,Mech,",
      "Name,Damage,HP,Tags,Ability\nA,1,1,Beast,\nB,1,1,Mech,\n",
    ],
    [
      "bars and slashes in lists",
      "Name,Damage,HP,Tags,Traits\nA,1,1,fast|Fish / Robot,Armored:50/Flying",
      'Name,Damage,HP,Tags,Traits,Ability\nA,1,1,"fast, Fish, Robot","Armored:50, Flying",\n',
    ],
    [
      "a note after a list",
      "Name,Damage,HP,Tags,Notes\nA,1,1,Beast,weak",
      "Name,Damage,HP,Tags,Ability\nA,1,1,Beast,\n",
    ],
  ])("a sheet with %s has its cards and no more", (_, text, cards) => expect(toSheet(load(text))).toBe(cards));

  test.each([
    "Total",
    "TOTALS:",
    "Subtotal",
    "Avg",
    "Avg. HP",
    "Tier 1 total",
    "Total (beasts)",
    "Sum of all",
    "Median",
  ])("a row named %s is no card, whatever its numbers", (name) => {
    const { animals, notes } = fromSheet(`${POND}${name},40,7,`);
    expect([animals.length, notes]).toEqual([2, [expect.stringContaining(`not animals: 4 (${name}).`)]]);
  });

  test.each(["Total Eclipse", "Average Joe", "Dim Sum", "Mean Cat", "Max", "Teetotal"])(
    "a row named %s is a card, whatever its numbers",
    (name) => expect(load(`${POND}${name},1,3,`).animal(name).name).toBe(name),
  );

  test.each([
    ["Description", 'retitle the column "Ability"'],
    ["Effect", 'retitle the column "Ability"'],
    ["Rules text,Ability", "move them to the Ability column"],
  ])("sentences under %s get a note", (titles, remedy) => {
    expect(fromSheet(POND.replace("Ability", titles)).notes).toEqual([
      `In the sheet: The sentences under "${titles.split(",")[0]}" are not played. To play them, ${remedy}.`,
    ]);
  });

  test("a title with a unit gets a hint", () => {
    expect(fromSheet("Name,Damage,HP,Cost (gold)\nNewt,1,2,3").notes[0]).toContain('did you mean "Cost"');
  });

  test("other columns are named in one note", () => {
    expect(fromSheet("Name,Damage,HP,Artist,Abilty\nNewt,1,2,Jo,", { name: "pond.csv" }).notes).toEqual([
      'In pond.csv: These columns are your own, and are left alone: "Artist", "Abilty" (did you mean "Ability"?).',
    ]);
  });

  test.each([
    ...["yes", "TRUE", "x", "1"].map((text) => [text, true]),
    ...["no", "False", "0", ""].map((text) => [text, false]),
  ])("Summon only %j is %s", (text, expected) => {
    const { Class } = load(`Name,Damage,HP,Summon only\nEft,1,1,\nNewt,1,2,${text}`).animal("Newt");
    expect(speciesOf(Class).summonOnly ?? false).toBe(expected);
  });

  test("a trait or a summon may come from a later plugin", () => {
    const cards = fromSheet(`Name,Damage,HP,Traits,Ability\nCrab,1,2,"Armored:50, flying","${SPAWN}"`);
    const held = traitsOf(new Registry().use(cards, gear, fromSheet(POND, { name: "pond" })).animal("Crab").Class);
    expect(held.map(({ trait }) => trait.name).sort()).toEqual(["Ability", "Armored", "Flying"]);
    expect(held.find(({ trait }) => trait === Armored).options).toEqual({ takes: 50 });
  });
});

describe("refusals", () => {
  test("every bad cell is told in one go, by its row as a spreadsheet counts it", () => {
    const rows = [
      "Newt,1.5,2,",
      "",
      'Toad,0,0,"When hrt, stun itself."',
      "newt,1,1,",
      'Eft,1,1,"On death, summon Taod in its place."',
    ];
    expect(problem(`Pond\n${HEADER}${rows.join("\n")}`).split("\n")).toEqual(
      [
        /In the sheet: 5 cells are wrong/,
        /^Row 3 \(Newt\), column Damage: "1.5" is not a whole number.* Round it/,
        /^Row 5 \(Toad\), column HP: "0" is not a whole number, 1 or more/,
        /^Row 5 \(Toad\), column Ability: Reading stopped at "hrt".*Did you mean "hurt"/,
        /^Row 6, column Name: Row 3 has the name newt already. Rename/,
        /^Row 7 \(Eft\), column Ability: There is no animal "Taod".*Did you mean Toad/,
        /^Column Ability: 2 of its 2 filled cells are wrong. If the column is your own, retitle it/,
      ].map((line) => expect.stringMatching(line)),
    );
  });

  test("a column that is mostly wrong gets three examples and one remedy", () => {
    const rows = [..."ABCDEFGH"].map((name) => `${name},1,1,Own${name}`);
    const lines = problem(`Name,Damage,HP,Traits\n${rows.join("\n")}\nI,1,1,Flying`).split("\n");
    expect(lines).toHaveLength(5);
    expect(lines[4]).toMatch(/^Column Traits: 8 of its 9 .*retitle it.*numbers alone/);
  });

  test("traits that no plugin may bring are told along with the bad cells", () => {
    expect(problem("Name,Damage,HP,Traits\nCrab,X,2,Tiny")).toMatch(/"X" is not.*\n.*must list Tiny.*retitle it/);
  });

  test("a name that another plugin has is refused with its row", () => {
    const { message } = refusal(() => load(POND).use(fromSheet(`${HEADER}Eft,1,1\nToad,1,1`, { name: "b.csv" })));
    expect(message).toMatch(/name "Toad". Rename the one in row 3 of b.csv.$/);
  });

  test("a trait that a later plugin brings is not blamed when another cell is wrong", () => {
    expect(problem("Name,Damage,HP,Traits\nCrab,1,2,Flying\nNewt,x,2,")).not.toMatch(/Unknown trait/);
  });

  test.each([
    [`${HEADER}Toad,0,1,"${SPAWN}"`, /Row 2 .*no animal "Newts".*give it a row/],
    [`${HEADER}Toad,0,1,"Each turn, stun all Frog allies"`, /No animal has the tag "Frog"/],
    [`${HEADER}Toad,0,1,${SPAWN}`, /Put quotes around/],
    [`${HEADER}Toad,0,1,"${SPAWN}`, /quote in row 2 is never closed/],
    ['Name,Damage,HP,Notes\nBat,2,5,"needs work\nCat,2,2,"fast, cheap"\nDog,3,3,', /quote in row 2 is never closed/],
    ['Pond\n\nName,Damage,HP,Notes\nBat,2,5,"a\nCat,x,2,"fast"', /quote in row 4 is never closed/],
    ["Name,Damage,HP,Notes\nBat,2,5,“big\nRat,1,1,\nCat,2,2,wow”", /quote in row 2 is never closed/],
    ['Name,Notes,Damage,HP\nBat,"big,2,5\nCat,6",2,2', /quote in row 2 is never closed/],
    ["Name,Damage,HP,Traits,Notes\nBat,2,5,Flying, Armored:50,", /"Armored:50", reads as more of this list/],
    ["Name,Damage,HP,Tags,Notes\nBat,2,5,Beast, Mech,", /"Mech", reads as more of this list/],
    ["Name,Damage,HP,Tags,\nBat,2,5,Beast,Mech\nCog,1,1,Mech,", /"Mech", reads as more of this list/],
    ["Name,Damage,HP,Cost\nBat,2,1,000,3", /Row 2 \(Bat\): The comma in "1,000"/],
    ["Name,Damage,HP,Cost\nBat,2,1,5,3", /more cells than the header, so "3"/],
    [`${HEADER}Bat,2,1,"Each turn, stun itself.","When hurt, stun itself."`, /"When hurt.* is under no title/],
    [`${POND},,,"When hurt, stun itself."`, /Row 4, column Name: It is empty/],
    ['Name,Damage,HP,Traits\nBat,2,5,"Armored:50, armored:20"', /trait armored twice/],
    [`${HEADER}Fox,1,1,"On death, summon 2 Foxxes in its place."`, /Did you mean Fox\?/],
    [`${HEADER}Fox,2E+00,1,`, /scientific notation/],
    [`${HEADER},0,1,`, /Row 2, column Name: It is empty/],
    [`${HEADER}Toad,,1,`, /column Damage: An empty cell/],
    ["Name;Damage;HP\nToad;1,500;1", /"1,500" may be a fraction or thousands.*digits alone/],
    ["Name,Damage,HP,Summon only\nToad,1,1,maybe", /neither yes nor no/],
    ["Name,Damage,HP,Traits\nToad,1,1,Flyng", /Row 2 \(Toad\), column Traits: .*Did you mean Flying/],
    ["Name,Damage,HP,Health\nToad,1,1,1", /"HP" and "Health" mean the same/],
    ["Name,Damage\nToad,1", /row 1 lacks a column titled HP/],
    [
      "Name,Base attack,DEF,Set\nToad,1,1,2",
      /titles are "Name", "Base attack", "DEF", "Set".*HP.*: "DEF".*: "Base attack"/,
    ],
    ["Pond\nNom;Force;PV\nToad;1;1", /row 2 lacks.*For Name.*: "Nom"\. For HP.*: "Force" or "PV"/],
    ["Name,ATK,Power,HP\nToad,1,1,1", /"ATK" and "Power" mean the same/],
    [`${POND}#REF!,1,1,`, /Row 4, column Name: #REF! is a spreadsheet's error/],
    [`${POND}#NAME?,,,`, /#NAME\? is a spreadsheet's error/],
    ["Name,Damage,HP,Tags\nToad,1,1,#N/A", /^In the sheet: Row 2 .*column Tags: #N.A is a spreadsheet's error.*$/],
    [`${POND}VS,1,1,`, /"VS" has a meaning of its own/],
    [`${POND}Empty,1,1,`, /"Empty" has a meaning of its own/],
    [HEADER, /no animals/],
    ["", /needs a header/],
    ["PK\x03\x04\x14\0", /\.xlsx.*as CSV/],
    [`${HEADER}Cr\ufffdpe,1,1,`, /CSV UTF-8/],
  ])("%j matches %s", (text, message) => expect(problem(text)).toMatch(message));

  test.each([
    ["2,000,000 characters", POND.padEnd(2_000_001)],
    ["5,000", HEADER + "A,1,1\n".repeat(5001)],
    ["50,000 rows", POND + "\n".repeat(50_000)],
  ])("a sheet past %s is too large", (limit, text) => {
    expect(refusal(() => fromSheet(text))).toMatchObject({
      code: "too-large",
      message: expect.stringContaining(limit),
    });
  });
});

describe("patchSheet", () => {
  const sheet = ({ hp = 2, cost = "", takes = 50, gift = "+ 1", count = "2 random enemies", last = 3 } = {}) =>
    [
      "\ufeffPond 🐸,,,\r\n",
      "Emoji,Name,Notes,Cost,Traits,Ability,HP,Attack\r\n",
      `🦎,Émeu,"say ""2""\n日本",${cost},"Flying, Armored:${takes}",,  ${hp} ,"1"\r\n\r\n`,
      `🐸, Toad ,,1,, "each turn,  give itself ${gift} health. On death, stun ${count}" ,1,${last}`,
    ].join("");

  test.each([
    [{}, {}],
    [{ Émeu: { maxHp: 2, damage: 1, cost: 0 } }, {}],
    [{ émeu: { maxHp: 120 } }, { hp: 120 }],
    [{ Émeu: { cost: 4 } }, { cost: 4 }],
    [{ Émeu: { traits: { Armored: { takes: 5 } } } }, { takes: 5 }],
    [{ Toad: { damage: 10 } }, { last: 10 }],
    [{ Toad: { traits: { Ability: { hp: -2 } } } }, { gift: "-2" }],
    [{ Toad: { traits: { Ability: { targets: 1 } } } }, { count: "1 random enemy" }],
    [
      { Toad: { damage: 0, traits: { Ability: { hp: 10, targets: 3 } } }, Émeu: { maxHp: 10 } },
      { last: 0, gift: "+10", count: "3 random enemies", hp: 10 },
    ],
  ])("%j keeps every other byte", (patch, cells) =>
    expect(patchSheet(sheet(), patch, { traits: gear.traits }).text).toBe(sheet(cells)),
  );

  test.each([
    ['Name,Damage,HP,Cost\nA,1,1,""\n', 'Name,Damage,HP,Cost\nA,1,1,"7"\n'],
    ["Name,Damage,HP,Cost\nA,1,1,", "Name,Damage,HP,Cost\nA,1,1,7"],
    ["Name\tCost\tDamage\tHP\rA\t\t1\t1\r", "Name\tCost\tDamage\tHP\rA\t7\t1\t1\r"],
    ["Name;Cost;Damage;HP\nA;“1”;1;1", "Name;Cost;Damage;HP\nA;“7”;1;1"],
  ])("a cost of 7 makes %j into %j", (text, expected) => {
    expect(patchSheet(text, { A: { cost: 7 } }).text).toBe(expected);
  });

  test.each(['"On death, summon 2 ""A"" in its place."', '"On death, summon 2 A in its place".'])(
    "quotes inside %s stay",
    (cell) => {
      const text = `${HEADER}A,1,1,${cell}`;
      expect(patchSheet(text, { A: { traits: { Ability: { count: 3 } } } }).text).toBe(text.replace("2", "3"));
    },
  );

  test.each([
    ["Armored", { Armored: { takes: 3 } }, "Armored:3"],
    ["Flying:heal=2", { Flying: { damage: 7, heal: 4 } }, "Flying:heal=4:damage=7"],
    ["Flying:heal=2:heal=3", { Flying: { heal: 4 } }, "Flying:heal=2:heal=4"],
    ["Armored", { Armored: Armored.defaults }, "Armored"],
  ])("%s with %j becomes %s", (cell, traits, expected) => {
    const start = "Name,Damage,HP,Traits\nA,1,1,";
    expect(patchSheet(start + cell, { A: { traits } }, { traits: gear.traits }).text).toBe(start + expected);
  });

  test("it lists what it changed, from the top", () => {
    expect(patchSheet(sheet(), { Toad: { damage: 4, maxHp: 1 }, Émeu: { maxHp: 5 } }).changes).toEqual([
      { row: 3, animal: "Émeu", column: "HP", from: "2", to: "5" },
      { row: 5, animal: "Toad", column: "Attack", from: "3", to: "4" },
    ]);
  });

  test.each([
    [{ 100: { damage: 1 } }, /by the ID 100.*Use its name/],
    [{ Taod: { damage: 1 } }, /Taod.*Toad/],
    [{ Toad: { cost: 1 } }, /column Cost: .*no such cell/],
    [{ Toad: { maxHp: 0 } }, /maxHp/],
    [{ Toad: { damage: 1.5 } }, /damage/],
    [{ Toad: { traits: { Ability: { heal: 1 } } } }, /number "heal", but it has count/],
    [{ Toad: { traits: { Ability: { count: 0 } } } }, /count/],
    [{ Newt: { traits: { Ability: { count: 1 } } } }, /but it has none/],
  ])("it refuses %j", (patch, message) => expect(refusal(() => patchSheet(POND, patch)).message).toMatch(message));

  test.each([
    [{ Toad: { traits: { Armored: { takes: 1 } } } }, /trait Armored, which it lacks/],
    [{ Émeu: { traits: { Armored: { heal: 1 } } } }, /heal/],
  ])("it refuses %j in Traits", (patch, message) => {
    expect(refusal(() => patchSheet(sheet(), patch, { traits: gear.traits })).message).toMatch(message);
  });
});

describe("toSheet", () => {
  test("every column comes back as it was read", () => {
    const text = [
      "Name,Emoji,Damage,HP,Cost,Max per team,Summon only,Tags,Traits,Ability,Description",
      'Newt,🦎,1,2,,,yes,"Pond, Small",,,"Says ""hi"", twice"',
      `Toad,🐸,0,1,3,2,,,"Armored:50, Flying:heal=2","${SPAWN} While it lives, all Pond allies have +1 HP.",'=big`,
      "",
    ].join("\n");
    expect(toSheet(load(text))).toBe(text);
  });

  test("a patched registry gives what the patched sheet does", () => {
    const patch = { Toad: { maxHp: 7, traits: { Ability: { count: 3 } } } };
    expect(toSheet(load(POND).patch(patch))).toBe(patchSheet(POND, patch).text);
  });
});
