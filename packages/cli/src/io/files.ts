import { accessSync, constants, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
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

/** Replaces a file in one step, so that a crash leaves either the old content or the new. */
export function writeAtomically(path: string, text: string): void {
  let draft: string | undefined;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe must be written to, not replaced.
    if (old && !old.isFile()) return writeFileSync(path, text);
    const target = existsSync(path) ? realpathSync(path) : path;
    draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, text, { flush: true, mode: old?.mode });
    renameSync(draft, target);
  } catch (error) {
    if (draft) rmSync(draft, { force: true });
    throw fileError("write", path, error);
  }
}
