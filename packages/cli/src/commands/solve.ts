import { printable } from "@war/core";
import type { SolveAnswer } from "@war/lab";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { percent, positions, present, shareBar } from "../lab/present.ts";

const TEAMS_SHOWN = 25;

export async function solve(flags: LabFlags): Promise<void> {
  const answer = await ask(flags, (lab, options) => lab.solve(options));
  await present(answer, flags, {
    text,
    rows: ({ strategy }) => strategy.map(({ team, probability }) => ({ ...positions(team), probability })),
    isSampled: answer?.method === "search" || answer?.low !== answer?.high,
  });
}

function text(answer: SolveAnswer): string[] {
  const { picks, strategy } = answer;
  const most = strategy[0]?.probability ?? 1;
  const shown = strategy.slice(0, TEAMS_SHOWN);
  const rest = strategy.length - shown.length;
  return [
    table(
      ["Animal", "Pick rate", ""],
      picks.map(({ name, rate }) => [name, percent(rate), rate > 0 ? shareBar(rate) : ""]),
    ),
    table(
      ["Team", "Pick", ""],
      shown.map(({ team, probability }) => [team.join(", "), percent(probability), shareBar(probability / most)]),
    ) + (rest > 0 ? `… and ${rest} more, which --csv and --json list.` : ""),
    conclusion(answer),
  ];
}

function conclusion(answer: SolveAnswer): string {
  const { strategy, exploitability, low, high, converged, unbeatable, exact, method, rounds } = answer;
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
