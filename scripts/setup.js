// Installs and builds whatever is missing or stale, so that a fresh clone needs nothing but Node.
import { statSync } from "node:fs";
import { join } from "node:path";
import { npm, root } from "./npm.js";

const modified = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  console.error("Installing dependencies");
  npm("ci", "--include=dev", "--ignore-scripts", "--loglevel=error");
}
await import("./build.js");
