import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { expect, test } from "vitest";
import { folder, start, WAR, warProcess } from "../../../../test/cli.ts";

const BATTLE = "battle --plugin p.mjs yak 2 3 0 5 1 4 5 1 2";
const RATE = "rate yak --plugin p.mjs --precision 0.1 --threads 1";
const plugin = (top, body = "") =>
  folder({
    "p.mjs": `import { Animal } from "@war/core"; ${top}
export default class Yak extends Animal { static species = { name: "Yak", maxHp: 20, damage: 3 }; ${body} }`,
  });

test.each([BATTLE, RATE, "check p.mjs --battles 1"])("a plugin's prints and timers do not spoil %s", async (args) => {
  const cwd = plugin(
    `import { stdout } from "node:process";
console.log("one"); process.stdout.write("two"); stdout.write("three"); setInterval(() => {}, 1000);`,
    "onBattleStart() { globalThis.said ??= !console.info('four'); }",
  );
  const { status, stdout, stderr } = await warProcess(`${args} --json`, { cwd });
  expect([status, typeof JSON.parse(stdout)]).toEqual([0, "object"]);
  expect(stderr).toMatch(/one.*two.*three.*four/s);
});

test.each([RATE, "check p.mjs --battles 1"])(
  "all that a plugin prints before it throws comes out of %s",
  async (args) => {
    const cwd = plugin("", "attack() { for (let n = 1; n <= 5000; n++) console.log(`line ${n}`); throw new Error(); }");
    const { status, stderr } = await warProcess(args, { cwd });
    expect([status, stderr.includes("line 5000\n")]).toEqual([1, true]);
  },
);

test.each([RATE, "check p.mjs --battles 1"])("%s ends when nobody reads what its plugin prints", async (args) => {
  const cwd = plugin("for (let n = 0; n < 500; n++) console.log('-'.repeat(999));", "onDeath() { console.log('x'); }");
  const { child, done } = start(`${args} --json`, { cwd });
  child.stderr.destroy();
  const { status, stdout } = await done;
  expect([status, typeof JSON.parse(stdout)]).toEqual([0, "object"]);
});

test.each([RATE, "check p.mjs --battles 1"])("%s keeps a plugin's prints for a reader who is late", async (args) => {
  const cwd = plugin(
    "import { isMainThread } from 'node:worker_threads';",
    "onBattleStart() { if (!isMainThread || process.argv.includes('check')) for (globalThis.n ??= 0; n < 2000; n++) console.log('-'.repeat(999)); }",
  );
  const { child, done } = start(`${args} --json`, { cwd });
  child.stderr.pause();
  await once(child.stdout, "data");
  child.stderr.resume();
  expect((await done).stderr.match(/^-{999}$/gm).length).toBe(2000);
});

test.each([
  [BATTLE, "process.exit(0);", "", "process.exit()"],
  ["census --plugin p.mjs --shard 1/9999 --threads 1", "process.exit(0);", "", "process.exit()"],
  [BATTLE, "await new Promise(() => {});", "", "never settle"],
  [BATTLE, "Promise.reject({ why: 'late' });", "", "why: 'late'"],
  [BATTLE, "", "onBattleStart() { Promise.reject(new Error('late')); }", "late"],
  [RATE, "", "onBattleStart() { Promise.reject(new Error('late')); }", "late"],
  [RATE, "", "attack() { throw new Error('boom', { cause: { retry() {} } }); }", "boom"],
  ["census --plugin p.mjs --max-copies 1 --threads 1", "", "attack() { throw new Error('boom'); }", "boom"],
  [BATTLE, "", "attack() { throw { why: 'boom' }; }", "boom"],
])("%s fails with one message after: %s%s", async (args, top, body, message) => {
  const { status, stderr } = await warProcess(args, { cwd: plugin(top, body) });
  expect([status, stderr.match(/^war: /gm).length, stderr]).toEqual([1, 1, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a plugin that leaves a rejection unhandled does not pass its check", async () => {
  const cwd = plugin("", "onBattleStart() { Promise.reject(new Error('late')); }");
  expect(await warProcess("check p.mjs --battles 1", { cwd })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("late"),
  });
});

test.runIf(existsSync("/dev/full"))("a full stdout is one message, for the help too", () => {
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  const { status, stderr } = spawnSync(process.execPath, [WAR, "--help"], { stdio, encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^war: Cannot write the output: .*\n$/)]);
});

test("the results still come when nobody reads stderr", async () => {
  const { child, done } = start("battle --batch");
  child.stderr.destroy();
  child.stdin.end("0 2 3 0 5 1 4 5 1 2\n0 1\n".repeat(5000));
  const { status, stdout } = await done;
  expect([status, stdout.match(/\n/g).length]).toEqual([2, 5000]);
});

async function interrupt(args, cwd) {
  const { child, output, done } = start(args, { cwd });
  while (!output.stderr.includes("looping")) await once(child.stderr, "data");
  child.kill("SIGINT");
  return (await done).status ?? child.signalCode;
}

test.each([BATTLE, RATE])("Ctrl-C ends %s while a constructor loops", async (args) => {
  const cwd = plugin("process.on('SIGINT', () => {});", "field = (() => { console.error('looping'); for (;;); })();");
  expect([130, "SIGINT"]).toContain(await interrupt(args, cwd));
});
