// Every entry point must be found, with its types, however a project resolves modules.
import { strictEqual } from "node:assert";
import { join } from "node:path";
import { root } from "../workspaces.ts";
import { tool, type Project } from "./project.ts";
import { porcupine } from "./uses.ts";

/** Each `moduleResolution`, with a `module` that goes with it. */
const RESOLUTIONS = { node10: "commonjs", node16: "node16", nodenext: "nodenext", bundler: "preserve" };

const PROGRAM = `import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import { Registry } from "@war/core";
import { LightBoard } from "@war/core/light";
import { checkPlugin } from "@war/core/testing";
import { Lab } from "@war/lab";
import { openLab } from "@war/lab/node";
import { players } from "@war/players";
import { Run } from "@war/shop";
import Porcupine from "./porcupine.js";

const registry = new Registry().use(animals, bonus, players);
console.log(checkPlugin(Porcupine, { registry, battles: 10 }).subjects.join(), LightBoard.plays(registry.rules));

console.log(new Run({ registry: registry.clone().use({ name: "shop", rules: { shop: {} } }) }).gold);

void openLab({ plugins: ["@war/animals"], threads: 1 }).then(async (lab) => {
  const { animals } = await lab.rate(["Dragon"], { precision: 0.05 });
  console.log(lab instanceof Lab, animals[0]?.verdict);
  await lab.close();
});`;

/** Compiles a program under each resolution, runs it as ESM and as CommonJS, and gives the command a CommonJS plugin. */
export async function everyResolution(project: Project): Promise<void> {
  project.write({
    "app/program.ts": PROGRAM,
    "app/porcupine.ts": porcupine,
    "app/package.json": '{ "type": "module" }',
    "app/node10/package.json": '{ "type": "commonjs" }',
  });
  for (const [resolution, module] of Object.entries(RESOLUTIONS)) {
    const flags = `--module ${module} --moduleResolution ${resolution} --outDir app/${resolution} --ignoreDeprecations 6.0`;
    await project.run([
      tool("tsc"),
      ...`app/program.ts --strict --noImplicitOverride --target es2022 ${flags}`.split(" "),
    ]);
  }
  // The install guide offers Node's types in place of the DOM's.
  const withoutDom = "app/program.ts --strict --noEmit --module nodenext --lib es2022 --types node --typeRoots";
  await project.run([tool("tsc"), ...withoutDom.split(" "), join(root, "node_modules/@types")]);
  for (const resolution of ["nodenext", "node10"])
    strictEqual(await project.run(`node app/${resolution}/program.js`), "Porcupine false\n10\ntrue overpowered\n");
  await project.expect("node_modules/.bin/war list --plugin app/node10/porcupine.js", /Porcupine/);
}
