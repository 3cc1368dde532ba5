// What `war diff` says, for a terminal and for a pull request.
import { printable } from "@war/core";
import type { DiffAnswer, ScoreChange } from "@war/lab";
import { table } from "../io/table.ts";
import { count, sampleSize, signed } from "../lab/present.ts";

/** How a medium shows users' text, and a table. */
interface Medium {
  readonly quote: (text: string) => string;
  readonly table: typeof table;
}

/** A comment on GitHub may have 65,536 characters, which must hold two tables and a few sentences. */
const MOST_TABLE_CHARACTERS = 30_000;
const MOST_NAMES = 10;

export function diffText(answer: DiffAnswer): string[] {
  return paragraphs(answer, { quote: printable, table });
}

export function diffMarkdown(answer: DiffAnswer): string {
  const { stopped, unrepeatable, caveat } = answer;
  // The caveat may hold a plugin's name.
  const size = sampleSize({ ...answer, ...(caveat && { caveat: code(caveat) }) });
  const basis = `${stopped ? "Stopped early" : "Sampled"}: ${size}`;
  const names = unrepeatable?.slice(0, MOST_NAMES).map(code).join(", ");
  const others = (unrepeatable?.length ?? 0) > MOST_NAMES ? " and others" : "";
  const warnings = names ? [`Battles with ${names}${others} do not repeat.`] : [];
  // A table may be cut short, so the edits take the animals' order, largest change first. An edit of the rules leads.
  const ranks = new Map(answer.animals.map(({ name }, rank) => [name, rank]));
  const changes = [...answer.changes].sort((a, b) => (ranks.get(a.name) ?? -1) - (ranks.get(b.name) ?? -1));
  const parts = paragraphs({ ...answer, changes }, { quote: code, table: markdownTable });
  return `${["### Balance changes", ...parts, basis, ...warnings].join("\n\n")}\n`;
}

function paragraphs({ changes, animals, skipped, runs }: DiffAnswer, { quote, table: layOut }: Medium): string[] {
  const edits = changes.map(({ name, kind, notes }) => [
    quote(name),
    kind === "changed" ? quote(notes.join(", ")) : kind,
  ]);
  const moved = animals.filter(({ low, high }) => (low ?? 0) > 0 || (high ?? 0) < 0);
  const kindOf = (name: string): string | undefined =>
    changes.find((each) => each.name === name && each.kind !== "changed")?.kind;
  const lone = animals.filter(({ change }) => change === null);
  const [noun, decimals, unit] = runs ? ["gain", 2, " wins"] : ["score", 3, ""];
  const figure = (score: number): string => (runs ? signed(score, { low: 0, high: 0 }, 2)[0] : score.toFixed(3));
  const row = ({ name, tier, before, after, change, low, high }: ScoreChange): string[] => [
    ...(runs ? [String(tier)] : []),
    quote(name),
    ...[before, after].map((score) => (score === null ? "" : figure(score))),
    ...(change === null
      ? [kindOf(name) ?? "played in one", ""]
      : signed(change, { low: low ?? 0, high: high ?? 0 }, decimals)),
  ];
  // Runs measure the edited cards best, so those are shown whether they moved or not.
  const edited = runs ? animals.filter(({ name }) => changes.some((each) => each.name === name)) : [];
  const shown = [...new Set([...moved, ...edited, ...lone])].sort((a, b) => (a.tier ?? 0) - (b.tier ?? 0));
  const header = [
    ...(runs ? ["Tier", "Card", "Gain before"] : ["Animal", "Before"]),
    "After",
    "Change",
    "95% interval",
  ];
  const doubts = animals.filter((each) => !moved.includes(each)).flatMap(({ low, high }) => [-(low ?? 0), high ?? 0]);
  const most = Math.ceil(10 ** decimals * Math.max(0, ...doubts)) / 10 ** decimals;
  const bound =
    most > 0 ? ` Any ${moved.length > 0 ? "other " : ""}change is within ${most.toFixed(decimals)}${unit}.` : "";
  return [
    edits.length > 0 ? layOut(["Edited", "How"], edits) : "The two versions have the same animals, numbers and rules.",
    ...(shown.length > 0 ? [layOut(header, shown.map(row))] : []),
    (moved.length === 0
      ? `No ${noun} clearly moved.`
      : `${count(moved.length)} of ${count(animals.length - lone.length)} ${noun}s clearly moved.`) + bound,
    ...(skipped > 0 ? [`Teams left out, since only one version allows them: ${count(skipped)}.`] : []),
  ];
}

/** A code span. Escapes would not do, since a host still makes links of `@name`, `#1` and addresses. */
export function code(text: string): string {
  const fence = "`".repeat(1 + Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)));
  const space = fence.length > 1 ? " " : "";
  return `${fence}${space}${printable(text)}${space}${fence}`;
}

/** The first rows that fit in a comment, and a count of the rest. */
function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  // A backslash of the text's own must not cancel the one that keeps its bar in the cell.
  const escape = (cell: string): string => cell.replace(/\\*\|/g, (bar) => bar.replace(/./g, "\\$&"));
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.map(escape).join(" | ")} |`);
  let length = 0;
  const shown = lines.filter((line) => (length += line.length + 1) <= MOST_TABLE_CHARACTERS);
  const rest = lines.length - shown.length;
  return shown.join("\n") + (rest > 0 ? `\n\nAnd ${count(rest)} more, which \`--csv\` lists.` : "");
}
