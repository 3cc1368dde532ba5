import { once } from "node:events";
import { expect, test } from "vitest";
import { folder, start, utf16, war } from "../../../../test/cli.ts";

const SMALL = [0, 2, 4, 6, 7, 8].map((id) => `--ban ${id}`).join(" ");
const plugin = (name, body = "") =>
  folder({
    "p.mjs": `import { Animal } from "@war/core";
      export default class extends Animal { static species = { name: "${name}", maxHp: 30, damage: 5 }; ${body} }`,
  });

test.each([
  "rate snake army ant queen --precision 0.02",
  `solve ${SMALL} --max-copies 2 --battles 20000`,
  `counter snake 0 0 0 0 ${SMALL} --max-copies 2 --top 2`,
  "tune snake --hp 20..30:10 --precision 0.05",
])("war %s gives one answer on any number of threads, with a random plugin", async (command) => {
  const run = (threads) => war(`${command} --plugin docs/examples/snake.ts --seed 3 --json --threads ${threads}`);
  const [one, three] = [await run(1), await run(3)];
  expect(three).toEqual(one);
  expect(JSON.parse(one.stdout)).toMatchObject({
    exact: false,
    slowPath: [{ name: "Snake", reason: "it has its own strike" }],
  });
});

test("war rate gives the nine known scores", async () => {
  const { animals, exact } = JSON.parse((await war("rate --precision 0.001 --json")).stdout);
  const known = [0.447, 0.47, 0.607, 0.503, 0.488, 0.533, 0.352, 0.379, 0.612];
  expect([exact, animals.length]).toEqual([false, 9]);
  animals.forEach(({ score, low, high }, id) => {
    expect(Math.abs(score - known[id])).toBeLessThanOrEqual(0.002);
    expect(high - low).toBeLessThanOrEqual(0.002);
  });
});

test("war solve stops after --max-rounds", async () => {
  const { status, stdout } = await war(`solve ${SMALL} --battles 5000 --max-rounds 2 --threads 1 --json`);
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { rounds: 2, converged: false }]);
});

test("in CSV a name such as =cmd stays text", async () => {
  const { stdout } = await war("rate =cmd --plugin p.mjs --csv --precision 0.1", { cwd: plugin("=cmd") });
  expect(stdout).toMatch(/^name,score,low,high.*\n'=cmd,0\.\d+/);
});

test.each([
  ["throws", "attack() { throw new Error('boom'); }", "boom"],
  ["loops", "attack() { for (;;); }", "did not end within 0.5 s"],
  ["ends its thread", "attack() { process.exit(3); }", "A thread ended"],
])("a plugin that %s ends the job with the line-up that did it", async (_, body, message) => {
  const { status, stdout, stderr } = await war("rate yak --plugin p.mjs --timeout 0.5", { cwd: plugin("Yak", body) });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(new RegExp(`${message}.*\nThe battle: .*Yak.*, with seed \\d+\n$`));
});

test("Ctrl-C stops a job cleanly", async () => {
  const cwd = plugin(
    "Yak",
    "onBattleStart() { if ((globalThis.n = (globalThis.n ?? 0) + 1) === 20000) console.error('playing'); }",
  );
  const { child, done } = start("rate yak --plugin p.mjs --precision 0.0002", { cwd });
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await done).toEqual({
    status: 130,
    stdout: expect.stringMatching(/Stopped early: /),
    stderr: expect.stringMatching(/^(playing\n)+Stopped\.\n$/),
  });
});

test("shards merge to the whole census, however they were saved", async () => {
  const shard = async (part) => (await war(`census ${SMALL} --shard ${part}/2`)).stdout;
  const reseeded = (await war(`census ${SMALL} --shard 2/2 --seed 7`)).stdout;
  const cwd = folder({ "1.json": await shard(1), "2.json": utf16(await shard(2)), "3.json": reseeded });
  expect(await war("census --merge 2.json 1.*", { cwd })).toEqual(await war(`census ${SMALL}`));
  expect(await war("census --merge 1.json", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("missing: 2"),
  });
  expect((await war("census --merge 1.json 3.json", { cwd })).stderr).toContain("another --seed than");
});

test.each([
  ["counter 8 8", "but got 2"],
  ["rate phoenix", "Add --bonus"],
  ["rate --precision 0.0000001", "too large"],
  ["census --max-hours 0.001", "Shrink it with --ban, --max-copies or --shard, or allow it with --max-hours."],
  ["solve --max-rounds 0", "--max-rounds"],
  ["tune dog --hp 1..1000 --damage 1..1000", "Shrink it with --hp and --damage."],
  ["tune dog --hp 40..10", "rising range"],
  ["census --shard 5/4", "like 3/16"],
])("war %s is refused", async (args, message) => {
  expect(await war(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("a table with one team too many is refused before its teams are read", async () => {
  const cwd = folder({ "teams.csv": "Gnu\n".repeat(1_000_001) });
  expect((await war("rate --teams teams.csv", { cwd })).stderr).toContain("at most 1,000,000 teams");
});
