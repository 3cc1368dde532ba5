import { printable, WarError } from "@war/core";
import {
  accessSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join, parse, sep } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { fileError } from "./failure.ts";

/** Refuses a path that cannot be written, before any work is put into what would go there. */
export function checkWritable(path: string): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    if (old) accessSync(path, constants.W_OK);
    if (!old || old.isFile()) accessSync(dirname(old ? realpathSync(path) : path), constants.W_OK);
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

/** Replaces a file in one step, so that a crash leaves either the old content or the new. It keeps its owner and mode. */
export function writeAtomically(path: string, text: string | Buffer): void {
  const write = (file: string): void => writeFileSync(file, text);
  try {
    // A device, a pipe or a link to no file yet must be written to, not replaced.
    if (lstatSync(path, { throwIfNoEntry: false }) && !statSync(path, { throwIfNoEntry: false })?.isFile()) write(path);
    // The library's own write takes no notice when a full disk cuts it short, so the draft is filled here.
    else writeFileAtomic.sync(path, "", { tmpfileCreated: write });
  } catch (error) {
    const failure = fileError("write", path, error);
    if ((error as NodeJS.ErrnoException).syscall !== "rename") throw failure;
    // Windows will not replace a file that another program has open, and the text may be hours of work.
    const spare = unusedName(path, ".new");
    write(spare);
    throw new WarError("invalid-file", `${failure.message} The new content is in ${printable(spare)}.`);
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
