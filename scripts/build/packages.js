import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../npm.js";

/** The entry points that `exports` does not show: a command, and the scripts that threads run. */
const PRIVATE_ENTRIES = { "@war/lab": ["worker"], "@war/cli": ["index", "check-worker", "interrupt-worker"] };

const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

/** The published packages, in dependency order. An entry `x` is built from `src/x.ts` into `dist/x.js`. */
export const packages = manifestOf(".")
  .workspaces.map((folder) => ({ ...manifestOf(folder), folder }))
  .filter((manifest) => !manifest.private)
  .map(({ name, folder, exports = {}, dependencies, peerDependencies }) => {
    const exported = Object.values(exports).flatMap((files) => files.default?.match(/(?<=dist\/).+(?=\.js)/) ?? []);
    const entries = [...exported, ...(PRIVATE_ENTRIES[name] ?? [])];
    const needs = Object.keys({ ...dependencies, ...peerDependencies });
    return { name, folder, exported, entries, needs, hasModules: exports["."]?.module !== undefined };
  });

/** The packages that programs import. */
export const libraries = packages.filter(({ exported }) => exported.length > 0);
