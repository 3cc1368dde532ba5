import { createRequire } from "node:module";
import { join, normalize } from "node:path";
import { root } from "../npm.js";
import { libraries } from "./packages.js";
import { filesIn, sourcesOf, step, write } from "./step.js";

const declarationsOf = (folder) => filesIn(`${folder}/dist`, /\.d\.ts$/);

/** Writes each library's declarations. It checks no types, which is the job of `npm run typecheck`. */
export async function buildTypes() {
  for (const { name, folder, exported, needs } of libraries) {
    const siblings = libraries.filter((library) => needs.includes(library.name));
    await step({
      name: `the types of ${name}`,
      inputs: [...sourcesOf(folder), ...siblings.flatMap((sibling) => declarationsOf(sibling.folder))],
      outputs: () => declarationsOf(folder),
      make: () => declare(folder, exported),
    });
  }
}

// The packages share most of what they read, such as the standard library, so it is parsed once.
const parsed = new Map();

function declare(folder, entries) {
  // An import would first scan the whole compiler for its exports.
  const ts = createRequire(import.meta.url)("typescript");
  const { config } = ts.readConfigFile(join(root, "tsconfig.build.json"), ts.sys.readFile);
  const options = {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: join(root, folder, "src"),
    outDir: join(root, folder, "dist"),
  };
  const host = { ...ts.createCompilerHost(options), jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors };
  const parse = host.getSourceFile;
  host.getSourceFile = (file, ...rest) => parsed.get(file) ?? parsed.set(file, parse(file, ...rest)).get(file);

  const roots = entries.map((entry) => join(options.rootDir, `${entry}.ts`));
  const { diagnostics } = ts.createProgram(roots, options, host).emit(undefined, (file, text) => {
    // A source outside src/, such as the kernel's layout, is no part of the public types.
    if (!normalize(file).startsWith(options.outDir)) return;
    // Declarations name the JavaScript that they describe, and tsc leaves the source's extension in place.
    write(file, text.replace(/(?<=(?:from |import\(?\s?)"\.[^"]*)\.ts"/g, '.js"'));
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, host));
}
