// Writes what each package exports to api/, so that a change to it shows in review. With --check, it fails if a report
// is stale. It reads the built declarations: exactly what users compile against.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { published, root } from "./workspaces.ts";

const entries = published.flatMap(({ name, folder, exports = {} }) =>
  Object.entries(exports).flatMap(([subpath, { types }]) =>
    types ? [{ name: name + subpath.slice(1), file: join(root, folder, types) }] : [],
  ),
);
const program = ts.createProgram(
  entries.map(({ file }) => file),
  { module: ts.ModuleKind.NodeNext, types: [], noLib: true },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

function declarations(symbol: ts.Symbol): string[] {
  const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  if (symbol.name === "default") return [`export default ${target.name};`];
  return (target.declarations ?? []).flatMap((node) => {
    // The base of a class made with a mixin is declared apart, and is where its traits' methods show.
    const parent = ts.isClassDeclaration(node) ? node.heritageClauses?.[0]?.types[0]?.expression : undefined;
    const base = parent?.getText().endsWith("_base") ? checker.getSymbolAtLocation(parent) : undefined;
    const statement = ts.isVariableDeclaration(node) ? node.parent.parent : node;
    const text = printer.printNode(ts.EmitHint.Unspecified, statement, node.getSourceFile());
    // Which file declares a name is no part of the API.
    return [...(base ? declarations(base) : []), text.replace(/^export |import\("[^"]*"\)\./g, "")];
  });
}

function libraryReport(file: string): string {
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is missing. Run "npm run build" first.`);
  const exported = checker.getExportsOfModule(module).sort((a, b) => (a.name < b.name ? -1 : 1));
  return `${exported.flatMap(declarations).join("\n\n")}\n`;
}

/** The command's flags are its API. */
function commandReport(): string {
  const help = (...command: string[]): string =>
    execFileSync(process.execPath, [join(root, "packages/cli/dist/index.js"), ...command, "--help"], {
      encoding: "utf8",
    });
  const commands =
    help()
      .split("Commands:")[1]
      ?.split("\n\n")[0]
      ?.match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
  return [help(), ...commands.map((command) => help(command))].join("\n");
}

const reports = [
  ...entries.map(({ name, file }) => [name, libraryReport(file)] as const),
  ["@war/cli", commandReport()] as const,
];
for (const [name, report] of reports) {
  const path = join(root, "api", `${name.slice("@war/".length).replace("/", "-")}.txt`);
  if (!process.argv.includes("--check")) writeFileSync(path, report);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== report) {
    console.error(`The API of ${name} has changed. Run "npm run api", review the difference, and commit it.`);
    process.exitCode = 1;
  }
}
