// Threads and module hooks need the built package in a process of its own.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folder, root } from "../../../../test/cli.ts";

const NODE = pathToFileURL(join(root, "packages/lab/dist/node.js"));
const YAK = `import { Animal } from "@war/core";
export default class extends Animal { static species = { name: "Yak", maxHp: 20, damage: 5 }; }`;

function run(cwd, script, env = {}) {
  const program = `import { loadPlugins, openLab } from "${NODE}";\n${script}`;
  const options = { cwd, encoding: "utf8", env: { ...process.env, ...env }, timeout: 60_000 };
  return execFileSync(process.execPath, ["--input-type=module", "-e", program], options).trim();
}

const nameIn = (file) => `console.log((await loadPlugins(["${file}"]))[0].animals[0].species.name);`;

test("a plugin that was compiled to CommonJS loads", () => {
  const compiled = `Object.defineProperty(exports, "__esModule", { value: true });
exports.default = class extends require("@war/core").Animal { static species = { name: "Yak" }; };`;
  expect(run(folder({ "yak.cjs": compiled }), nameIn("yak.cjs"))).toBe("Yak");
});

test("a plugin's imports follow the paths of its tsconfig.json", () => {
  const cwd = folder({
    "game/tsconfig.json": JSON.stringify({ compilerOptions: { paths: { "~/*": ["./src/*"] } } }),
    "game/src/yak.ts": YAK,
    "game/plugin.ts": 'export { default } from "~/yak";',
  });
  expect(run(cwd, nameIn("game/plugin.ts"))).toBe("Yak");
});

test("a tsconfig.json that cannot be read is named", () => {
  const cwd = folder({ "tsconfig.json": '{ "extends": "not-installed" }', "yak.ts": YAK });
  const script = 'await loadPlugins(["yak.ts"]).catch((error) => console.log(error.message));';
  expect(run(cwd, script)).toMatch(/Cannot read .*tsconfig\.json: .*not-installed/);
});

test("a stack gives the line of the TypeScript", () => {
  const lines = [
    "// Gone.",
    "interface Gone {",
    "  a: 1;",
    "}",
    "",
    "const a = { b: 1 }; if (a) { a.b++; }",
    "",
    "throw new Error();",
  ];
  const script = 'await loadPlugins(["yak.ts"]).catch((error) => console.log(error.cause.stack));';
  expect(run(folder({ "yak.ts": lines.join("\n") }), script)).toContain("yak.ts:8:");
});

test("no copy of a plugin's code is left on disk", () => {
  const cwd = folder({ "yak.ts": YAK });
  run(cwd, nameIn("yak.ts"), { HOME: cwd, TMPDIR: cwd });
  expect(readdirSync(cwd)).toEqual(["yak.ts"]);
});

test("closing a lab ends its job, and it takes no other", () => {
  const script = `const lab = await openLab({ plugins: ["@war/animals"], threads: 1 });
const report = (job) => job.catch((error) => console.log(error.code, error.message));
await report(lab.census({ onProgress: () => void lab.close() }));
await report(lab.rate());`;
  expect(run(root, script)).toMatch(/^(invalid-argument This lab is closed.*\n?){2}$/);
});

test("a thread that starts after a change of directory still finds its plugins", () => {
  const script = `const lab = await openLab({ plugins: ["@war/animals", "./yak.ts"], threads: 1 });
process.chdir("..");
// Stopping a job in the middle of a task replaces its thread.
const stop = new AbortController();
await lab.census({ signal: stop.signal, onProgress: () => stop.abort() }).catch(() => {});
console.log((await lab.rate(["Yak"], { precision: 0.1 })).animals[0].name);
await lab.close();`;
  expect(run(folder({ "yak.ts": YAK }), script)).toBe("Yak");
});

test.each(["yak.ts", "yak.mjs"])("a lab that is opened again plays the edited %s", (file) => {
  const script = `import { readFileSync, writeFileSync } from "node:fs";
for (const maxHp of [20, 100]) {
  writeFileSync("${file}", readFileSync("${file}", "utf8").replace("maxHp: 20", "maxHp: " + maxHp));
  const lab = await openLab({ plugins: ["@war/animals", "./${file}"], threads: 1 });
  console.log((await lab.tune("Yak", { damage: [5], precision: 0.1 })).suggestion.maxHp);
  await lab.close();
}`;
  expect(run(folder({ [file]: YAK }), script)).toBe("20\n100");
});

test("a job is refused if its threads see other numbers than the lab does", () => {
  const cwd = folder({
    "yak.mjs": `import { isMainThread } from "node:worker_threads";\n${YAK.replace("20", "isMainThread ? 20 : 30")}`,
  });
  const script = `const lab = await openLab({ plugins: ["@war/animals", "./yak.mjs"], threads: 1 });
await lab.rate().catch((error) => console.log(error.message));
await lab.close();`;
  expect(run(cwd, script)).toContain("not the same as when it was first loaded");
});

test("openLab refuses a misspelt option", () => {
  const script = "await openLab({ plugins: [], thread: 1 }).catch((error) => console.log(error.suggestion));";
  expect(run(root, script)).toBe("threads");
});

test("a lab leaves V8's flags as they were", () => {
  const script = `import { cachedDataVersionTag } from "node:v8";
const before = cachedDataVersionTag();
const lab = await openLab({ plugins: ["@war/animals"], threads: 1 });
await lab.rate(["Dog"], { precision: 0.1 });
await lab.close();
console.log(cachedDataVersionTag() === before);`;
  expect(run(root, script)).toBe("true");
});

test("threads play by a game's own rules and patches, with the answers of the calling thread", () => {
  const game = `import { Animal } from "@war/core";
class Mouse extends Animal { static species = { name: "Mouse", maxHp: 6, damage: 2, cost: 1 }; }
class Weasel extends Animal {
  static species = { name: "Weasel", maxHp: 8, damage: 1, cost: 2 };
  attackDamage() { return this.damage + this.random.int(6); }
}
export default { name: "farm", standalone: true, animals: [Mouse, Weasel], rules: { teamSize: 3, budget: 6 } };`;
  const script = `import { Lab } from "${new URL("index.js", NODE)}";
const lab = await openLab({ plugins: ["game.ts"], patches: [{ Weasel: { cost: 3, maxHp: 9 } }], threads: 2 });
const sampled = { precision: 0.05 };
const ask = async (lab) => [
  await lab.census({ ban: ["Weasel"] }), await lab.solve({ skill: 1 }), await lab.counter(["Mouse", "Weasel", "Mouse"]),
  await lab.rate([], sampled), await lab.tune("Weasel", { ...sampled, damage: [1, 2] }),
  await lab.odds(["Weasel", null, "Mouse"], [null, { animal: "Weasel", maxHp: 14 }, null], { precision: 0.02 }),
];
console.log(JSON.stringify([await ask(lab), await ask(new Lab(lab.registry))]));
await lab.close();`;
  const [threaded, local] = JSON.parse(run(folder({ "game.ts": game }), script));
  expect(threaded).toEqual(local);
  expect(threaded.map(({ teams }) => teams)).toEqual([1, 4, 4, 4, 4, 2]);
  expect(threaded.at(-1).battles).toBeGreaterThan(1000);
});
