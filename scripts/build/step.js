// Skips the parts of the build whose inputs have not changed.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../npm.js";

const STAMPS = join(root, "node_modules/.cache/war");

/** The paths that match a pattern, anywhere under a folder of the project. */
export function filesIn(folder, pattern) {
  const path = join(root, folder);
  const names = existsSync(path) ? readdirSync(path, { recursive: true }) : [];
  return names.map((name) => join(path, name)).filter((file) => pattern.test(file));
}

/** What a package is built from. */
export function sourcesOf(folder) {
  return [
    join(root, folder, "package.json"),
    ...filesIn(`${folder}/src`, /(?<!\.test)\.(tsx?|css|json)$/),
    ...filesIn(`${folder}/public`, /\.\w+$/),
  ];
}

const SETTINGS = [
  join(root, "package-lock.json"),
  join(root, "tsconfig.build.json"),
  join(root, "tsup.config.js"),
  ...filesIn("scripts/build", /\.js$/),
];

/**
 * Runs `make`, unless its files are there and came from the same inputs.
 *
 * @param name - What is built, in words.
 * @param inputs - Every file that the result depends on.
 * @param outputs - Lists the step's files as they now are on disk. They are removed before `make` runs.
 * @param make - Writes the new files.
 */
export async function step({ name, inputs, outputs, make }) {
  const stamp = join(STAMPS, name.replace(/\W+/g, "-"));
  const hash = createHash("sha256");
  for (const file of [...SETTINGS, ...inputs].sort()) hash.update(file).update(readFileSync(file));
  const state = () => hash.copy().update(outputs().sort().join()).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === state()) return;

  console.error(`Building ${name}`);
  for (const file of [stamp, ...outputs()]) rmSync(file, { force: true });
  await make();
  write(stamp, state());
}

/** Writes a file, and its folder if need be. */
export function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
