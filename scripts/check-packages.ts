// Checks what would be published: each package's manifest and types, and the size of the two that everybody installs.
import * as core from "@war/core";
import { build } from "esbuild";
import { deepStrictEqual, ok } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { subset } from "semver";
import { manifestOf, published, root, type Manifest } from "./workspaces.ts";

const ARENA = ["Arena", "bestOf", "Fellowship", "forecastFight", "formatArenaEvent", "Hit", "Player"];

// Left to themselves, both tools would pack each package again.
const packed = mkdtempSync(join(tmpdir(), "war-packages-"));
const run = (program: string, ...args: string[]): unknown =>
  execFileSync(program, args, { cwd: root, stdio: "inherit" });
try {
  run("npm", "pack", "--silent", `--pack-destination=${packed}`, ...published.map(({ name }) => `--workspace=${name}`));
  for (const { name, version, exports } of published) {
    const tarball = join(packed, `${name.slice(1).replace("/", "-")}-${version}.tgz`);
    run("publint", tarball, "--strict");
    if (exports) run("attw", tarball, "--ignore-rules", "cjs-resolves-to-esm", "--quiet");
  }
} finally {
  rmSync(packed, { recursive: true });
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

for (const { name, version, dependencies, peerDependencies } of published) {
  for (const [sibling, range] of Object.entries({ ...dependencies, ...peerDependencies })) {
    if (sibling.startsWith("@war/"))
      ok(range === `^${version}`, `${name} must ask for ${sibling}@^${version}, or it may meet an older one.`);
  }
}

// The lockfile lists our own packages too, and all that an install of them brings.
const lock = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8")) as {
  packages: Record<string, Manifest & { dev?: boolean }>;
};
for (const { name, engines: { node: ours = "*" } = {} } of [manifestOf("."), ...published]) {
  for (const [path, { dev, engines: { node: theirs = "*" } = {} }] of Object.entries(lock.packages))
    ok(dev === true || subset(ours, theirs), `${name} admits Node ${ours}, but ${path || "the root"} needs ${theirs}.`);
}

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
  42_000,
);
await checkSize("with the Arena too", everything, 48_000);
