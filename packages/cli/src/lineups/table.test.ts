import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, root, war } from "../../../../test/cli.ts";

const TITLES = "a1,a2,a3,a4,a5,b1,b2,b3,b4,b5";
const ROW = "Dog,Hawk,Bat,Dog,Shark,Cat,Turtle,Shark,Cat,Hawk";
const lineup = ROW.split(",");
const transcript = readFileSync(join(root, "packages/core/fixtures/example.txt"), "utf8");
const reversed = (row) => row.split(",").reverse().join(";");

async function batch(input, flags = "") {
  const { status, stdout, stderr } = await war(`battle --batch --json${flags}`, { input });
  return {
    status,
    stderr,
    battles: stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

test.concurrent.each([
  ["a title", `Spring cup,,,,,,,,,\n${TITLES}\n${ROW}`, undefined],
  ["IDs that start with #", `#,${TITLES}\n#7,${ROW}`, "#7"],
  ["a title with a comma over tabs", `Cup, finals\n${`#,${TITLES}\n#7,${ROW}`.replaceAll(",", "\t")}`, "#7"],
  ["columns in another order", `${reversed(TITLES)};id\n${reversed(ROW)};3`, "3"],
  ["a remark of two lines", `id,${TITLES},notes\n4,${ROW},"close,\n""very"""`, "4"],
  ["a team in each cell", `Team 2,name,Team 1\n1 4 5 1 2,final,"0,2,3,0,5"`, "final"],
  ["titles that end in a letter", `p1a,p1b,p1c,p1d,p1e,p2a,p2b,p2c,p2d,p2e\n${ROW}`, undefined],
  ["ten words, two of them sides", `left,right,up,down,north,south,east,west,in,out\n${ROW}`, undefined],
  ["merged titles", `id,Player 1,,,,,Player 2,,,,\n5,${ROW}`, "5"],
])("a batch with %s plays its battle, and notes the header", async (_, input, id) => {
  const { status, stderr, battles } = await batch(input);
  expect([status, battles.map((battle) => [battle.id, battle.lineup])]).toEqual([0, [[id, lineup]]]);
  expect(stderr).toContain("taken as a header");
});

test.concurrent.each([
  [`Elk Elk Elk Elk Elk vs Emu Emu Emu Emu Emu\n${ROW}`, 'line 1: Unknown animal "Elk"'],
  [`${TITLES}\nElk,Emu,Gnu,Koi,Ibis,Lynx,Mole,Newt,Puma,Wren\n${ROW}`, 'line 2: Unknown animal "Elk"'],
  [`Elk,Elk,Gnu,Koi,Ibis,Lynx,Mole,Newt,Puma,Wren\n${ROW}`, 'line 1: Unknown animal "Elk"'],
  [`${TITLES}\n${ROW.replace("Dog", "#REF!")}\n${ROW}`, "line 2: Column 1 (a1) holds the spreadsheet error #REF!"],
  [`id,${TITLES}\n2,${ROW.replace("Turtle", "")}\n3,${ROW}`, "line 2: Column 8 (b2) is an empty cell"],
  [`2,${ROW.replace("Turtle", "")}\n${ROW}`, "line 1: Column 8 is an empty cell"],
  [`id,${TITLES}\n1,${ROW}\n"2,${ROW}`, "A quote on line 3 is never closed"],
])("a bad row is reported, and the good one plays (%#)", async (input, message) => {
  expect(await batch(input)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
    battles: [{ lineup }],
  });
});

test("an ID never stands in for a missing column", async () => {
  const result = await batch(`${TITLES.replace("a1", "Nummer")}\n${ROW.replace("Dog", "1")}`);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("--columns"), battles: [] });
});

test("rows that may or may not be battles get a note", async () => {
  const { status, stderr, battles } = await batch(`0,1,2,3,4,5,6,7,8,9\n# ${ROW}\n# only words`, " --bonus");
  expect([status, battles.length, stderr.match(/Line \d/g)]).toEqual([0, 1, ["Line 1", "Line 2"]]);
});

test.concurrent.each([
  "a,b,c,d,e\n0,2,3,0,5\n1,4,5,1,2",
  "team,p1,p2,p3,p4,p5\nRed,0,2,3,0,5\nBlue,1,4,5,1,2",
  "Player 1,Player 2\n0,1\n2,4\n3,5\n0,1\n5,2",
  "position;Team B;Team A\n1;1;0\n2;4;2\n3;5;3\n4;1;0\n5;2;5",
  "Player 1 Player 2\n0 2 3 0 5 1 4 5 1 2",
  "0,2,3,0,5,,1,4,5,1,2,,",
])("%j is the worked example", async (input) => {
  expect((await war("battle", { input })).stdout).toBe(transcript);
});

test("a # in a registered name starts no comment", async () => {
  const cwd = folder({
    "p.mjs": `import { Cat } from "@war/animals"; export default class extends Cat { static species = { name: "F# Fox", maxHp: 9, damage: 1 }; }`,
  });
  const { stdout } = await war(["battle", "--plugin", "./p.mjs", "F# Fox", "0 0 0 0 0 0 0 0 f# fox # why"], { cwd });
  expect(stdout).toContain("F# Fox:9");
});

test("armies that look the same are one in a scenario, and stay apart in a saved game of any size", async () => {
  const players = ["Orl\u00e9ans", " Orle\u0301ans "].map((army, x) => ({
    type: "Knight",
    name: `K${x}`,
    army,
    x,
    y: 0,
  }));
  const saved = JSON.stringify({ format: "war-arena", version: 1, moves: 0, players }) + " ".repeat(11 * 2 ** 20);
  const cwd = folder({ "typed.json": JSON.stringify({ players }), "saved.json": saved });
  const armies = async (file) => (await war(`arena ${file} --bot Nobody`, { cwd })).stderr.split("are: ")[1];
  expect(await armies("typed.json")).toBe("Orl\u00e9ans.\n");
  expect(await armies("saved.json")).toBe("Orl\u00e9ans,  Orle\u0301ans .\n");
});
