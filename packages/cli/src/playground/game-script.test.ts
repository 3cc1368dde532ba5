import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test } from "vitest";
import { folder } from "../../../../test/cli.ts";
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
