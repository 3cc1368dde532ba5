// A plugin must extend the very Animal that the host plays with, whatever is or is not installed beside it. Each of
// the three ways to import a package is therefore sent to the host's copies.
import Module, { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

export const SHARED_PACKAGES = [
  "@war/core",
  "@war/core/light",
  "@war/core/testing",
  "@war/abilities",
  "@war/animals",
  "@war/bonus",
  "@war/players",
  "@war/shop",
];

const RESOLVE_HOOK = `
let urls;
export const initialize = (data) => { urls = data; };
export const resolve = (specifier, context, next) => next(Object.hasOwn(urls, specifier) ? urls[specifier] : specifier, context);`;

type Resolve = (specifier: string, context: unknown) => object;

/** What the types of Node 20 do not show of `node:module`. */
interface Loader {
  registerHooks?: (hooks: { resolve: (specifier: string, context: unknown, next: Resolve) => object }) => void;
  _resolveFilename: (request: string, ...rest: unknown[]) => string;
}

let redirected = false;

/** The host's own copies, by specifier, for files that jiti compiles. */
export async function sharedModules(): Promise<Record<string, unknown>> {
  const entries = SHARED_PACKAGES.map(async (name) => [name, await import(name)] as const);
  return Object.fromEntries(await Promise.all(entries));
}

/** Sends Node's own `import` and `require` of the shared packages to the host's copies, for the life of the thread. */
export function redirectImports(): void {
  // Bun has no hook for import, and the one for require() breaks it. There, jiti compiles what Bun cannot load.
  if (redirected || process.versions.bun) return;
  redirected = true;
  const require = createRequire(import.meta.url);
  const paths = new Map(SHARED_PACKAGES.map((name) => [name, require.resolve(name)]));

  const urls = new Map([...paths].map(([name, path]) => [name, pathToFileURL(path).href]));
  const loader = Module as unknown as Loader;

  if (loader.registerHooks) {
    loader.registerHooks({
      resolve(specifier, context, next) {
        const url = urls.get(specifier);
        return url ? { url, shortCircuit: true } : next(specifier, context);
      },
    });
    return;
  }

  // Before Node 22.15, the hook for import runs in a thread of its own, and there is no public hook for require().
  Module.register(`data:text/javascript,${encodeURIComponent(RESOLVE_HOOK)}`, { data: Object.fromEntries(urls) });
  const resolveFilename = loader._resolveFilename;
  loader._resolveFilename = (request, ...rest) => paths.get(request) ?? resolveFilename.call(Module, request, ...rest);
}
