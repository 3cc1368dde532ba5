// A plugin must extend the very Animal that the host plays with, whatever is or is not installed beside it. Each of
// the three ways to import a package is therefore sent to the host's copies.
import Module, { createRequire, register } from "node:module";
import { pathToFileURL } from "node:url";

export const SHARED_PACKAGES = ["@war/core", "@war/core/testing", "@war/animals", "@war/bonus", "@war/players"];

const RESOLVE_HOOK = `
let urls;
export const initialize = (data) => { urls = data; };
export const resolve = (specifier, context, next) => next(Object.hasOwn(urls, specifier) ? urls[specifier] : specifier, context);`;

interface CommonJsLoader {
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
  if (redirected) return;
  redirected = true;
  const require = createRequire(import.meta.url);
  const paths = new Map(SHARED_PACKAGES.map((name) => [name, require.resolve(name)]));

  const data = Object.fromEntries([...paths].map(([name, path]) => [name, pathToFileURL(path).href]));
  register(`data:text/javascript,${encodeURIComponent(RESOLVE_HOOK)}`, { data });

  // Node 20 has no public hook for require().
  const loader = Module as unknown as CommonJsLoader;
  const resolveFilename = loader._resolveFilename;
  loader._resolveFilename = (request, ...rest) => paths.get(request) ?? resolveFilename.call(Module, request, ...rest);
}
