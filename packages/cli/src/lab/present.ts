import { formatSlot, printable, type NamedSlot, type Registry } from "@war/core";
import { formatShare, type Answer, type Interval } from "@war/lab";
import { colors, note, print, printJson } from "../io/output.ts";

export interface OutputFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly html?: string;
}

/** An answer's two forms besides JSON. */
export interface Views<A> {
  /** Paragraphs and tables. */
  readonly text: (answer: A) => string[];
  readonly rows: (answer: A) => Record<string, string | number>[];
  readonly isSampled?: boolean;
  /** What it rests on, if that is not its battles among all the legal teams. */
  readonly size?: (answer: A) => string;
}

const MOST_NAMES = 6;
const MOST_REASONS = 4;

export async function present<A extends Answer>(
  answer: A | undefined,
  flags: OutputFlags,
  views: Views<A>,
): Promise<void> {
  if (!answer) return;
  if (flags.json) return printJson(answer);
  const footer = [basis(answer, views), ...slowPathNotes(answer)].join("\n");
  if (!flags.csv)
    return print(`${[...views.text(answer), colors.dim(footer)].map((part) => part.trimEnd()).join("\n\n")}\n`);
  const { stringify } = await import("csv-stringify/sync");
  const rows = views.rows(answer);
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))].map((key) => ({ key }));
  // A minus sign makes no formula of a number.
  const number = (value: number): { value: string } => ({ value: String(value), ...{ escape_formulas: false } });
  await print(stringify(rows, { header: true, columns, escape_formulas: true, cast: { string: csvText, number } }));
  note(footer);
}

/** A CSV cell can hold tabs and line breaks, but no other control character may reach a terminal. */
function csvText(text: string): string {
  return text.replace(/[^\t\n]+/g, printable);
}

function basis<A extends Answer>(answer: A, { isSampled, size: sizeOf = sampleSize }: Views<A>): string {
  const { exact, stopped, unrepeatable } = answer;
  const kind = exact
    ? "Exact"
    : stopped
      ? "Stopped early"
      : isSampled
        ? "Sampled"
        : "Not exact, since an animal uses randomness";
  const size = sizeOf(answer);
  if (!unrepeatable) return `${kind}: ${size}`;
  const advice = "Use this.random for dice, and keep state in the animal.";
  return `${isSampled ? kind : "Not exact"}: ${size}\n${printable(`Battles with ${unrepeatable.join(", ")} do not repeat.`)} ${advice}`;
}

export function sampleSize({ battles, teams, listed, runs, caveat = "" }: Answer): string {
  return runs
    ? `${count(runs)} runs.\n${caveat}`
    : `${count(battles)} battles among ${count(teams)} ${listed ? "listed" : "legal"} teams.`;
}

/** Speed is worth a word only where the user can change it. */
function slowPathNotes(answer: Answer): string[] {
  const slowPath = answer.slowPath.filter(({ unavoidable }) => !unavoidable);
  const reasons = [...new Set(slowPath.map(({ reason }) => reason))];
  const names = (reason: string): string[] => slowPath.filter((slow) => slow.reason === reason).map(({ name }) => name);
  const notes = reasons.map((reason) => printable(`Slow path for ${someOf(names(reason))}: ${reason}.`));
  if (notes.length <= MOST_REASONS) return notes;
  const all = someOf(slowPath.map(({ name }) => printable(name)));
  return [`Slow path for ${all}. --json gives the reasons, as slowPath.`];
}

/** For a question about a typed team, which has no round of its own. */
export function roundsText({ rounds }: Answer): string[] {
  return rounds
    ? [`Your team has no round, so it met the teams of all ${count(rounds)} rounds. --round gives it one.`]
    : [];
}

/** A list that ends in a count if it is long. */
export function someOf(items: readonly string[]): string {
  const rest = items.length - MOST_NAMES;
  return rest > 1 ? `${items.slice(0, MOST_NAMES).join(", ")} and ${count(rest)} more` : items.join(", ");
}

export function count(value: number): string {
  return value.toLocaleString("en");
}

export function percent(share: number): string {
  return formatShare(share);
}

/** An interval of shares, as in `12.0%–14.5%`. */
export function percents({ low, high }: Interval, decimals?: number): string {
  return `${formatShare(low, decimals)}–${formatShare(high, decimals)}`;
}

/** The interval of a measured share. One with no width was not sampled. */
export function shareInterval(share: Interval, decimals?: number): string {
  return share.low === share.high ? "exact" : percents(share, decimals);
}

export function interval({ low, high }: Interval): string {
  return `${low.toFixed(3)}–${high.toFixed(3)}`;
}

/** A bar that grows left or right of an even score, and is full at `reach` from it. */
export function scoreBar(score: number, even = 0.5, reach = 0.2): string {
  const cells = Math.min(8, Math.round(Math.abs(score - even) / (reach / 8)));
  const bar = "█".repeat(cells);
  return score < even
    ? `${" ".repeat(8 - cells)}${colors.blue(bar)}│${" ".repeat(8)}`
    : `${" ".repeat(8)}│${colors.red(bar)}${" ".repeat(8 - cells)}`;
}

export function shareBar(share: number): string {
  return colors.cyan("█".repeat(Math.max(1, Math.round(20 * share))));
}

/** A difference of scores and its interval, with signs, and with enough digits to show which side of 0 each end is. */
export function signed(difference: number, { low, high }: Interval, decimals = 3): [figure: string, interval: string] {
  while (decimals < 6 && [low, high].some((end) => end !== 0 && Number(end.toFixed(decimals)) === 0)) decimals++;
  const text = (value: number): string =>
    `${value > 0 ? "+" : value < 0 ? "−" : ""}${Math.abs(value).toFixed(decimals)}`;
  return [text(difference), `${text(low)} to ${text(high)}`];
}

export function teamText(team: readonly NamedSlot[], registry: Registry): string {
  return printable(team.map((slot) => formatSlot(slot, registry)).join(", "));
}

/** A team as CSV columns, one for each position. A short team's last cells are empty. */
export function positions(team: readonly NamedSlot[], registry: Registry): Record<string, string> {
  const cells = team.map((slot) => formatSlot(slot, registry));
  return Object.fromEntries(
    Array.from({ length: registry.rules.teamSize }, (_, at) => [`position${at}`, cells[at] ?? ""]),
  );
}
