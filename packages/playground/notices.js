// The licence notices of other people's code, which every page carries at its end.
import { readFileSync } from "node:fs";

/** Where Vite lists the packages that it bundled. */
export const LICENSES = "licenses.json";

/** The notices that one of Vite's builds calls for. */
export function noticesOf(output) {
  const packages = JSON.parse(output.find(({ fileName }) => fileName === LICENSES).source);
  // The lab embeds HiGHS in a file of its own, so Vite does not see the package.
  if (output.some(({ moduleIds }) => moduleIds?.some((id) => id.endsWith("highs.js")))) packages.push(highs());
  return packages.map(({ name, version, text }) => {
    if (!text) throw new Error(`${name} has no licence file, so a page cannot carry its notice.`);
    return `## ${name} ${version}\n\n${text}`;
  });
}

/** An HTML comment that holds each notice once. */
export function noticeComment(notices) {
  const text = [...new Set(notices)].sort().join("\n\n");
  return `<!--\nThis page includes the following software.\n\n${text.replace(/(?<=--!?)>/g, "&gt;")}\n-->`;
}

function highs() {
  const read = (file) => readFileSync(new URL(`../../node_modules/highs/${file}`, import.meta.url), "utf8");
  return { ...JSON.parse(read("package.json")), text: read("LICENSE").trim() };
}
