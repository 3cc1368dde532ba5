import { parseTeam } from "@war/core";
import type { CounterAnswer, Totals } from "@war/lab";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { count, positions, present } from "../lab/present.ts";

export async function counter(animals: readonly string[], flags: LabFlags): Promise<void> {
  const answer = await ask(flags, (lab, options) => lab.counter(parseTeam(animals.join(" "), lab.registry), options));
  await present(answer, flags, {
    text,
    rows: ({ best }) => best.map(({ team, ...rest }) => ({ ...positions(team), ...rest })),
  });
}

function text({ against, movingFirst, movingSecond, best }: CounterAnswer): string[] {
  const totals = (seat: string, { wins, draws, losses }: Totals): string[] => [
    seat,
    count(wins),
    count(draws),
    count(losses),
  ];
  return [
    `Every legal team against ${against.join(", ")}:`,
    table(
      ["Challengers", "Wins", "Draws", "Losses"],
      [totals("as Player 1", movingFirst), totals("as Player 2", movingSecond)],
    ),
    table(
      ["Best counters", "Score", "First", "Second", "HP left"],
      best.map((each) => [
        each.team.join(", "),
        each.score.toFixed(2),
        each.movingFirst,
        each.movingSecond,
        count(each.hpLeft),
      ]),
    ),
    ...((best[0]?.score ?? 0) > 0.5 ? [] : ["No team beats it over both seats."]),
  ];
}
