// Checks what would be published: each package's manifest and types, and the size of the two that everybody installs.
import * as core from "@war/core";
import { build } from "esbuild";
import { deepStrictEqual, ok } from "node:assert";
import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { manifestOf, published, root } from "./workspaces.ts";

const ARENA = ["Arena", "bestOf", "Fellowship", "forecastFight", "formatArenaEvent", "Hit", "Player"];

for (const { folder, exports } of published) {
  execFileSync("publint", [folder, "--strict"], { cwd: root, stdio: "inherit" });
  if (exports)
    execFileSync("attw", ["--pack", folder, "--ignore-rules", "cjs-resolves-to-esm", "--quiet"], {
      cwd: root,
      stdio: "inherit",
    });
}

deepStrictEqual(
  manifestOf(".").dependencies,
  Object.assign(
    {},
    ...published.map(({ dependencies }) => dependencies),
    ...published.map(({ name, folder }) => ({ [name]: `file:${folder}` })),
  ),
  "An install from git gets only the root's dependencies, so those must be the packages and all that they need.",
);

async function bundle(contents: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

deepStrictEqual(
  (await bundle('export { Dog } from "@war/animals";')).match(/(?<=name:")[^"]+(?=",maxHp)/g),
  ["Dog"],
  "A bundle keeps only the animals that it imports.",
);

async function checkSize(label: string, names: readonly string[], limit: number): Promise<void> {
  const code = await bundle(`export { ${names.join()} } from "@war/core"; export * from "@war/animals";`);
  const size = gzipSync(code, { level: 9 }).length;
  console.log(`@war/core with @war/animals, minified and gzipped, ${label}: ${size} bytes`);
  ok(size < limit, `That is over the limit of ${limit}.`);
}

const everything = Object.keys(core);
await checkSize(
  "all of Animal War",
  everything.filter((name) => !ARENA.includes(name)),
  20_000,
);
await checkSize("with the Arena too", everything, 22_500);
