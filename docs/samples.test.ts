// Every TypeScript sample in the README, the manual and the API docs is compiled under strict TypeScript against the built
// packages, and run. A sample that starts with `// name.ts` can be imported by the others of its page, and a comment
// after console.log() is what it must print. In a `console` block, the commands are run and their output compared. A
// block under `<!-- save: name -->` is a file for them.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";
import { buildTypes } from "../scripts/build/types.js";
import { root, war } from "../test/cli.ts";

const SAVED = /<!-- save: (\S+) -->\n\n```\w+\n([^]*?)^```$/gm;
const stage = join(root, "docs/generated");
const under = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true })
    .map((file) => join(folder, file))
    .filter((file) => pattern.test(file));
const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, "gm"))].map(([, code]) => code);

const pages = [
  "README.md",
  ...under("docs", /\.md$/),
  ...under("packages", /^packages\/\w+\/(README\.md|src\/.*(?<!\.test)\.ts)$/),
]
  .map((page) => {
    const text = readFileSync(join(root, page), "utf8").replace(page.endsWith(".ts") ? /^ +\* ?/gm : /^$/, "");
    const samples = blocks(text, "ts").map((code, index) => ({
      code,
      name: /^\/\/ (\S+\.ts)\n/.exec(code)?.[1] ?? `sample-${index}.ts`,
    }));
    return { page, text, samples, folder: join(stage, page.replaceAll(/\W/g, "-")) };
  })
  .filter(({ samples, text }) => samples.length > 0 || text.includes("```console"));

// Each call that makes a claim prints the claim first, so that it is checked against its own output and no other.
const CLAIM = /console\.log\((.*)\); \/\/ (.*)/g;
const tagClaims = (code) =>
  code.replace(CLAIM, (_, args, claim) => `console.log(${JSON.stringify(`«${claim}»`)}, ${args});`);

let problems;
beforeAll(async () => {
  await buildTypes();
  rmSync(stage, { recursive: true, force: true });
  for (const { folder, samples, text } of pages) {
    mkdirSync(folder, { recursive: true });
    cpSync(join(root, "docs/examples"), folder, { recursive: true, filter: (file) => !file.endsWith(".test.ts") });
    for (const { name, code } of samples) writeFileSync(join(folder, name), tagClaims(code));
    for (const [, name, content] of text.matchAll(SAVED)) writeFileSync(join(folder, name), content);
  }
  const program = ts.createProgram(
    pages.flatMap(({ folder, samples }) => samples.map(({ name }) => join(folder, name))),
    {
      strict: true,
      noImplicitOverride: true,
      declaration: true,
      skipLibCheck: true,
      rewriteRelativeImportExtensions: true,
      module: ts.ModuleKind.NodeNext,
      target: ts.ScriptTarget.ES2022,
      types: ["node"],
    },
  );
  program.emit();
  problems = ts
    .getPreEmitDiagnostics(program)
    .map(({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`);
  return () => rmSync(stage, { recursive: true });
});

test("every sample compiles", () => {
  expect(pages.flatMap(({ samples }) => samples).length).toBeGreaterThan(20);
  expect(problems).toEqual([]);
});

test.each(pages)("the samples of $page run, and print what they say", async ({ text, samples, folder }) => {
  writeFileSync(
    join(folder, "all.js"),
    samples.map(({ name }) => `await import("./${name.replace(/ts$/, "js")}");`).join("\n"),
  );
  const { stdout } = await promisify(execFile)(process.execPath, ["all.js"], { cwd: folder });
  const claims = samples.flatMap(({ code }) => [...code.matchAll(CLAIM)].map(([, , claim]) => `«${claim}» ${claim}`));
  expect(stdout.split("\n").filter((line) => line.startsWith("«"))).toEqual(claims);

  for (const [, command, output] of blocks(text, "console").flatMap((block) => [
    ...block.matchAll(/^\$ war (.*)\n((?:(?!\$ ).*\n)*)/gm),
  ])) {
    expect((await war(command, { cwd: folder })).stdout.replace(/ +$/gm, "")).toBe(output);
  }
  for (const [, file, code] of text.matchAll(/<!-- file: (\S+) -->\n\n```ts\n([^]*?)^```$/gm)) {
    expect(code).toBe(readFileSync(join(root, "docs", file), "utf8"));
  }
  // A saved scenario may need a plugin, and its page's own command plays it.
  for (const json of blocks(text.replace(SAVED, ""), "json").filter((block) => block.includes('"players"'))) {
    expect(await war("arena - --moves U", { input: json })).toMatchObject({ status: 0, stderr: "" });
  }
});
