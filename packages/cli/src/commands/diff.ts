import { printable, WarError } from "@war/core";
import type { DiffAnswer } from "@war/lab";
import { isSheet } from "@war/lab/node";
import { hiddenBy } from "../diff/hidden.ts";
import { code, diffMarkdown, diffText } from "../diff/report.ts";
import { note, print } from "../io/output.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { count, present, someOf } from "../lab/present.ts";
import { writeReport } from "../lab/report.ts";
import { loadContents, type Contents, type PluginFlags } from "../registry.ts";

export async function diff(
  first: string,
  second: string | undefined,
  { markdown, ...flags }: LabFlags & { readonly markdown?: boolean },
): Promise<void> {
  const before = await (second === undefined ? loadContents(flags) : loadVersion(first, flags));
  const after = await loadVersion(second ?? first, flags);
  const answer = await ask(flags, (lab, options, later) => lab.diff(later, options), before, after);
  if (answer && flags.html !== undefined) writeReport(flags.html, answer, after);
  const warnings = (quote: (text: string) => string): string[] =>
    (flags.patch ?? []).flatMap((path, at) => {
      const hidden = hiddenBy(before.patches[at] ?? {}, [before.unpatched, after.unpatched]);
      const problem = `--patch ${quote(path)} hides the edit of ${someOf(hidden.map(quote))}, by setting it in both versions.`;
      return hidden.length > 0 ? [`${problem} Take it out of the patch to measure it.`] : [];
    });
  if (answer && markdown) return print([diffMarkdown(answer), ...warnings(code).map((text) => `${text}\n`)].join("\n"));
  if (flags.json ?? flags.csv) for (const text of warnings(printable)) note(text);
  await present(answer, flags, {
    text: (result) => [...warnings(printable), ...diffText(result)],
    rows,
    isSampled: true,
  });
  if (answer?.skipped && flags.csv)
    note(`Teams left out, since only one version allows them: ${count(answer.skipped)}.`);
}

/** A version comes last, so that it has the last word. A sheet stands with the other sheets, since a plugin may patch its animals. */
async function loadVersion(source: string, flags: PluginFlags): Promise<Contents> {
  const { plugin = [], patch = [] } = flags;
  if (/\.json$/i.test(source)) return loadContents({ ...flags, patch: [...patch, source] });
  const place = isSheet(source) ? plugin.findLastIndex(isSheet) + 1 : plugin.length;
  try {
    return await loadContents({ ...flags, plugin: plugin.toSpliced(place, 0, source) });
  } catch (error) {
    if (!(error instanceof WarError && error.code === "clash" && isSheet(source) && plugin.some(isSheet))) throw error;
    const advice = "Or, to compare two sheets, leave both out of --plugin: war diff old.csv new.csv";
    throw new WarError("clash", `${error.message} ${advice}`, { cause: error });
  }
}

/** The rules, and an animal that is only summoned, have an edit but no scores. */
function rows({ animals, changes, runs }: DiffAnswer): Record<string, string | number>[] {
  return [...new Set([...animals, ...changes].map(({ name }) => name))].map((name) => {
    const [scores, edit] = [animals.find((each) => each.name === name), changes.find((each) => each.name === name)];
    const figures = ([...(runs ? (["tier"] as const) : []), "before", "after", "change", "low", "high"] as const).map(
      (key) => [key, scores?.[key] ?? ""] as const,
    );
    return { name, ...Object.fromEntries(figures), edit: edit?.kind ?? "", notes: edit?.notes.join(", ") ?? "" };
  });
}
