import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, root, start, utf16, war, warProcess } from "../../../../test/cli.ts";

const EXAMPLE = "0 2 3 0 5 1 4 5 1 2";
const DRAW = "4 1 0 0 0 5 5 0 0 0";
const transcript = readFileSync(join(root, "packages/core/fixtures/example.txt"), "utf8");
const played = { status: 0, stdout: transcript, stderr: "" };

describe("one battle", () => {
  test("comes from arguments, one argument, a file, a replay or stdin", async () => {
    const cwd = folder({ "my battle.txt": EXAMPLE });
    expect(await war(`battle ${EXAMPLE}`)).toEqual(played);
    expect(await war(["battle", EXAMPLE])).toEqual(played);
    expect(await war(["battle", "my battle.txt"], { cwd })).toEqual(played);
    expect(await war("battle packages/core/fixtures/replay-v1.json")).toEqual(played);
    expect(await war("battle", { input: EXAMPLE })).toEqual(played);
  });

  test.each([
    ["a UTF-8 BOM and CRLF", "\ufeff0 2 3 0 5\r\n1 4 5 1 2\r\n"],
    ["UTF-16", utf16(`${EXAMPLE}\r\n`)],
    ["big-endian UTF-16", utf16(EXAMPLE).swap16()],
    ["a Latin-1 comment", Buffer.from(`# caf\xe9\n${EXAMPLE}`, "latin1")],
  ])("is the same with %s", async (_, input) => expect(await war("battle", { input })).toEqual(played));

  test("can be explained, printed as a replay, and given another draw text", async () => {
    expect((await war(`battle ${EXAMPLE} --explain`)).stdout).toContain("takes revenge");
    const replay = JSON.parse((await war(`battle ${EXAMPLE} --json`)).stdout);
    expect(replay).toMatchObject({ version: 3, result: { winner: 2, reason: "elimination", turns: 10 } });
    expect((await war(`battle ${DRAW} --draw-text Draws!`)).stdout).toMatch(/\nDraws!\n$/);
  });

  test.each([
    ["battle 0 1 2", "", "but got 3"],
    ["battle 9 0 0 0 0 0 0 0 0 0", "", "ID 9, Phoenix, is a bonus animal. Add --bonus."],
    ["battle cerberus 0 0 0 0 0 0 0 0 0", "", "Add --bonus"],
    ["battle shrak 0 0 0 0 0 0 0 0 0", "", "Did you mean Shark?"],
    ["battle 7 7 0 0 0 0 0 0 0 0", "", "at most 1"],
    ["battle nowhere.txt", "", "Cannot read nowhere.txt: there is no such file"],
    ["battle docs", "", "it is a folder"],
    ["battle --seed x", "", "whole number"],
    ["battle", "0 ".repeat(40_000), "64 KB"],
    ["battle", `${EXAMPLE}\n${DRAW}`, "add --batch"],
    ["battle", Buffer.from(EXAMPLE, "utf16le"), "Save it as UTF-8"],
  ])("%s is refused in one line (%#)", async (args, input, message) => {
    const { status, stdout, stderr } = await war(args, { input });
    expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
    expect(stderr).toContain(message);
  });
});

describe("a batch", () => {
  test("skips a header, comments and blank lines", async () => {
    const input = utf16(`# results\r\nPlayer 1;Player 2\r\n${EXAMPLE}\r\n;;;\r\n${DRAW}`);
    expect(await war("battle --batch", { input })).toEqual({
      status: 0,
      stdout: "Player 2 Wins!\nDraw!\n",
      stderr: "Line 2 is taken as a header. Playing every column.\n",
    });
  });

  test("reports bad lines by number, and still runs the good ones", async () => {
    const input = `not this one\n${EXAMPLE}\n${"0 ".repeat(99_000)}\nnonsense\n${EXAMPLE}\n`;
    const { status, stdout, stderr } = await war("battle --batch --json", { input });
    const lineup = "Dog Hawk Bat Dog Shark Cat Turtle Shark Cat Hawk".split(" ");
    expect(stdout).toBe(`${JSON.stringify({ lineup, winner: 2, reason: "elimination", turns: 10 })}\n`.repeat(2));
    expect([status, stderr.match(/line \d+/g)]).toEqual([2, ["line 1", "line 3", "line 4"]]);
  });

  test("answers before its input ends, and ends quietly when its reader does", async () => {
    const { child, done } = start("battle --batch");
    child.stdout.once("data", () => {
      child.stdout.destroy();
      child.stdin.write(`${EXAMPLE}\n`.repeat(10_000));
    });
    child.stdin.write(`${EXAMPLE}\n`);
    expect(await done).toEqual({ status: 0, stdout: "Player 2 Wins!\n", stderr: "" });
  });
});

describe("--plugin", () => {
  const body = `class Yak extends Animal.with(Flying()) { static species = { name: "Yak", maxHp: 99, damage: 99 }; }`;
  const esm = `import { Animal } from "@war/core"; import { Flying } from "@war/animals"; export default ${body}`;
  const cjs = `const { Animal } = require("@war/core"), { Flying } = require("@war/animals"); module.exports = ${body}`;
  const manifest = `{ "name": "yak", "type": "module", "exports": { "import": "./main.js" } }`;

  test.each([
    ["./yak.ts", { "yak.ts": esm }],
    ["yak.ts", { "yak.ts": utf16(esm) }],
    ["YAK.TS", { "YAK.TS": `type Unused = 1; ${esm}` }],
    ["./yak.js", { "yak.js": esm }],
    ["./yak.mjs", { "yak.mjs": esm }],
    ["./yak.cjs", { "yak.cjs": cjs }],
    ["./all.ts", { "all.ts": `import Yak from "./yak.mjs"; export default [Yak];`, "yak.mjs": esm }],
    ["yak", { "node_modules/yak/package.json": manifest, "node_modules/yak/main.js": esm }],
    ["./yak", { "yak/package.json": manifest, "yak/main.js": esm }],
  ])("loads %s, with or without its own @war/core beside it", async (source, files) => {
    const cwd = folder(files);
    const args = `battle --plugin ${source} yak yak yak yak yak 0 0 0 0 0`;
    const alone = await warProcess(args, { cwd });
    expect(alone).toMatchObject({ stderr: "", stdout: expect.stringContaining("Yak:99") });
    for (const part of ["dist", "package.json"]) {
      cpSync(join(root, "packages/core", part), join(cwd, "node_modules/@war/core", part), { recursive: true });
    }
    expect(await warProcess(args, { cwd })).toEqual(alone);
  });

  test.each([
    ["is missing", {}, 2, "Cannot find plugin ./p.ts"],
    ["has no default export", { "p.ts": "export const a = 1;" }, 2, "default export"],
    ["has a bad species", { "p.ts": esm.replace("99", "-1") }, 2, "Yak.species.maxHp"],
    ["has a syntax error", { "p.ts": "class {" }, 1, "failed to load"],
    [
      "throws in battle",
      { "p.ts": esm.replace("static", "attack() { null.x; } static") },
      1,
      "Yak.attack (team 1, position 0) failed on turn 1",
    ],
  ])("that %s gets a message with no stack", async (_, files, status, message) => {
    const result = await war("battle --plugin ./p.ts yak 0 0 0 0 0 0 0 0 0", { cwd: folder(files) });
    expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
    expect(result.stderr).not.toMatch(/^\s+at /m);
  });
});

test("war list shows stats and abilities", async () => {
  expect((await war("list")).stdout).toMatch(/Turtle +35 +2 +Swimming.*\n +Armored: takes 50%/);
  const { animals, specialMoves } = JSON.parse(
    (await war("list --bonus --json --plugin docs/examples/porcupine.ts")).stdout,
  );
  expect([animals.length, animals.at(-1).id, specialMoves.length]).toEqual([12, 100, 5]);
});

test.each(["CI", "FORCE_COLOR"])("piped output has no colour, even with %s set", async (name) => {
  const { stdout } = await warProcess("list", { env: { [name]: "1" } });
  expect(stdout).toContain("Turtle");
  expect(stdout).not.toContain("\x1b");
});

test("--help has examples, and --version is the package's", async () => {
  expect((await war("battle --help")).stdout).toContain("Examples:");
  expect((await war("--version")).stdout.trim()).toBe(
    JSON.parse(readFileSync(join(root, "packages/cli/package.json"), "utf8")).version,
  );
});
