// The licence notices of other people's code, which every page carries at its end.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/** Where Vite lists the packages that it bundled. */
export const LICENSES = "licenses.json";

/** What a package's build for browsers holds without declaring it. These are installed only for their notices. */
const BUFFER = ["buffer", "is-buffer"];
const UNDECLARED = { "csv-parse": BUFFER, "csv-stringify": BUFFER };

/** The names of the packages in one of Vite's builds. */
export function packagesIn(output) {
  return JSON.parse(output.find(({ fileName }) => fileName === LICENSES).source).map(({ name }) => name);
}

/** An HTML comment with the notices of these packages, and of their dependencies, which some inline out of Vite's sight. */
export function noticeComment(packages) {
  const names = packages.flatMap((name) => [name, ...(UNDECLARED[name] ?? [])]);
  const folders = new Set(names.map((name) => folderOf(name, import.meta.url)));
  const notices = [];
  for (const folder of folders) {
    const manifest = join(folder, "package.json");
    const { name, version, dependencies = {} } = JSON.parse(readFileSync(manifest, "utf8"));
    const license = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!license) throw new Error(`${name} has no licence file, so a page cannot carry its notice.`);
    notices.push(`## ${name} ${version}\n\n${readFileSync(join(folder, license), "utf8").trim()}`);
    for (const dependency of Object.keys(dependencies)) folders.add(folderOf(dependency, manifest));
  }
  const text = notices.sort().join("\n\n");
  return `<!--\nThis page may include code from these packages.\n\n${text.replace(/(?<=--!?)>/g, "&gt;")}\n-->`;
}

function folderOf(name, importer) {
  // Without the slash, "buffer" would mean Node's own module.
  const places = createRequire(importer).resolve.paths(`${name}/`);
  return places.map((place) => join(place, name)).find(existsSync);
}
