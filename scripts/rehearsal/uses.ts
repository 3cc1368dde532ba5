// What users do with the installed packages.
import { transformSync } from "esbuild";
import { match, strictEqual } from "node:assert";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../browsers.ts";
import { root } from "../workspaces.ts";
import { tool, type Project } from "./project.ts";

export const porcupine = readFileSync(join(root, "docs/examples/porcupine.ts"), "utf8");
export const porcupineJs = transformSync(porcupine, { loader: "ts" }).code;

const BATTLE = `${porcupine}
import { Game, Registry } from "@war/core";
import { animals } from "@war/animals";
const registry = new Registry().use(animals).register(Porcupine);
console.log(new Game({ registry, teams: [["Porcupine", 2, 3, 0, 5], [1, 4, 5, 1, 2]] }).run().reason);`;

const OTHERS = `import { bonus, Cerberus } from "@war/bonus";
import { Arena, bestOf, Registry } from "@war/core";
import { botController, Knight, Wizard } from "@war/players";
export class Paladin extends bestOf(Knight, Wizard) { static readonly kind = { name: "Paladin" }; }
export class Pup extends Cerberus { override groupAttack(): void { super.groupAttack(); } }
const arena = new Arena();
arena.addPlayer(new Paladin("a", "North"));
arena.addPlayer(new Wizard("b", "South"), 1, 0);
arena.move(botController()(arena.players[0]!, arena));
console.log(arena.winner, new Registry().use(bonus).animal(9).name);`;

const SHEET = `import { Ability } from "@war/abilities";
import { Animal, Game, line, Registry } from "@war/core";
export class Wasp extends Animal.with(Ability("On death, deal 3 damage to the attacker.")) {
  static readonly species = { name: "Wasp", maxHp: 1, damage: 1 };
}
const registry = new Registry().use({ name: "rules", animals: [Wasp], rules: { ...line, teamSize: 1 } });
console.log(new Game({ registry, teams: [["Wasp"], ["Wasp"]] }).run().winner);`;

const RUN = `import { animals } from "@war/animals";
import { Registry } from "@war/core";
import { League, Run } from "@war/shop";
const registry = new Registry().use(animals, { name: "shop", rules: { shop: { rounds: 3 } } });
const run = Run.fromJSON(new Run({ registry, seed: 1 }).toJSON(), registry);
console.log(new League({ registry }).play(run).round, run.isOver);`;

/** Runs a program from ESM, from require(), from strict TypeScript with declarations, and as a browser bundle. */
async function inEveryForm(project: Project, source: string, output: RegExp): Promise<void> {
  project.write({ "main.mts": source, "main.cjs": transformSync(source, { loader: "ts", format: "cjs" }).code });
  await project.run([
    tool("tsc"),
    ..."main.mts --strict --noImplicitOverride --declaration --module nodenext --target es2022".split(" "),
  ]);
  await project.run([
    tool("esbuild"),
    ..."main.mjs --bundle --minify --platform=browser --outfile=bundle.js".split(" "),
  ]);
  await project.expect("node main.mjs", output);
  await project.expect("node main.cjs", output);
  // A new context has the language's globals, and none of Node's.
  await project.expect(["node", "-e", "vm.runInNewContext(fs.readFileSync('bundle.js', 'utf8'), { console })"], output);
}

export async function tutorialAnimal(project: Project): Promise<void> {
  await inEveryForm(project, BATTLE, /^elimination/);
}

export async function playersAndBonus(project: Project): Promise<void> {
  await inEveryForm(project, OTHERS, /^North Phoenix/);
}

export async function shop(project: Project): Promise<void> {
  await inEveryForm(project, RUN, /^3 true/);
}

export async function commandAndImports(project: Project): Promise<void> {
  project.write({ "porcupine.ts": porcupine, "imports.mjs": transformSync(BATTLE, { loader: "ts" }).code });
  await project.expect("node imports.mjs", /^elimination/);
  await project.expect(
    "node_modules/.bin/war battle --plugin porcupine.ts porcupine 2 3 0 5 1 4 5 1 2",
    /Porcupine:\d+[^]*Wins!\n$/,
  );
  await project.run(["node", "--input-type=module", "-e", 'import { fromSheet } from "@war/abilities";']);
  await project.expect("node_modules/.bin/war arena --bot Camelot --bot Avalon", /next move/);
}

/** A sheet is read by the library in every form, and played on the command's threads. */
export async function sheets(project: Project): Promise<void> {
  await inEveryForm(project, SHEET, /^null/);
  await project.run("node_modules/.bin/war new Farm --sheet");
  await project.expect("node_modules/.bin/war run --plugin farm.csv --plugin farm.ts --threads 2", /The run ends/);
}

/** The command bundles a standalone game of three a side into a playground that opens from disk. */
export async function ownPlayground(project: Project): Promise<void> {
  project.write({ "reef.ts": readFileSync(join(root, "docs/examples/reef.ts"), "utf8") });
  await project.run("node_modules/.bin/war playground --plugin reef.ts --html reef.html");
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(project.path, "reef.html")).href);
    match(await page.locator("main").innerText(), /Octopus/);
    strictEqual(await page.locator(".tile").count(), 6);
  } finally {
    await browser.close();
  }
}

export async function labAndKernel(project: Project): Promise<void> {
  await project.expect(
    "node_modules/.bin/war rate porcupine --plugin porcupine.ts --threads 2 --precision 0.05",
    /Slow path for Porcupine/,
  );
  await project.expect(
    "node_modules/.bin/war solve --threads 2 --skill 1 --json",
    /"slowPath":\[\].*"unbeatable":true/,
  );
}

export async function exportedPages(project: Project): Promise<void> {
  for (const command of ["battle 0 2 3 0 5 1 4 5 1 2", "rate Dog", "tune Dog --hp 20..21"]) {
    await project.run(`node_modules/.bin/war ${command} --html page.html`);
    match(readFileSync(join(project.path, "page.html"), "utf8"), /id="data">\{.*"Dog".*<\/script>\n<script>./);
    rmSync(join(project.path, "page.html"));
  }
}
