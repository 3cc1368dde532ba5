import { printable } from "@war/core";
import type { TournamentAnswer } from "@war/lab";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { count, interval, positions, present } from "../lab/present.ts";
import { readEntrants } from "../lineups/entrants.ts";

/** A wider matrix would not fit a terminal. */
const MOST_COLUMNS = 16;

export async function tournament(path: string, flags: LabFlags): Promise<void> {
  const answer = await ask(flags, async (lab, options) =>
    lab.tournament(await readEntrants(path, lab.registry), options),
  );
  await present(answer, flags, {
    text,
    rows: ({ standings }) => standings.map(({ team, ...rest }) => ({ ...rest, ...positions(team) })),
    isSampled: true,
    size: ({ battles, names }) => `${count(battles)} battles among ${names.length} teams.`,
  });
}

function text({ standings, names, matrix, exact }: TournamentAnswer): string[] {
  const ranking = table(
    ["", "Team", "Score", ...(exact ? [] : ["95% interval"]), "Animals"],
    standings.map((each, rank) => [
      String(rank + 1),
      printable(each.name),
      each.score.toFixed(3),
      ...(exact ? [] : [interval(each)]),
      each.team.join(", "),
    ]),
  );
  if (standings.length > MOST_COLUMNS) return [ranking, "--json gives each team's score against each other."];
  const order = standings.map(({ name }) => names.indexOf(name));
  const against = (row: number): string[] =>
    order.map((column) => (column === row ? "" : (matrix[row]?.[column] ?? 0).toFixed(2)));
  const rows = order.map((row, rank) => [String(rank + 1), printable(names[row] ?? ""), ...against(row)]);
  return [ranking, table(["", "Against", ...order.map((_, rank) => String(rank + 1))], rows)];
}
