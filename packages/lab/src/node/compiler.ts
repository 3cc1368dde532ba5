import type { Jiti } from "jiti";
import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { sharedModules } from "./one-copy.ts";

/** A loader of TypeScript and JavaScript. Given a folder, it follows the `paths` of the nearest tsconfig.json. */
export async function createCompiler(folder?: string): Promise<Jiti> {
  const [{ createJiti }, virtualModules] = await Promise.all([import("jiti"), sharedModules()]);
  const options = { virtualModules, interopDefault: false, tryNative: false, fsCache: privateCache() };
  try {
    return createJiti(import.meta.url, { ...options, tsconfigPaths: folder ?? false });
  } catch {
    // A tsconfig.json may extend a package that is not installed, and most plugins need nothing from it.
    return createJiti(import.meta.url, options);
  }
}

/** Compiled plugins are the user's own code, so they stay out of the temporary folder, which everyone can read. */
function privateCache(): string | false {
  try {
    const folder = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "war");
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  } catch {
    return false;
  }
}
