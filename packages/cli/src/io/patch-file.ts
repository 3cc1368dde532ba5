import { printable, writePatch } from "@war/core";
import { report } from "./failure.ts";
import { holdsWork, unusedName, writeAtomically } from "./files.ts";
import { note } from "./output.ts";

/** A patch, and whether it was measured and found to meet its goals. */
interface Finding {
  readonly patch: Parameters<typeof writePatch>[0];
  readonly met: boolean;
}

/**
 * Writes a patch. Only one that meets the goals replaces a file; another is written beside it. A failure is reported
 * and not thrown, so that a patch that took minutes to find is still printed.
 *
 * @param earlier - The patch files that this one builds on.
 */
export function savePatch(path: string, { patch, met }: Finding, earlier: readonly string[] = []): void {
  try {
    const isKept = !met && holdsWork(path);
    if (isKept) note(`No patch was found to meet the goals, so ${printable(path)} stays as it was.`);
    if (isKept && Object.keys(patch).length === 0) return;
    const target = isKept ? unusedName(path, ".unmet") : path;
    writeAtomically(target, writePatch(patch));
    note(`Wrote ${printable(target)}.`);
    if (!met && Object.keys(patch).length > 0) note(`To carry on from it, add --from ${printable(target)}`);
    if (earlier.length > 0)
      note(printable(`It holds only the new changes, so use it as --patch ${[...earlier, target].join(" --patch ")}`));
  } catch (error) {
    report(error);
  }
}
