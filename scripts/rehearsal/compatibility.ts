// Holds the packages to a program and a plugin that were written for version 1.0.0.
import { strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { tool, type Project } from "./project.ts";

/** Each `moduleResolution`, with a `module` that goes with it. */
const RESOLUTIONS = { node10: "commonjs", node16: "node16", nodenext: "nodenext", bundler: "preserve" };

const fixture = (name: string): string => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

/** Compiles them under each module resolution, runs them as ESM and as CommonJS, and gives the command the latter. */
export async function firstVersion(project: Project): Promise<void> {
  project.write({
    "v1/program.ts": fixture("program.ts"),
    "v1/plugin.ts": fixture("plugin.ts"),
    "v1/package.json": '{ "type": "module" }',
    "v1/node10/package.json": '{ "type": "commonjs" }',
  });
  for (const [resolution, module] of Object.entries(RESOLUTIONS)) {
    const flags = `--module ${module} --moduleResolution ${resolution} --outDir v1/${resolution} --ignoreDeprecations 6.0`;
    await project.run([
      tool("tsc"),
      ...`v1/program.ts --strict --noImplicitOverride --target es2022 ${flags}`.split(" "),
    ]);
  }
  for (const resolution of ["nodenext", "node10"])
    strictEqual(await project.run(`node v1/${resolution}/program.js`), fixture("output.txt"));
  await project.expect("node_modules/.bin/war list --plugin v1/node10/plugin.js", /Firefly[^]*Flash/);
}
