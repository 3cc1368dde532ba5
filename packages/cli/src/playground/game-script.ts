// Bundles a user's plugins and patches into the script that the playground runs before its own.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { readPatch } from "@war/core";
import { isSheet } from "@war/lab/node";
import { context, type BuildContext, type BuildResult, type Loader, type Message, type Plugin } from "esbuild";
import { existsSync, statSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { basename, extname, resolve } from "node:path";
import { inFile, messageFor } from "../io/failure.ts";
import { readSheet, readText } from "../io/input.ts";
import { readPatchJson, type PluginFlags } from "../registry.ts";

/** The script always runs. If the game could not be bundled, it throws `problem`, which the page then shows. */
export interface GameScript {
  readonly code: string;
  readonly problem?: string;
  /** The source map of what the plugins were bundled into, which starts after {@link WRAPPER_LINES} lines. */
  readonly map?: string;
}

export const WRAPPER_LINES = 3;
const ENTRY = "war-game";
export const PAGE_PACKAGES = ["@war/core", "@war/abilities", "@war/animals", "@war/bonus", "@war/players", "@war/shop"];
const MAX_SOURCE_MEGABYTES = 100;

/** @param onScript - Gets the result of each build. */
export function gameBundler(flags: PluginFlags, onScript: (script: GameScript) => void): Promise<BuildContext> {
  const plugin: Plugin = {
    name: "war",
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${ENTRY}$`) }, ({ path }) => ({ path, namespace: ENTRY }));
      build.onLoad({ filter: /./, namespace: ENTRY }, async () => {
        // A plugin may be missing just now, as when an editor has moved it away to save it.
        const watchFiles = [...(flags.plugin ?? []), ...(flags.patch ?? [])].map((path) => resolve(path));
        try {
          return { contents: await entryFor(flags), resolveDir: process.cwd(), watchFiles };
        } catch (error) {
          return { errors: [{ text: messageFor(error) }], watchFiles };
        }
      });
      // As for the command's other plugins, a file may be UTF-16, and its extension in capitals.
      build.onLoad({ filter: /\.[cmCM]?[jtJT][sS]$/, namespace: "file" }, async ({ path }) => ({
        contents: await readText(path, MAX_SOURCE_MEGABYTES),
        loader: extname(path).slice(-2).toLowerCase() as Loader,
      }));
      build.onEnd((result) => onScript(scriptOf(result)));
    },
  };
  return context({
    entryPoints: [ENTRY],
    absWorkingDir: process.cwd(),
    bundle: true,
    write: false,
    outfile: "game.js",
    sourcemap: "external",
    format: "cjs",
    // As for the command. A later target would leave decorators to the browser.
    target: "es2022",
    logOverride: { "empty-import-meta": "error" },
    external: PAGE_PACKAGES,
    // A status goes by the name of its class.
    keepNames: true,
    logLevel: "silent",
    plugins: [plugin],
  });
}

async function entryFor({ bonus, plugin = [], patch = [] }: PluginFlags): Promise<string> {
  const sources = [...(bonus ? ["@war/bonus"] : []), ...plugin];
  const plugins = sources.map((source) =>
    isSheet(source)
      ? JSON.stringify({ source: nameOf(source), sheet: legacyHookDecode(readSheet(source)) })
      : `{ source: ${JSON.stringify(nameOf(source))}, load: () => unwrap(require(${JSON.stringify(locate(source))})) }`,
  );
  const patches = await Promise.all(
    patch.map(async (source) => {
      const file = await readPatchJson(source);
      // What it builds on is checked by the page, which has the game.
      return { source: nameOf(source), patch: inFile(source, () => readPatch(file)), file };
    }),
  );
  return `const unwrap = (module) => (module.__esModule || "default" in module ? module.default : module);
module.exports = { plugins: [${plugins.join(", ")}], patches: ${JSON.stringify(patches)} };`;
}

/** The page stores work under this name, so it must not depend on how the path was typed. */
function nameOf(source: string): string {
  return existsSync(source) ? basename(resolve(source)) : source;
}

/** A name that is no file or folder is taken for a package. */
function locate(source: string): string {
  if (!existsSync(source)) return source;
  const manifest = resolve(source, "package.json");
  if (statSync(source).isFile() || !existsSync(manifest)) return resolve(source);
  // A package's `exports` count only when it is asked for by name, which it can do itself.
  const require = createRequire(manifest);
  return require.resolve((require(manifest) as { name: string }).name);
}

function scriptOf({ errors, outputFiles }: BuildResult): GameScript {
  const problem = errors.map(describe).join("\n");
  const [code, map] = [".js", ".map"].map((end) => outputFiles?.find(({ path }) => path.endsWith(end))?.text ?? "");
  const body = problem
    ? `throw new Error(${JSON.stringify(problem)});`
    : `const module = { exports: {} }, exports = module.exports;\n${code ?? ""}\nreturn module.exports;`;
  return {
    code: `globalThis.warGame = (require) => {\n"use strict";\n${body}\n};`,
    ...(problem ? { problem } : { map: map ?? "" }),
  };
}

function describe({ text, location, pluginName }: Message): string {
  const isInFile = location && !pluginName && !location.file.startsWith(`${ENTRY}:`);
  if (!isInFile) return text;
  // An import that fails is marked by its quoted name. The mark counts bytes.
  const { file, line, lineText, column, length } = location;
  const marked = Buffer.from(lineText).toString("utf8", column, column + length);
  const isOfNode = /^["']/.test(marked) && isBuiltin(marked.slice(1, -1));
  return `${file}, line ${line}: ${isOfNode ? `${marked} is part of Node, and the playground runs in a browser.` : text}`;
}
