import { printable, WarError } from "@war/core";
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join, parse, resolve, sep } from "node:path";
import stubborn from "stubborn-fs";
import { fileError } from "./failure.ts";

/** Refuses a path that cannot be written, before any work is put into what would go there. */
export function checkWritable(path: string): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    if (old) accessSync(path, constants.W_OK);
    if (!old || old.isFile()) accessSync(dirname(followLinks(path)), constants.W_OK);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** Whether an input, or `-` for standard input, is the file at `path`, by whatever spelling or link. */
export function isSameFile(input: string, path: string): boolean {
  try {
    const read = input === "-" ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true });
    const written = statSync(path, { bigint: true });
    return read.dev === written.dev && read.ino === written.ino;
  } catch {
    return false;
  }
}

/** Whether writing to `path` would destroy anything. A device, a pipe and an empty file hold nothing. */
export function holdsWork(path: string): boolean {
  const old = statSync(path, { throwIfNoEntry: false });
  return old !== undefined && old.isFile() && old.size > 0;
}

/** A free name in the same folder: `game.json` and `.old` give `game.old.json`, or else `game.old-2.json`. */
export function unusedName(path: string, suffix = ""): string {
  const { dir, name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const candidate = join(dir, `${name}${suffix}${number === 1 ? "" : `-${number}`}${ext}`);
    if (!existsSync(candidate)) return candidate;
  }
}

/** Replaces a file in one step, so that a crash leaves either the old content or the new. Its mode and a symbolic link to it are kept. */
export function writeAtomically(path: string, text: string | Buffer): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe must be written to, not replaced.
    if (old && !old.isFile()) return writeFileSync(path, text);
    const target = followLinks(path);
    replace(target, writeDraft(target, text, old?.mode));
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** Unlike `realpath`, this follows a link to a file that is yet to be made. The caller's `stat` has refused any loop. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

function writeDraft(target: string, text: string | Buffer, mode: number | undefined): string {
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true, mode });
    // The umask has narrowed the mode that the draft was made with.
    if (mode !== undefined && statSync(draft).mode !== mode) chmodSync(draft, mode);
    return draft;
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

function replace(target: string, draft: string): void {
  try {
    // On Windows, a virus scanner or an indexer may hold either file for a moment.
    stubborn.retry.renameSync({ timeout: 2000 })(draft, target);
  } catch (error) {
    const { message } = fileError("write", target, error);
    throw new WarError("invalid-file", `${message} The new content is in ${printable(draft)}.`, { cause: error });
  }
}

/** Expands `*` and `?`, which the shells of Windows pass on as they are. Other paths stay unchanged. */
export async function expandPatterns(paths: readonly string[]): Promise<string[]> {
  const { escapePath, globSync } = await import("tinyglobby");
  return paths.flatMap((path) => {
    if (!/[*?]/.test(path) || existsSync(path)) return path;
    const pattern = path.replaceAll(sep, "/").replace(/[^*?]+/g, (literal) => escapePath(literal));
    const matches = globSync(pattern, { absolute: isAbsolute(path), expandDirectories: false });
    return matches.length > 0 ? matches.sort() : path;
  });
}
