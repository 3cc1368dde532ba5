import { expect, test } from "vitest";
import { folder, war } from "../../../test/cli.ts";

const nerf = (name, maxHp) => `import { Animal } from "@war/core";
export default { name: "${name}", replaces: [class extends Animal { static species = { name: "Dragon", maxHp: ${maxHp}, damage: 1 }; }] };`;

test.each([
  ["list --plugin a.mjs --plugin b.mjs", /Dragon\s+17/],
  ["rate dragon --precision 0.1 --threads 1 --plugin a.mjs --plugin b.mjs", /Dragon/],
  ["check b.mjs --battles 1 --plugin a.mjs", /no problems/],
])("war %s says that the later replacement wins", async (args, result) => {
  expect(await war(args, { cwd: folder({ "a.mjs": nerf("a", 13), "b.mjs": nerf("b", 17) }) })).toEqual({
    status: 0,
    stdout: expect.stringMatching(result),
    stderr: "Plugins a and b both replace Dragon. The later, b, wins.\n",
  });
});

test("a replacement that drops an earlier plugin's patch is noted", async () => {
  const patch = 'export default { name: "a", patch: { dragon: { maxHp: 13 } } };';
  const cwd = folder({ "a.mjs": patch, "b.mjs": nerf("b", 17) });
  expect((await war("list --plugin a.mjs --plugin b.mjs", { cwd })).stderr).toContain("a's patch of it is dropped");
});
