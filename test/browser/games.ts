// The gallery's games, as the command serves and exports them.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { folder, root, start, war } from "../cli.ts";

export const HEDGEROW = "--plugin hedgerow.csv --plugin hedgerow.ts";

/** A folder with copies of these files of the gallery. */
export const examples = (...names) =>
  folder(Object.fromEntries(names.map((name) => [name, readFileSync(join(root, "docs/examples", name))])));

/** Runs `war playground` until the test ends, and gives its address. */
export async function served(flags, cwd) {
  const { child, output, done } = start(`playground ${flags} --port 0`, { cwd });
  onTestFinished(() => child.kill());
  await Promise.race([once(child.stdout, "data"), done]);
  expect(output.stdout, output.stderr).toMatch(/^http:/);
  return output.stdout.trim();
}

/** Runs a command with `--html`, and gives the address of its file. */
export async function exported(command, cwd = folder()) {
  const file = `${command.split(" ")[0]}.html`;
  const { status, stderr } = await war(`${command} --html ${file}`, { cwd });
  // A short balancing ends with 3, for goals that it could not decide.
  expect([0, 3], stderr).toContain(status);
  return pathToFileURL(join(cwd, file)).href;
}

/** A page of a short game with a shop. It has one animal and one item, so every seed gives the same offers. */
export const kennel = (plugin = "") =>
  exported(
    "playground --plugin kennel.csv --plugin kennel.ts",
    folder({
      "kennel.csv": `Name,Kind,Tier,Damage,HP,Ability
Pup,,1,2,3,"When bought, give itself +1/5/9 HP."
<i>Bone</i>,Item,1,,,It deals 2 more damage.`,
      "kennel.ts": `import { Animal, definePlugin, line } from "@war/core";
const shop = { rounds: 2, gold: 13, levels: [2, 4] };
export default definePlugin({ name: "kennel", standalone: true, rules: { ...line, shop }, ${plugin} });`,
    }),
  );
