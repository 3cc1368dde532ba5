import { printable, WarError } from "@war/core";
import { accessSync, constants, existsSync, fstatSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, sep } from "node:path";
import stubborn from "stubborn-fs";
import { fileError } from "./failure.ts";

/** Refuses a path that cannot be written, before any work is put into what would go there. */
export function checkWritable(path: string): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    accessSync(dirname(path), constants.W_OK);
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

/** Replaces a file in one step, so that a crash leaves either the old content or the new. */
export function writeAtomically(path: string, text: string): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe must be written to, not replaced.
    if (old && !old.isFile()) return writeFileSync(path, text);
    const target = old ? realpathSync(path) : path;
    replace(target, writeDraft(target, text, old?.mode));
  } catch (error) {
    throw fileError("write", path, error);
  }
}

function writeDraft(target: string, text: string, mode: number | undefined): string {
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true, mode });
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

/** Expands patterns such as `*.json`, which the shells of Windows pass on as they are. Other paths stay unchanged. */
export async function expandPatterns(paths: readonly string[]): Promise<string[]> {
  const { globSync } = await import("tinyglobby");
  return paths.flatMap((path) => {
    if (!/[*?]/.test(path) || existsSync(path)) return path;
    const matches = globSync(path.replaceAll(sep, "/"), { absolute: isAbsolute(path), expandDirectories: false });
    return matches.length > 0 ? matches.sort() : path;
  });
}
