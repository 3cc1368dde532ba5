import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { at } from "../../../../test/arena.ts";
import { folder, start } from "../../../../test/cli.ts";

// Makes the command's pipes pass for a terminal of 80 by 24. Each change of mode is written into the output.
const TERMINAL = `
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) {
    const { stdin, stdout } = process;
    Object.assign(stdout, { isTTY: true, columns: 80, rows: 24 });
    Object.assign(stdin, { isTTY: true, setRawMode: (isRaw) => (stdout.write(isRaw ? "<raw>" : "<cooked>"), stdin) });
  }`;
const KEYS = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", ctrlC: "\x03", ctrlD: "\x04" };
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";

/** Starts `war arena` with these players, and waits for its first drawing. */
async function open(players, ...flags) {
  const cwd = folder({ "terminal.mjs": TERMINAL, "game.json": JSON.stringify({ players }) });
  const env = { ...process.env, NODE_OPTIONS: `--import ${pathToFileURL(join(cwd, "terminal.mjs"))}` };
  const { child, output, done } = start(["arena", "game.json", ...flags], { cwd, env });
  onTestFinished(() => void child.kill("SIGKILL"));

  /** The last drawing that has arrived whole. */
  const screen = () => output.stdout.split("\x1b[J").at(-2)?.split("\x1b[H").at(-1).replaceAll("\x1b[2K", "") ?? "";
  const shows = (text) => expect.poll(screen, { interval: 5, timeout: 30_000 }).toContain(text);
  await shows("Q: quit");
  return {
    child,
    output,
    screen,
    saved: (name) => JSON.parse(readFileSync(join(cwd, name), "utf8")),
    /** Types keys, and waits until the screen shows `text`. */
    async press(keys, text) {
      child.stdin.write(keys);
      await shows(text);
    },
    /** Types keys, waits for the end, and checks that the terminal is as it was. `left` is what stays on it. */
    async end(keys = "") {
      child.stdin.write(keys);
      const { status, stdout, stderr } = await done;
      const [during, after] = stdout.split(LEAVE);
      expect([during.startsWith(ENTER), after?.match(/<raw>|<cooked>/g)?.at(-1)]).toEqual([true, "<cooked>"]);
      return { status, stderr, left: after.replaceAll("<cooked>", "") };
    },
  };
}

const apart = [at(1, 1, "a"), at(5, 2, "B")];

test("arrows and letters move the players in turn, on a board that is drawn with y upwards", async () => {
  const { press, screen, output, end } = await open(apart);
  expect(screen()).toMatch(/^Cycle 1: a of n to move from \(1,1\)\n/);
  expect(output.stdout.match(/<raw>|<cooked>/g).at(-1)).toBe("<raw>");
  await press(KEYS.up, "Cycle 1: B of S to move from (5,2)");
  await press(KEYS.down, "Cycle 2: a of n to move from (1,2)");
  await press(KEYS.right + KEYS.left, "Cycle 3: a of n to move from (2,2)");
  await press("dU", "Cycle 4: a of n to move from (2,1)");
  const rows = screen().split("\n");
  expect(rows.filter((row) => /^ +[0-2]│|^ +0 +1/.test(row)).map((row) => row.slice(0, 27))).toEqual([
    "  2│ ·   ·   ·   ·  [B]  · ",
    "  1│ ·   ·  (a)  ·   ·   · ",
    "  0│ ·   ·   ·   ·   ·   · ",
    "     0   1   2   3   4   5 ",
  ]);
  expect(rows.length).toBeLessThanOrEqual(24);
  expect(await end("q")).toEqual({ status: 0, stderr: "", left: expect.stringMatching(/^Cycle 4: a of n/) });
});

test("a wrong key, the dump and a save cost no move", async () => {
  const { press, screen, saved, end } = await open(apart);
  await press("r", "B of S to move");
  await press("x", '"x" is not a move. Try again.');
  await press("i", 'Player "a" from "n" at (2,1): attack');
  expect(screen()).not.toMatch(/│|not a move/);
  await press("i", "│");
  await press("s", "Saved to arena-save.json.");
  expect(saved("arena-save.json")).toMatchObject({ moves: 1, players: [{ x: 2 }, { x: 5 }] });
  expect(await end(KEYS.ctrlD)).toMatchObject({ status: 0, left: expect.stringMatching(/^Cycle 1: B of S/) });
});

test("a fight is foretold, and the win stays on the terminal when the game ends", async () => {
  const { press, screen, end } = await open([at(0, 0, "a"), at(1, 0, "B", { health: 1 }), at(0, 1, "c")]);
  expect(screen()).toContain("↑ join c   → beat B");
  await press(KEYS.right, "c of n to move");
  // A win is declared at the end of the cycle.
  const { status, left } = await end(KEYS.up);
  expect(status).toBe(0);
  expect(left).toMatch(/^n wins!\n[^]*a attacks B: 1 hit\n {2}Player "B" is death\n/);
});

test("the goal and the side are told, a bot moves without a key, and Ctrl-C quits with the game saved", async () => {
  const { press, screen, saved, end } = await open(apart, "--bot", "S", "--save", "save.json");
  expect(screen()).toMatch(/Step on an enemy to fight[^]*The last army left wins\. You play n\./);
  await press(KEYS.up, "Cycle 2: a of n to move from (1,2)");
  expect(await end(KEYS.ctrlC)).toMatchObject({ status: 0, stderr: "" });
  expect(saved("save.json").moves).toBe(2);
});

test("a signal gives the terminal back", async () => {
  const { child, end } = await open(apart);
  child.kill("SIGTERM");
  expect(await end()).toEqual({ status: 143, stderr: "", left: "" });
});
