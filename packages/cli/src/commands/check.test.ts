import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, war } from "../../../../test/cli.ts";

const plugin = (body) => ({
  "yak.mjs": `import { Animal } from "@war/core";
    export default class extends Animal { static species = { name: "Wild Yak", maxHp: 30, damage: 5 }; ${body} }`,
});

test("war new writes a plugin that battles and passes war check, and never overwrites", async () => {
  const cwd = folder();
  const { stdout } = await war(["new", "sea otter"], { cwd });
  const [battle, check] = stdout.match(/(?<=^ {2}war ).*/gm);
  expect((await war(battle, { cwd })).stdout).toContain("SeaOtter (P1:0) takes revenge");
  expect(await war(check, { cwd })).toEqual({
    status: 0,
    stdout: "✓ SeaOtter: no problems in 200 games.\n",
    stderr: "",
  });
});

test.each([
  ["new Yak", "exists already"],
  ["new Yak --package", "exists already"],
  ["new dog", "built-in Dog"],
  ["new ../Yak", "will not do"],
])("war %s is refused", async (args, message) => {
  const cwd = folder({ "yak.ts": "mine", "war-yak/package.json": "mine" });
  expect(await war(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(["yak.ts", "war-yak/package.json"].map((file) => readFileSync(join(cwd, file), "utf8"))).toEqual([
    "mine",
    "mine",
  ]);
});

test("war check reports a crash with a command that reproduces it", async () => {
  const cwd = folder(
    plugin("onTurnEnd() { if (this.position === 3 && this.random.chance(1, 9)) throw new Error('boom'); }"),
  );
  const { status, stdout } = await war("check yak.mjs --json", { cwd });
  const [{ kind, message, command }] = JSON.parse(stdout).problems;
  expect([status, kind]).toEqual([1, "crash"]);
  expect((await war(command.replaceAll("'", "").slice("war ".length), { cwd })).stderr).toContain(message);
});

test.each(["attack() { for (;;); }", "n = (() => { for (;;); })();"])(
  "war check stops the loop in %s",
  async (body) => {
    const { status, stdout } = await war("check yak.mjs --timeout 1", { cwd: folder(plugin(body)) });
    expect([status, stdout]).toEqual([1, expect.stringMatching(/stuck[^]*war battle .*Wild Yak/)]);
  },
);
