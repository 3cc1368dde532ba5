// esbuild reads the TypeScript, as it does for the playground, so that a plugin means the same in both, and what `tsc`
// means by it. jiti only links the modules.
import type { TransformOptions as EsbuildOptions } from "esbuild";
import { getTsconfig } from "get-tsconfig";
import type { Jiti, JitiOptions } from "jiti";
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { hash } from "../math/hash.ts";
import { sharedModules } from "./one-copy.ts";

type Settings = NonNullable<EsbuildOptions["tsconfigRaw"]>;

/** A loader of TypeScript and JavaScript. Given a folder, it follows the nearest tsconfig.json. */
export async function createCompiler(folder?: string): Promise<Jiti> {
  const [{ createJiti }, virtualModules] = await Promise.all([import("jiti"), sharedModules()]);
  const create = (settings: Settings, tsconfigPaths: string | false): Jiti => {
    const options = { virtualModules, interopDefault: false, tryNative: false };
    const linker = createJiti(import.meta.url, { ...options, fsCache: false });
    const transform: JitiOptions["transform"] = (file) => ({
      code: linker.transform({ ...file, ts: false, source: file.ts ? stripTypes(file, settings) : file.source }),
    });
    return createJiti(import.meta.url, { ...options, transform, tsconfigPaths, fsCache: privateCache(settings) });
  };
  if (folder === undefined) return create({}, false);
  try {
    return create({ compilerOptions: getTsconfig(folder)?.config.compilerOptions } as Settings, folder);
  } catch {
    // A tsconfig.json may extend a package that is not installed, and most plugins need nothing from it.
    return create({}, false);
  }
}

function stripTypes({ source, filename = "" }: { source: string; filename?: string }, tsconfigRaw: Settings): string {
  // It is loaded only now, since most runs find their plugins in the cache.
  const { transformSync } = createRequire(import.meta.url)("esbuild") as typeof import("esbuild");
  return transformSync(source, { loader: "ts", target: "es2022", sourcefile: filename, tsconfigRaw }).code;
}

/**
 * Compiled plugins are the user's own code, so they stay out of the temporary folder, which everyone can read. jiti tells
 * files apart by their source alone, so each set of settings has a folder of its own.
 */
function privateCache(settings: Settings): string | false {
  try {
    const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "war", hash(JSON.stringify(settings)));
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  } catch {
    return false;
  }
}
