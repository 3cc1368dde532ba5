import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../npm.js";

/** The entry points that `exports` need not show: a command, its program, which tests call, and the scripts of threads. */
const PRIVATE_ENTRY = /^(index|program|.*worker)(?=\.ts$)/;

const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));

/** The published packages, in dependency order. An entry `x` is built from `src/x.ts` into `dist/x.js`. */
export const packages = manifestOf(".")
  .workspaces.map((folder) => ({ ...manifestOf(folder), folder }))
  .filter((manifest) => !manifest.private)
  .map(({ name, folder, exports = {}, imports = {}, dependencies, peerDependencies }) => {
    const exported = Object.values(exports).flatMap((files) => files.default?.match(/(?<=dist\/).+(?=\.js)/) ?? []);
    const unlisted = readdirSync(join(root, folder, "src")).flatMap((file) => file.match(PRIVATE_ENTRY)?.[0] ?? []);
    const entries = [...new Set([...exported, ...unlisted])];
    const needs = Object.keys({ ...dependencies, ...peerDependencies });
    const hasModules = exports["."]?.module !== undefined;
    return { name, folder, exported, entries, needs, hasModules, hasHighs: "#highs" in imports };
  });

/** The packages that programs import. */
export const libraries = packages.filter(({ exported }) => exported.length > 0);
