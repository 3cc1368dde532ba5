import { printable } from "@war/core";
import type { SolveAnswer } from "@war/lab";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { battlesToWatch, lineupsTable, rateBar, rateCell } from "../lab/field.ts";
import { count, percent, present, sampleSize, shareInterval } from "../lab/present.ts";
import { writeReport } from "../lab/report.ts";
import { loadContents } from "../registry.ts";

/** Of a large roster, this many of the most picked are shown, and as many of the least. */
const ENDS_SHOWN = 10;
const TEAMS_SHOWN = 10;

export async function solve({ html, ...flags }: LabFlags): Promise<void> {
  const contents = await loadContents(flags);
  const answer = await ask(flags, (lab, options) => lab.solve(options), contents);
  if (!answer) return;
  if (html !== undefined)
    writeReport(html, { ...answer, replays: battlesToWatch(answer, contents.registry) }, contents);
  await present(answer, flags, {
    text,
    rows: ({ picks }) => picks.map(({ name, rate, low, high, random }) => ({ name, rate, low, high, random })),
    isSampled: true,
    size: ({ exact }) => `${exact ? "the equilibrium. Sampled: the pick rates. " : ""}${sampleSize(answer)}`,
  });
}

function text(answer: SolveAnswer): string[] {
  const lineups = lineupsTable(answer, "Common line-ups");
  return [picksTable(answer), lineups, strategyTable(answer), conclusion(answer)].filter(Boolean);
}

function picksTable({ picks, listed }: SolveAnswer): string {
  const rows = picks.map((pick) => [
    printable(pick.name),
    rateCell(pick),
    shareInterval(pick),
    percent(pick.random),
    rateBar(pick),
  ]);
  const rest = rows.length - 2 * ENDS_SHOWN;
  if (rest > 1) rows.splice(ENDS_SHOWN, rest, ["…"]);
  const more = rest > 1 ? `${count(rest)} more lie between these, and --csv lists them.` : "";
  const isRough = picks.every(({ low, high }) => high - low === 1);
  const hint = isRough
    ? "There were too few battles for intervals, so these rates are rough. Give it more --battles."
    : "";
  return (
    table(["Animal", "Pick rate", "Interval", listed ? "Listed" : "At random", ""], rows) +
    [more, hint].filter(Boolean).join("\n")
  );
}

function strategyTable({ strategy }: SolveAnswer): string {
  const rows = strategy
    .slice(0, TEAMS_SHOWN)
    .map(({ team, probability }) => [printable(team.join(", ")), percent(probability)]);
  const rest = strategy.length - rows.length;
  return table(["An equilibrium", "Chance"], rows) + (rest > 0 ? `… and ${rest} more, which --json lists.` : "");
}

function conclusion(answer: SolveAnswer): string {
  const { strategy, exploitability, low, high, converged, unbeatable, exact, method, rounds } = answer;
  if (answer.listed) {
    const round = answer.round === undefined ? "" : ` of round ${printable(answer.round)}`;
    return `This is about ${count(answer.teams)} listed teams${round}. None of them beats this mix, but another team may.`;
  }
  if (exact && converged) {
    const verdict = unbeatable
      ? "This one team cannot be beaten, so the game is broken."
      : `Every single team can be beaten, but this mix of ${strategy.length} cannot.`;
    return `${verdict}\nExploitability 0: in a scan of every legal team, none scores over a half against it.`;
  }
  const interval = low < high ? ` (95% interval ${low.toFixed(4)} to ${high.toFixed(4)})` : "";
  const reply = printable(answer.bestReply.join(", "));
  const margin = exploitability > 0 ? "that much over" : "no more than";
  const figure = `Exploitability ${exploitability.toFixed(4)}${interval}: ${reply} scores ${margin} a half.`;
  return [
    converged ? figure : `Stopped early, after round ${rounds}. ${figure}`,
    ...(method === "search" ? ["That is the best reply that the search found, and no proof that none is better."] : []),
  ].join("\n");
}
