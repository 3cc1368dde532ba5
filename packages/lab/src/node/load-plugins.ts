import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { fromSheet } from "@war/abilities";
import { pluginOf, printable, WarError, type Phrase, type Plugin } from "@war/core";
import type { Jiti } from "jiti";
import { readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { STOCK_TRAITS } from "../game/stock.ts";
import { redirectImports, SHARED_PACKAGES } from "./one-copy.ts";
import { loadCurrent } from "./reloading.ts";

const PATH_LIKE = /^[./\\]|^[a-z]:[/\\]|\.[cm]?[jt]s$/i;
/** Well past the limit of a sheet, so that a file of any size is refused without being read. */
const MOST_SHEET_BYTES = 10_000_000;

/**
 * Loads plugins as `war --plugin` does. Their imports of `@war/*` get this process's copies, so nothing need be
 * installed beside them.
 *
 * @param sources - File URLs, paths or names of installed packages; the last two are taken from the working directory.
 * Each is a sheet, such as `cards.csv`, or else TypeScript or JavaScript whose default export is a plugin, a class or an
 * array of them. A sheet may use the phrases of any of them, in whatever order they come.
 * @param others - Plugins that are loaded already, whose phrases a sheet may use too.
 * @returns What to hand to `registry.use`.
 * @throws {@link WarError} `invalid-plugin` if a source cannot be found or has no such default export, and
 * `plugin-error` if it fails to load. A `WarError` that it throws while loading keeps its code.
 */
export function loadPlugins(sources: readonly (string | URL)[], others: readonly Plugin[] = []): Promise<Plugin[]> {
  return loadPluginsFrom(process.cwd(), sources, others);
}

/** Whether {@link loadPlugins} takes a source for a sheet. A workbook counts, so that it can be refused as one. */
export function isSheet(source: string): boolean {
  return /\.(?:[ct]sv|tab|txt|xls[xmb]?|ods|numbers)$/i.test(source);
}

/** Loads plugins with `folder` in place of the working directory. */
export async function loadPluginsFrom(
  folder: string,
  sources: readonly (string | URL)[],
  others: readonly Plugin[] = [],
): Promise<Plugin[]> {
  const names = sources.map(String);
  const modules = new Map<string, Plugin[]>();
  for (const source of names.filter((name) => !isSheet(name))) {
    const items: unknown[] = [defaultExport(await importModule(source, folder))].flat();
    modules.set(
      source,
      items.map((item) => pluginOf(item, printable(source))),
    );
  }
  const phrases = [others, ...modules.values()].flat().flatMap((plugin) => plugin.phrases ?? []);
  return names.flatMap((source) => modules.get(source) ?? loadSheet(source, folder, phrases));
}

function loadSheet(source: string, folder: string, phrases: readonly Phrase[]): Plugin {
  const path = pathOf(source, folder);
  const stats = statSync(path, { throwIfNoEntry: false });
  const name = printable(basename(path));
  if (!stats?.isFile())
    throw new WarError("invalid-plugin", `Cannot find sheet ${printable(source)}: there is no such file.`);
  if (stats.size > MOST_SHEET_BYTES)
    throw new WarError("too-large", `${name} is over the limit for a sheet, which is 2,000,000 characters of CSV.`);
  return fromSheet(legacyHookDecode(readFileSync(path)), { name, traits: STOCK_TRAITS, phrases });
}

function pathOf(source: string, folder: string): string {
  return source.startsWith("file:") ? fileURLToPath(source) : resolve(folder, source);
}

async function importModule(source: string, folder: string): Promise<unknown> {
  if (SHARED_PACKAGES.includes(source)) return import(source);
  // It is slow to load, and sheets and the shared packages do without it.
  const { createCompiler, linker } = await import("./compiler.ts");
  const path = locate(source, folder, linker);
  redirectImports();
  try {
    const jiti = await createCompiler(dirname(path));
    const [bytes, ext] = [readFileSync(path), extname(path).toLowerCase()];
    // PowerShell's `>` writes UTF-16, which no JavaScript loader reads.
    const isAsLoadersExpect = !getBOMEncoding(bytes)?.startsWith("utf-16") && path.endsWith(ext);
    const module = await loadCurrent(path, (mustCompile) =>
      isAsLoadersExpect && !mustCompile
        ? jiti.import(path)
        : jiti.evalModule(legacyHookDecode(bytes), { filename: path, ext, async: true, forceTranspile: true }),
    );
    return typeof module === "function" || Array.isArray(module) ? { default: module } : module;
  } catch (cause) {
    const problem = cause instanceof Error ? cause.message : String(cause);
    const message = `Plugin ${printable(source)} failed to load: ${problem.replace(/[^\n]+/g, printable)}`;
    throw new WarError(cause instanceof WarError ? cause.code : "plugin-error", message, { cause });
  }
}

/** Node hands over a CommonJS module's exports as its default, even if it was compiled from one with a default. */
function defaultExport(module: unknown): unknown {
  const exported = (module as { default?: { __esModule?: boolean; default?: unknown } | null }).default;
  return exported?.__esModule ? exported.default : exported;
}

function locate(source: string, folder: string, jiti: Jiti): string {
  const path = pathOf(source, folder);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return path;
  const parentURL = pathToFileURL(join(folder, "index.js"));
  const url = jiti.esmResolve(source, { parentURL, try: true }) ?? packageIn(path, jiti);
  if (url?.startsWith("file:")) return fileURLToPath(url);
  const advice =
    PATH_LIKE.test(source) || source.startsWith("file:")
      ? "there is no such file"
      : "it is neither a file nor a package installed here";
  throw new WarError("invalid-plugin", `Cannot find plugin ${printable(source)}: ${advice}.`);
}

/** The entry point of a package that is given by its folder. A package can resolve its own name. */
function packageIn(folder: string, jiti: Jiti): string | undefined {
  const manifest = join(folder, "package.json");
  try {
    const { name } = JSON.parse(readFileSync(manifest, "utf8")) as { name: string };
    return jiti.esmResolve(name, { parentURL: pathToFileURL(manifest), try: true });
  } catch {
    return undefined;
  }
}
