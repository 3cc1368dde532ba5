// Builds each package whose sources, or whose dependencies' sources, changed since it was last built.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { npm, root } from "./npm.js";

const NOT_SOURCE = /^(dist|node_modules|test)$|\.test\.ts$|\.md$/;
const stamps = join(root, "node_modules/.cache/war");

// One running hash serves, since the workspaces are listed in dependency order.
const hash = createHash("sha256");
function absorb(path) {
  if (!statSync(path).isDirectory()) return hash.update(path).update(readFileSync(path));
  for (const name of readdirSync(path).sort()) if (!NOT_SOURCE.test(name)) absorb(join(path, name));
}

for (const file of ["tsup.base.ts", "tsconfig.build.json"]) absorb(join(root, file));
mkdirSync(stamps, { recursive: true });
for (const workspace of JSON.parse(readFileSync(join(root, "package.json"), "utf8")).workspaces) {
  absorb(join(root, workspace));
  const stamp = join(stamps, workspace.replace("/", "-"));
  const digest = hash.copy().digest("hex");
  if (existsSync(join(root, workspace, "dist")) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest)
    continue;
  console.error(`Building ${workspace}`);
  writeFileSync(stamp, "");
  npm("run", "build", "--silent", "--workspace", workspace);
  writeFileSync(stamp, digest);
}
