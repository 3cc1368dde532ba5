import { printable } from "@war/core";
import { readFileSync } from "node:fs";
import { writeAtomically } from "./files.ts";
import { note } from "./output.ts";

const SLOT = '<script type="application/json" id="data">';

/** Writes one of the playground's self-contained pages, which the build copies beside this code, with its data inside. */
export function writePage(page: "replay" | "report", path: string, data: unknown): void {
  const template = readFileSync(new URL(`${page}.html`, import.meta.url), "utf8");
  // With no "<" in it, no name can close the script element.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  writeAtomically(
    path,
    template.replace(SLOT, () => SLOT + json),
  );
  note(`Wrote ${printable(path)}.`);
}
