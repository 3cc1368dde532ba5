import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { base } from "../../../../test/battle.ts";
import { folder, war } from "../../../../test/cli.ts";
import { setStreams } from "../io/output.ts";
import { readEntrants } from "./entrants.ts";
import { battleRows, readLineup } from "./battles.ts";

const stderr = { write: vi.fn() };
setStreams({ stderr });

const registry = base.clone().use({ name: "trios", rules: { teamSize: 3 } });
const run = (title) => [1, 2, 3].map((position) => title.replace("#", position));
const [a, b, bans] = [["Dog", "Cat", "Hawk"], ["Bat", "Shark", "Turtle"], "4,4,4"];
const picks = [...run("home_pick#id"), ...run("away_pick#id")];
const draft = `${picks},${run("home_veto#")},${run("away_veto#")}\n${a},${b},${bans},${bans}`;
const entrants = (text, columns) => readEntrants(join(folder({ teams: text }), "teams"), registry, columns);

test.each([
  ["numbered picks", draft, "home_pick1id"],
  ["picks by role", `top,mid,low,up,centre,down,${run("x#")},${run("y#")}\n${a},${b},${bans},${bans}`, "top"],
  ["a team to a cell", `home,away,${run("x#")},${run("y#")}\n${a.join(" ")},${b.join(" ")},${bans},${bans}`, "home"],
])("bans beside %s are refused, by the columns' names", async (_, text, title) => {
  await expect(readLineup(text, registry)).rejects.toThrow(new RegExp(`more than one way.*${title}.*--columns`));
});

test("--columns takes titles or numbers, and the note says what is played", async () => {
  expect(await readLineup(draft, registry, picks)).toEqual([a, b]);
  expect(stderr.write).toHaveBeenLastCalledWith(`Line 1 is taken as a header. Playing ${picks.join(", ")}.\n`);
  expect(await readLineup(`7,${a},${b}`, registry, [..."567234"])).toEqual([b, a]);
  await expect(readLineup(draft, registry, ["home", "away"])).rejects.toThrow("does not match");
});

test.each([
  `homeLeft,homeCentre,homeRight,awayLeft,awayCentre,awayRight\n${a},${b}`,
  `awayLeft,homeLeft,awayMid,homeMid,awayRight,homeRight\n${b.map((name, at) => [name, a[at]])}`,
  `Spring cup, finals\nun,deux,trois,quatre,cinq,six\n${a},${b}`,
])("a first row with no animal is a header (%#)", async (text) =>
  expect(await readLineup(text, registry)).toEqual([a, b]),
);

test("a title with a comma yields to a header as wide", async () => {
  expect(await readLineup(`Cup, finals\nPlayer 2,Player 1\n${b.join(" ")},${a.join(" ")}`, registry)).toEqual([a, b]);
});

test.each([
  ['"Elk', "Unknown animal"],
  ["x".repeat(70_000), "64 KB"],
])("a row that has no cells is no header (%#)", (row, message) =>
  expect(readLineup(`${row}\n${a},${b}`, registry)).rejects.toThrow(message),
);

test("a row with animals is never a second header", async () => {
  const row = [...a, ...b].map((name, at) => `p${at + 1},${name}`);
  const titles = row.map((_, at) => `who${at + 1},pick${at + 1}`);
  await expect(readLineup(`${titles}\n${row}`, registry)).rejects.toThrow("--columns");
});

test("spaces after a closing quote are dropped", async () => {
  const { value: entry } = await battleRows([`id,${picks}\n"x" ,${a},${b}\n`], registry).next();
  expect(entry.cells[0]).toBe("x");
});

test("a file of teams is read by the same rules", async () => {
  const text = `Name,${run("ban#")},${run("pick#")}\nPack,${bans},${a}`;
  await expect(entrants(text)).rejects.toThrow("more than one way");
  await expect(entrants(`${run("ban#")},front,middle,back\n${bans},${a}`)).rejects.toThrow("more than one way");
  expect(await entrants(text, run("pick#"))).toEqual([{ name: "Pack", team: a }]);
  for (const header of ["", "Name,a1,a2,a3\n", "Squad,front,middle,back\n"])
    expect(await entrants(`${header}"The\nPack",${a}`)).toEqual([{ name: "The\nPack", team: a }]);
  await expect(entrants(JSON.stringify([{ name: "One", roster: a }]))).rejects.toThrow("Each entry needs a team");
});

test.concurrent.each(["", `${picks}\n`])("a batch with no battle is refused (%#)", async (input) => {
  expect(await war("battle --batch", { input })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no battles"),
  });
});

test.concurrent("a control character in a name stays text in a CSV", async () => {
  const { stdout } = await war("tournament - --csv", { input: "A\x1b[2J: 0 0 0 0 0\nB: 1 1 1 1 1" });
  expect(stdout).toContain("A\\u001b[2J");
});

test.concurrent("a setup may not have a key twice", async () => {
  const input = '{ "teams": [[0,0,0,0,0],[1,1,1,1,1]], "seed": 1, "seed": 2 }';
  expect((await war("battle", { input })).stderr).toContain('"seed" is given twice');
});

test.concurrent("a battle saved in format 1 gets a note on what cannot be checked", async () => {
  const { status, stderr } = await war("battle packages/core/fixtures/game-v1.json");
  expect([status, stderr]).toEqual([0, expect.stringContaining("yet to be summoned cannot be checked")]);
});
