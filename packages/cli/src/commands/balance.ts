import { printable, type Patch } from "@war/core";
import type { BalanceAnswer, GoalVerdict } from "@war/lab";
import { patchedNumbers } from "../balance/patched-numbers.ts";
import { balanceRows, balanceText, shortfall } from "../balance/report.ts";
import { inFile } from "../io/failure.ts";
import { holdsWork, unusedName } from "../io/files.ts";
import { pageHolds } from "../io/html.ts";
import { sourceName } from "../io/input.ts";
import { note } from "../io/output.ts";
import { savePatch } from "../io/patch-file.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { battlesToWatch } from "../lab/field.ts";
import { count, present, sampleSize } from "../lab/present.ts";
import { writeReport } from "../lab/report.ts";
import type { KnobFlag } from "../lab/values.ts";
import { loadContents, readPatchFile, type Contents } from "../registry.ts";

interface BalanceFlags extends LabFlags {
  readonly knob?: readonly KnobFlag<{ min: number; max: number }>[];
  readonly check?: boolean;
  readonly from?: string;
  readonly out?: string;
}

const EXIT_STATUS: Readonly<Record<GoalVerdict, number>> = { met: 0, missed: 1, undecided: 3 };

export async function balance({ html, out, knob, from: fromPath, ...flags }: BalanceFlags): Promise<void> {
  const knobs = knob?.map(({ name, range }) => ({ name, ...range }));
  const contents = await loadContents(flags);
  const from = flags.check ? patchedNumbers(contents) : await earlierPatch(fromPath, contents);
  const answer = await ask(flags, (lab, options) => lab.balance({ ...options, knobs, from }), contents);
  if (!answer) return;
  // Files come first, since printing may wait for ever on a reader.
  if (out !== undefined) {
    const earlier = contents.patches.map((patch, at) => ({ source: flags.patch?.[at] ?? "", patch }));
    savePatch(out, answer, earlier);
  }
  if (html !== undefined) {
    const replays = battlesToWatch(answer.after, contents.registry.clone().patch(answer.patch));
    writeReport(reportPath(html, answer, flags.check), { ...answer, replays }, contents);
  }
  process.exitCode ||= EXIT_STATUS[answer.verdict];
  await present(answer, flags, {
    text: () => balanceText(answer, flags.check),
    rows: balanceRows,
    isSampled: true,
    // Its limit is in battles, even where it plays runs.
    size: () => (answer.runs ? `${count(answer.battles)} battles, in ` : "") + sampleSize(answer),
  });
  if (!answer.met && (flags.json || flags.csv)) note(shortfall(answer, flags.check));
}

/** A balancing that falls short replaces no report, and an answer with no patch replaces none that has one. */
function reportPath(path: string, { met, changes }: BalanceAnswer, isCheck = false): string {
  if (!holdsWork(path)) return path;
  const isKept = (!met && !isCheck) || (changes.length === 0 && pageHolds(path, '"changes":[{"animal":'));
  if (isKept) note(`No patch that meets the goals was made, so ${printable(path)} stays as it was.`);
  return isKept ? unusedName(path, met ? ".new" : ".unmet") : path;
}

async function earlierPatch(path: string | undefined, { registry }: Contents): Promise<Patch | undefined> {
  if (path === undefined) return undefined;
  const patch = await readPatchFile(path, registry);
  // Tried here, so that a refusal names the file.
  inFile(sourceName(path), () => registry.clone().patch(patch));
  return patch;
}
