import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { at } from "../../../../test/arena.ts";
import { folder, start, utf16, war } from "../../../../test/cli.ts";
import { Journal } from "../arena/journal.ts";

const duel = JSON.stringify({ players: [at(0, 0, "亜"), at(2, 0, "B", { health: 1 })] }, null, 2);
const prompts = 'Player "亜" from "n" is at (0,0), next move?\nPlayer "B" from "S" is at (2,0), next move?\n';
const saved = (cwd) => JSON.parse(readFileSync(join(cwd, "save.json"), "utf8"));

test("it prints the rules' lines, and stops after the prompt that finds no move", async () => {
  const cwd = folder({ "duel.json": duel, "windows.json": utf16(duel.replaceAll("\n", "\r\n")) });
  const stopped = { status: 0, stdout: prompts, stderr: "" };
  expect(await war("arena duel.json --moves R", { cwd })).toEqual(stopped);
  expect(await war("arena windows.json", { cwd, input: " r,\r\n" })).toEqual(stopped);
  expect((await war("arena duel.json --moves RL --dump", { cwd })).stdout).toMatch(
    /Army "n" wins\nPlayer "亜" from "n" at \(1,0\): attack .*\n$/,
  );
  const events = (await war("arena duel.json --moves UUUUUU --cycles 2 --json", { cwd })).stdout.trim().split("\n");
  expect(events.map((line) => JSON.parse(line).y)).toEqual([0, 0, 1, 1]);
});

test("a game of bots stops by itself, and a saved one goes on as if it had never stopped", async () => {
  const cwd = folder();
  const bots = "--bot camelot --bot Avalon";
  const whole = await war(`arena ${bots} --seed 5`, { cwd });
  const first = await war(`arena ${bots} --seed 5 --cycles 2 --save save.json`, { cwd });
  expect(first.stdout + (await war(`arena save.json ${bots}`, { cwd })).stdout).toBe(whole.stdout);
  expect([whole.status, readdirSync(cwd)]).toEqual([0, ["save.json"]]);
});

test("a wrong letter is an error with its offset, and the game is saved all the same", async () => {
  const cwd = folder();
  expect(await war("arena --moves U,Ux --save save.json", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"x" at offset 3'),
  });
  expect(saved(cwd).moves).toBe(2);
});

test("the game is saved when a signal stops it", async () => {
  const cwd = folder();
  const { child, output, done } = start("arena --save save.json", { cwd });
  child.stdin.write("U");
  while (!output.stdout.includes("Mordred")) await once(child.stdout, "data");
  child.kill("SIGTERM");
  expect([(await done).status, saved(cwd).next]).toEqual([143, 1]);
});

test.each([
  ["s.json", '{\n  "players": [,]\n}', "s.json is not valid JSON: value expected at line 2, column 15"],
  ["s.json", '{ "players": [{}] }', 's.json: players[0]: "type" is missing.'],
  ["s.json", Buffer.from(duel.replace("亜", "é"), "latin1"), "Save it as UTF-8"],
  ["s.json", " ".repeat(11 * 2 ** 20), "10 MB"],
  ["s.json --bot Mars", duel, "The armies are: n, S"],
  ["s.json --save no/folder.json", duel, "Cannot write no/folder.json"],
])("bad input gets its place and its cause (%#)", async (args, content, message) => {
  const result = await war(`arena ${args}`, { cwd: folder({ "s.json": content }) });
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("on a terminal, a long fight is summed up", () => {
  const journal = new Journal();
  for (let hit = 0; hit < 99; hit++) journal.record({ type: "hit", player: "a", target: "B" });
  journal.record({ type: "death", player: "B" });
  expect(journal.lines).toEqual(["a attacks B: 99 hits", '  Player "B" is death']);
});
