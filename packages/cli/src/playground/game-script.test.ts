import { existsSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test } from "vitest";
import { folder, war } from "../../../../test/cli.ts";
import { gameBundler } from "./game-script.ts";

async function bundle(source) {
  let script;
  const bundler = await gameBundler({ plugin: [source] }, (next) => (script = next));
  onTestFinished(() => bundler.dispose());
  await bundler.rebuild().catch(() => undefined);
  return script;
}

test.each(["node:fs", "fs"])("an import of %s is refused as being Node's", async (name) => {
  const script = await bundle(join(folder({ "game.ts": `/* é */ export * from "${name}";` }), "game.ts"));
  expect(script.problem).toContain(`line 1: "${name}" is part of Node, and the playground runs in a browser.`);
});

test("a plugin goes by its file's name, however its path is typed", async () => {
  const script = await bundle(join(folder({ "game.ts": "export default 7;" }), "game.ts"));
  const [{ source, load }] = runInNewContext(`${script.code}\nwarGame().plugins`);
  expect([source, load()]).toEqual(["game.ts", 7]);
});

const newt = (maxHp, before = "") => `import { Animal } from "@war/core";
${before}
export default class Newt extends Animal { static readonly species = { name: "Newt", maxHp: ${maxHp}, damage: 3 }; accessor rage = 0; }`;

test.each([
  ["Number(process.env.HP ?? 22)", "newt.ts, line 3: process is not defined."],
  ["import.meta.url.length", 'newt.ts, line 3: "import.meta" is not available'],
])("no page is written for a plugin that needs %s", async (maxHp, message) => {
  const cwd = folder({ "newt.ts": newt(maxHp) });
  const { status, stderr } = await war("playground --plugin newt.ts --html page.html", { cwd });
  expect([status, existsSync(join(cwd, "page.html"))]).toEqual([2, false]);
  expect(stderr).toContain(message);
});

const STANDARD = "const twice = (method: any, _: unknown) => () => 2 * method();";
const LEGACY = "const twice = (_: any, __: string, { value }: any) => ({ value: () => 2 * value() });";

test.each([
  ["standard", STANDARD, {}],
  ["legacy", LEGACY, { experimentalDecorators: true }],
])("a %s decorator means what it does to tsc, in the command and the page", async (_, twice, compilerOptions) => {
  const cwd = folder({
    "newt.ts": newt("new Size().hp()", `${twice} class Size { @twice hp() { return 11; } }`),
    "tsconfig.json": JSON.stringify({ compilerOptions }),
  });
  const { animals } = JSON.parse((await war("list --plugin newt.ts --json", { cwd })).stdout);
  const { code } = await bundle(join(cwd, "newt.ts"));
  const [{ load }] = runInNewContext(code)(() => ({ Animal: class {} })).plugins;
  expect([animals.at(-1).maxHp, load().species.maxHp]).toEqual([22, 22]);
});
