import { parseTeam, type Registry } from "@war/core";
import { formatEstimate, type CounterAnswer, type Totals } from "@war/lab";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { count, positions, present, roundsText, teamText } from "../lab/present.ts";
import { asWritten } from "../lineups/slots.ts";
import { loadContents } from "../registry.ts";

export async function counter(animals: readonly string[], flags: LabFlags): Promise<void> {
  const contents = await loadContents(flags);
  const { registry } = contents;
  const against = parseTeam(animals.map((word) => asWritten(word, registry)).join(" "), registry);
  const answer = await ask(flags, (lab, options) => lab.counter(against, options), contents);
  await present(answer, flags, {
    text: (result) => [...text(result, registry), ...roundsText(result)],
    rows: ({ best }) =>
      best.map(({ team, low, high, ...rest }) => ({ ...positions(team, registry), ...rest, low, high })),
    isSampled: true,
  });
}

function challengers({ stopped, searched, listed, tried }: CounterAnswer): string {
  if (stopped) return "The teams tried so far";
  return searched ? `The ${count(tried)} teams that a search tried` : `Every ${listed ? "listed" : "legal"} team`;
}

function text(answer: CounterAnswer, registry: Registry): string[] {
  const { against, movingFirst, movingSecond, best, exact, stopped, searched, listed } = answer;
  const totals = (seat: string, { wins, draws, losses }: Totals): string[] => [
    seat,
    count(wins),
    count(draws),
    count(losses),
  ];
  const hasIntervals = best.some(({ low, high }) => low < high);
  const hasDice = hasIntervals || !(exact || stopped || searched);
  // A job that was stopped before it could measure them has only one roll of each.
  const isUnmeasured = best.some(({ low, high }) => high - low === 1);
  const tried = [
    `${challengers(answer)} against ${teamText(against, registry)}${hasDice ? ", with one roll of the dice each" : ""}:`,
    table(
      ["Challengers", "Wins", "Draws", "Losses"],
      [totals("as Player 1", movingFirst), totals("as Player 2", movingSecond)],
    ),
  ];
  if (isUnmeasured) {
    const teams = best.map(({ team }) => [teamText(team, registry)]);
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
        ...(hasIntervals ? ["95% interval", "Usually first", "Usually second"] : ["First", "Second"]),
        "HP left in all",
      ],
      best.map((each) => [
        teamText(each.team, registry),
        ...(hasIntervals
          ? [formatEstimate(each).figure, each.low < each.high ? formatEstimate(each).interval : "exact"]
          : [each.score.toFixed(2)]),
        each.movingFirst,
        each.movingSecond,
        count(each.hpLeft),
      ]),
    ),
    ...((best[0]?.score ?? 0) > 0.5
      ? []
      : [`No ${listed ? "listed " : ""}team ${exact ? "" : "was found that "}beats it over both seats.`]),
    ...(searched
      ? ["Not every team was tried, so there may be a better counter. More --battles or --seconds search further."]
      : []),
  ];
}
