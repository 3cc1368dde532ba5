import { createRequire } from "node:module";
import { dirname, relative, resolve, sep } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { animalSource } from "./animal.ts";

/** The files of a publishable plugin, by path. */
export function packageFiles(packageName: string, className: string, name: string): Record<string, string> {
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const peers = { "@war/animals": `^${manifest.version}`, "@war/core": `^${manifest.version}` };
  // The command may have come from git or from tarballs, and then no registry has its packages.
  const links = Object.keys(peers).map((peer) => [peer, linkTo(peer, packageName)] as const);
  return {
    "package.json": json({
      name: packageName,
      version: "1.0.0",
      description: `${name}, an animal for Animal War.`,
      keywords: ["war", "war-plugin"],
      type: "module",
      exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
      files: ["dist"],
      scripts: { prepack: "tsc", test: "tsc && node --test" },
      peerDependencies: peers,
      devDependencies: { ...Object.fromEntries(links), typescript: "~6.0.3" },
    }),
    "tsconfig.json": json({
      compilerOptions: {
        target: "es2022",
        module: "nodenext",
        strict: true,
        declaration: true,
        rootDir: "src",
        outDir: "dist",
      },
      include: ["src"],
    }),
    ".gitignore": "node_modules/\ndist/\n",
    "README.md": `# ${packageName}

${name}, an animal for Animal War.

In a project that has @war installed:

\`\`\`sh
npm install ${packageName}
npx war list --plugin ${packageName}
\`\`\`
`,
    "src/index.ts": `import { definePlugin } from "@war/core";
import ${className} from "./animal.js";

export { ${className} };
export default definePlugin({ name: "${packageName}", animals: [${className}] });
`,
    "src/animal.ts": animalSource(className, name),
    "test/plugin.test.js": `import { animals } from "@war/animals";
import { Registry } from "@war/core";
import { checkPlugin } from "@war/core/testing";
import { test } from "node:test";
import plugin from "../dist/index.js";

test("it plays soundly in every position", () => {
  // This throws if it finds a problem.
  checkPlugin(plugin, { registry: new Registry().use(animals) });
});
`,
  };
}

/** The dependency by which a project in `folder` uses this command's own copy of a package. */
function linkTo(name: string, folder: string): string {
  const copy = dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
  return `file:${relative(resolve(folder), copy).replaceAll(sep, "/")}`;
}
