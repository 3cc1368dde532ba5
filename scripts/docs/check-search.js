// Searches the index that was written, as the site's search box does.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { ReflectionKind } from "typedoc";
import { apiNames } from "./api-names.js";

// The index can be read only by the release of lunr that wrote it, which is TypeDoc's.
const lunr = createRequire(import.meta.resolve("typedoc"))("lunr");

/** Says which exports, and which members that a class declares, are not the first result for their own name. */
export function checkSearch(project, site) {
  const [, packed] = /"(.*)"/.exec(readFileSync(join(site, "assets/search.js"), "utf8"));
  const { rows, index } = JSON.parse(inflateSync(Buffer.from(packed, "base64")));
  const loaded = lunr.Index.load(index);
  const wanted = apiNames(project).filter(
    ({ reflection: { parent, flags } }) =>
      parent.kindOf(ReflectionKind.Module | ReflectionKind.Class) && !flags.isInherited,
  );
  return wanted.flatMap(({ name, reflection }) => {
    const row = firstResult(name, loaded, rows);
    const found = row ? [row.parent, row.name].filter(Boolean).join(".") : "nothing";
    // The search ignores case, so it cannot tell checkOptions from CheckOptions.
    const isTwin = row?.name !== name && row?.name.toLowerCase() === name.toLowerCase();
    return isTwin || found === reflection.getFullName() ? [] : [`A search for ${name} finds ${found} first.`];
  });
}

/** The query and the bonus for a name that starts with it are those of TypeDoc's `assets/main.js`. */
function firstResult(query, index, rows) {
  const results = index.search(`*${query}*`).map(({ ref, score }) => {
    const row = rows[ref];
    const startsAlike = row.name.toLowerCase().startsWith(query.toLowerCase());
    return { row, score: startsAlike ? (score * 10) / (1 + row.name.length - query.length) : score };
  });
  return results.sort((a, b) => b.score - a.score)[0]?.row;
}
