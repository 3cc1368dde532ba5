import { expect, test } from "vitest";
import { folder, war } from "../../../../test/cli.ts";

test.each(["Object", "Symbol", "Infinity", "Armored"])("an animal named %s loads and plays", async (name) => {
  const cwd = folder();
  const [, battle] = /^ {2}war (battle .*)/m.exec((await war(`new ${name}`, { cwd })).stdout);
  expect(await war(battle, { cwd })).toEqual({ status: 0, stdout: expect.stringContaining(name), stderr: "" });
});
