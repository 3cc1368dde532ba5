import { printable, type SavedArena } from "@war/core";
import { constants, copyFileSync, readFileSync, statSync } from "node:fs";
import { fileError } from "../io/failure.ts";
import { isSameFile, unusedName, writeAtomically } from "../io/files.ts";

/** The file that a game is saved to. It replaces only earlier states of that game, and keeps any other beside it. */
export class SaveFile {
  #path: string | undefined;
  /** What the file held when this game was loaded from it or last saved to it. */
  #known: string | undefined;

  /**
   * @param path - Without one, the first save picks a free name.
   * @param source - The file that the game was loaded from.
   */
  constructor(path: string | undefined, source: string | undefined) {
    this.#path = path;
    if (path !== undefined && source !== undefined && isSameFile(source, path)) this.#known = contentOf(path);
  }

  /** Whether the file holds another game, from before this command or from one that runs beside it. */
  get holdsOtherGame(): boolean {
    const content = this.#path === undefined ? "" : contentOf(this.#path);
    return content !== "" && content !== this.#known;
  }

  /** Saves the game. Returns where it is, and a note for the player if another game had to make room. */
  write(game: SavedArena): { path: string; remark: string | undefined } {
    const text = `${JSON.stringify(game, null, 2)}\n`;
    const path = (this.#path ??= unusedName("arena-save.json"));
    const remark = this.holdsOtherGame && contentOf(path) !== text ? keepCopy(path) : undefined;
    writeAtomically(path, text);
    this.#known = text;
    return { path, remark };
  }
}

function contentOf(path: string): string {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8") : "";
}

function keepCopy(path: string): string {
  const copy = unusedName(path, ".old");
  try {
    copyFileSync(path, copy, constants.COPYFILE_EXCL);
  } catch (error) {
    throw fileError("write", copy, error);
  }
  return printable(`The game that was in ${path} is kept as ${copy}.`);
}
