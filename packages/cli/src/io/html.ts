import { printable } from "@war/core";
import { readFileSync } from "node:fs";
import { report } from "./failure.ts";
import { writeAtomically } from "./files.ts";
import { note } from "./output.ts";

const DATA_SLOT = '<script type="application/json" id="data">';
const GAME_SLOT = '<script id="game">';

/** Writes one of the playground's self-contained pages, which the build copies beside this code, with its data inside. */
export function writePage(page: "replay" | "report", path: string, data: unknown): void {
  // With no "<" in it, no name can close the script element.
  writeHtml(path, fill(page, DATA_SLOT, JSON.stringify(data).replaceAll("<", "\\u003c")));
}

/** Whether the data of a page that {@link writePage} wrote has this piece of JSON. */
export function pageHolds(path: string, json: string): boolean {
  return readFileSync(path, "utf8").split(DATA_SLOT)[1]?.includes(json) ?? false;
}

/** The playground, with the script of a user's game inside. */
export function playgroundPage(game: string): string {
  // These can stand only in a string, a regular expression or a comment, where the escape means the same.
  return fill("index", GAME_SLOT, game.replace(/<(?=\/script|!--)/gi, "\\x3c"));
}

/** A failure is reported and not thrown, so that the answer that the page would have held is still printed. */
export function writeHtml(path: string, html: string): void {
  try {
    writeAtomically(path, html);
    note(`Wrote ${printable(path)}.`);
  } catch (error) {
    report(error);
  }
}

function fill(page: string, slot: string, content: string): string {
  return readFileSync(new URL(`${page}.html`, import.meta.url), "utf8").replace(slot, () => slot + content);
}
