import type { DiffAnswer } from "@war/lab";
import { diffMarkdown, diffText } from "../diff/report.ts";
import { note, print } from "../io/output.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { count, present } from "../lab/present.ts";
import { loadContents, type Contents, type PluginFlags } from "../registry.ts";

export async function diff(
  first: string,
  second: string | undefined,
  { markdown, ...flags }: LabFlags & { readonly markdown?: boolean },
): Promise<void> {
  const before = await (second === undefined ? loadContents(flags) : loadVersion(first, flags));
  const after = await loadVersion(second ?? first, flags);
  const answer = await ask(flags, (lab, options, later) => lab.diff(later, options), before, after);
  if (answer && markdown) return print(diffMarkdown(answer));
  await present(answer, flags, { text: diffText, rows, isSampled: true });
  if (answer?.skipped && flags.csv)
    note(`Teams left out, since only one version allows them: ${count(answer.skipped)}.`);
}

/** A version comes after the flags' plugins or patches, so that it has the last word. */
function loadVersion(source: string, flags: PluginFlags): Promise<Contents> {
  const kind = /\.json$/i.test(source) ? "patch" : "plugin";
  return loadContents({ ...flags, [kind]: [...(flags[kind] ?? []), source] });
}

/** The rules, and an animal that is only summoned, have an edit but no scores. */
function rows({ animals, changes }: DiffAnswer): Record<string, string | number>[] {
  return [...new Set([...animals, ...changes].map(({ name }) => name))].map((name) => {
    const [scores, edit] = [animals.find((each) => each.name === name), changes.find((each) => each.name === name)];
    const figures = (["before", "after", "change", "low", "high"] as const).map(
      (key) => [key, scores?.[key] ?? ""] as const,
    );
    return { name, ...Object.fromEntries(figures), edit: edit?.kind ?? "", notes: edit?.notes.join(", ") ?? "" };
  });
}
