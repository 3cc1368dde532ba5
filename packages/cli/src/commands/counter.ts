import { parseTeam } from "@war/core";
import { formatEstimate, type CounterAnswer, type Totals } from "@war/lab";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { count, positions, present } from "../lab/present.ts";

export async function counter(animals: readonly string[], flags: LabFlags): Promise<void> {
  const answer = await ask(flags, (lab, options) => lab.counter(parseTeam(animals.join(" "), lab.registry), options));
  await present(answer, flags, {
    text,
    rows: ({ best }) => best.map(({ team, low, high, ...rest }) => ({ ...positions(team), ...rest, low, high })),
    isSampled: true,
  });
}

function text({ against, movingFirst, movingSecond, best, stopped }: CounterAnswer): string[] {
  const totals = (seat: string, { wins, draws, losses }: Totals): string[] => [
    seat,
    count(wins),
    count(draws),
    count(losses),
  ];
  const hasDice = best.some(({ low, high }) => low < high);
  // A job that was stopped before it could measure them has only one roll of each.
  const isUnmeasured = best.some(({ low, high }) => high - low === 1);
  const tried = [
    `${stopped ? "The teams tried so far" : "Every legal team"} against ${against.join(", ")}${hasDice ? ", with one roll of the dice each" : ""}:`,
    table(
      ["Challengers", "Wins", "Draws", "Losses"],
      [totals("as Player 1", movingFirst), totals("as Player 2", movingSecond)],
    ),
  ];
  if (isUnmeasured) {
    const teams = best.map(({ team }) => [team.join(", ")]);
    const warning =
      "The job was stopped before they were measured, so they have no scores, and may only have been lucky.";
    return [...tried, table(["Did best in that roll"], teams), warning];
  }
  return [
    ...tried,
    table(
      [
        "Best counters",
        "Score",
        ...(hasDice ? ["95% interval", "Usually first", "Usually second"] : ["First", "Second"]),
        "HP left",
      ],
      best.map((each) => [
        each.team.join(", "),
        ...(hasDice ? [formatEstimate(each).figure, formatEstimate(each).interval] : [each.score.toFixed(2)]),
        each.movingFirst,
        each.movingSecond,
        count(each.hpLeft),
      ]),
    ),
    ...((best[0]?.score ?? 0) > 0.5
      ? []
      : [`No team ${hasDice || stopped ? "was found that " : ""}beats it over both seats.`]),
  ];
}
