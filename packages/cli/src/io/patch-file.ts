import { printable, writePatch, type EarlierPatch, type Patch } from "@war/core";
import { report } from "./failure.ts";
import { holdsWork, unusedName, writeAtomically } from "./files.ts";
import { note } from "./output.ts";

/** A patch, and whether it was measured and found to meet its goals. */
interface Finding {
  readonly patch: Patch;
  readonly met: boolean;
}

/**
 * Writes a patch. Only one that changes something and meets the goals replaces a file; one that misses is written beside it.
 * A failure is reported
 * and not thrown, so that a patch that took minutes to find is still printed.
 *
 * @param earlier - The patch files that this one builds on.
 */
export function savePatch(path: string, { patch, met }: Finding, earlier: readonly EarlierPatch[] = []): void {
  try {
    const isEmpty = Object.keys(patch).length === 0;
    const isKept = (isEmpty || !met) && holdsWork(path);
    const reason = met ? "The game needs no patch" : "No patch was found to meet the goals";
    if (isKept) note(`${reason}, so ${printable(path)} stays as it was.`);
    if (isKept && isEmpty) return;
    const target = isKept ? unusedName(path, ".unmet") : path;
    writeAtomically(target, writePatch(patch, earlier));
    note(`Wrote ${printable(target)}.`);
    if (!met && !isEmpty) note(`To carry on from it, add --from ${printable(target)}`);
    if (earlier.length > 0)
      note(
        printable(
          `It holds only the new changes, so use it as --patch ${[...earlier.map(({ source }) => source), target].join(" --patch ")}`,
        ),
      );
  } catch (error) {
    report(error);
  }
}
