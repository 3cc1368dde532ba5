import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, war } from "../../../../test/cli.ts";

/** Teams of one, with an animal for each HP. Equal animals are fair, and one with 11 beats the others from either seat. */
const game = (hps, files = {}) =>
  folder({
    ...files,
    "g.mjs": `import { Animal } from "@war/core";
      const animals = ${JSON.stringify(hps)}.map((maxHp, id) => class extends Animal {
        static species = { name: "A" + id, maxHp, damage: 5 };
      });
      export default { name: "duel", standalone: true, rules: { teamSize: 1 }, animals };`,
  });
// A low skill needs fewer battles. A later flag wins over these.
const run = (command, cwd) => war(command.replace(" ", " --plugin g.mjs --threads 1 --skill 8 "), { cwd });
const patch = (animals) => JSON.stringify({ animals });
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");
const MENDED = patch({ A0: { maxHp: 10 } });

test("a check names who is too strong and who is hardly played, and exits with 1", async () => {
  const { status, stdout } = await run("balance --check --battles 100000", game([11, 10, 10]));
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^The game misses.*\n\nToo strong: A0 .*\nHardly played: A[12] .*, A[12] .*\n\nCommon line-ups/,
  );
  expect(stdout).toMatch(/✗ A0 +96\.5% +exact +8\.3%–83\.3%/);
});

test("too few battles give 3, a hint and no cross", async () => {
  const { status, stdout } = await run("balance --check --battles 1000", game(Array(40).fill(10)));
  expect([status, stdout]).toEqual([3, expect.stringMatching(/Give it more battles: --battles \d+/)]);
  expect(stdout).not.toContain("✗");
});

test("a large roster's report stays short, and its CSV has every animal", async () => {
  const cwd = game([11, ...Array(59).fill(10)]);
  const { stdout } = await run("balance --check --battles 100000", cwd);
  expect(stdout).toMatch(/✗ A0 [^]*… and \d+ more/);
  expect(stdout.split("\n").length).toBeLessThan(50);
  const csv = await run("balance --check --battles 100000 --csv", cwd);
  expect(csv.stdout).toMatch(/^name,before,after,low,high,min,max,random,verdict,changes\nA0,.*,missed,\n(.+\n){59}$/);
  expect(csv.stderr).toContain("✗ A0 is picked");
});

test("a check tries the numbers that the patches set", async () => {
  const cwd = game([11, 10, 10], { "a.json": patch({ 100: { maxHp: 30 } }), "b.json": MENDED });
  const { status, stdout } = await run(
    "balance --check --patch a.json --patch b.json --battles 1500000 --skill 6",
    cwd,
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Fragile numbers.*\nA0\.maxHp 10 → 11: /)]);
});

test("--from carries on in the same file, alike on any number of threads", async () => {
  const cwd = game([11, 10, 10], { "p.json": MENDED });
  const command = "balance --from p.json --battles 500000 --json";
  const one = await run(command, cwd);
  const two = await run(`${command} --threads 2 --out p.json --html r.html`, cwd);
  expect([two.status, two.stdout]).toEqual([0, one.stdout]);
  expect(JSON.parse(read(cwd, "p.json"))).toEqual({ format: "war-patch", version: 1, ...JSON.parse(MENDED) });
  expect(read(cwd, "r.html")).toContain('"replays":[{');
});

test("a patch that misses replaces no file, and one that builds on others says so", async () => {
  const cwd = game([11, 10, 10], { "a.json": MENDED, "b.json": patch({ A1: { maxHp: 9 } }) });
  // The only knob has nowhere to go.
  const hopeless = "balance --knob A2.maxHp=10..10 --battles 500000";
  const kept = await run(`${hopeless} --out a.json`, cwd);
  expect([kept.status, kept.stderr]).toEqual([1, expect.stringContaining("a.json stays as it was")]);
  expect([read(cwd, "a.json"), existsSync(join(cwd, "a.unmet.json"))]).toEqual([MENDED, false]);
  expect((await run(`${hopeless} --patch b.json --out c.json`, cwd)).stderr).toContain("--patch b.json --patch c.json");
});

test("war solve lists pick rates with intervals, and a low skill evens them", async () => {
  const cwd = game([11, 10, 10]);
  const top = async (flags) => {
    const [header, first] = (await run(`solve --battles 40000 --csv ${flags}`, cwd)).stdout.split("\n");
    expect([header, first]).toEqual(["name,rate,low,high,random", expect.stringMatching(/^A0,/)]);
    return Number(first.split(",")[1]);
  };
  expect(await top("--skill 2")).toBeLessThan((await top("--html r.html")) - 0.2);
  expect(read(cwd, "r.html")).toContain('"replays":[{');
});

test.each([
  ["--min-pick 0.9", "--min-pick can be at most 0.333"],
  ["--max-pick 0.1", "--max-pick must be at least 0.334"],
  ["--max-team 15", "--max-team must be above 0 and at most 1"],
  ["--skill 101", "--skill must be above 0 and at most 100"],
  ["--knob A0.maxHp=9..3", "That range is empty"],
  ["--out notes.txt", "is not a patch"],
  ["--from other.json", "In other.json"],
  ["--from p.json --check", "cannot be used with"],
  ["--from p.json --patch p.json --out p.json", "this command reads"],
])("war balance %s is refused", async (flags, message) => {
  const cwd = game([11, 10, 10], { "p.json": MENDED, "other.json": patch({ Yak: { maxHp: 1 } }), "notes.txt": "mine" });
  const refusal = { status: 2, stdout: "", stderr: expect.stringContaining(message) };
  expect(await run(`balance ${flags}`, cwd)).toMatchObject(refusal);
});
