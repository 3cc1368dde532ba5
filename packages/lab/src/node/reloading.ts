// A process keeps the modules it has loaded, while each new thread reads the files afresh. The two must agree.
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { sep } from "node:path";

const { cache } = createRequire(import.meta.url);
/** The users' own files that plugins have loaded, each with its stamp at the time. */
const loaded = new Map<string, string>();
/** The files that have been forgotten, and that Node may still hold as they were. */
const forgotten = new Set<string>();

/**
 * Runs `load`, after forgetting every plugin's modules if one of their files was edited. Node cannot forget an ES module,
 * so from then on `load` is told to compile the file itself.
 */
export async function loadCurrent(path: string, load: (mustCompile: boolean) => unknown): Promise<unknown> {
  if ([...loaded].some(([file, stamp]) => stampOf(file) !== stamp)) {
    for (const file of loaded.keys()) {
      Reflect.deleteProperty(cache, file);
      forgotten.add(file);
    }
    loaded.clear();
  }
  const before = new Set(Object.keys(cache));
  try {
    return await load(forgotten.has(path));
  } finally {
    const added = Object.keys(cache).filter((file) => !before.has(file));
    for (const file of [path, ...added].filter(isUsersOwn)) loaded.set(file, stampOf(file));
  }
}

function isUsersOwn(file: string): boolean {
  return !file.split(sep).includes("node_modules");
}

function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return `${stats?.mtimeMs} ${stats?.size}`;
}
