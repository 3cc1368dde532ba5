// Installs and builds whatever is missing or stale, so that a fresh clone needs nothing but Node. It leaves out the
// declarations, which take the longest and which nothing needs in order to run.
import { statSync } from "node:fs";
import { join } from "node:path";
import { buildCode } from "./build/code.js";
import { buildPages } from "./build/pages.js";
import { npm, root } from "./npm.js";

const modified = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  console.error("Installing dependencies");
  npm("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error");
}
await buildCode();
await buildPages();
