import { printable, type Registry } from "@war/core";
import { formatEstimate, type TournamentAnswer } from "@war/lab";
import { table } from "../io/table.ts";
import { ask, type LabFlags } from "../lab/ask.ts";
import { count, positions, present, teamText } from "../lab/present.ts";
import { readEntrants } from "../lineups/entrants.ts";
import { loadContents } from "../registry.ts";

/** A wider matrix would not fit a terminal. */
const MOST_COLUMNS = 16;

export async function tournament(path: string, { columns, ...flags }: LabFlags): Promise<void> {
  const contents = await loadContents(flags);
  const { registry } = contents;
  const entrants = await readEntrants(path, registry, columns);
  const answer = await ask(flags, (lab, options) => lab.tournament(entrants, options), contents);
  await present(answer, flags, {
    text: (result) => text(result, registry),
    rows: ({ standings }) =>
      standings.map(({ team, rank, ...rest }) => ({ ...rest, ...positions(team, registry), rank })),
    isSampled: true,
    size: ({ battles, names }) => `${count(battles)} battles among ${names.length} teams.`,
  });
}

function text({ standings, names, matrix, exact }: TournamentAnswer, registry: Registry): string[] {
  const ranking = table(
    ["", "Team", "Score", ...(exact ? [] : ["95% interval"]), "Animals"],
    standings.map((each) => [
      String(each.rank),
      printable(each.name),
      formatEstimate(each).figure,
      ...(exact ? [] : [formatEstimate(each).interval]),
      teamText(each.team, registry),
    ]),
  );
  if (standings.length > MOST_COLUMNS) return [ranking, "--json gives each team's score against each other."];
  const order = standings.map(({ name }) => names.indexOf(name));
  const against = (row: number): string[] =>
    order.map((column) => (column === row ? "" : (matrix[row]?.[column] ?? 0).toFixed(2)));
  // Letters, since ranks may be shared.
  const letter = (place: number): string => String.fromCharCode("A".charCodeAt(0) + place);
  const rows = order.map((row, place) => [letter(place), printable(names[row] ?? ""), ...against(row)]);
  return [
    ranking,
    table(["", exact ? "Against" : "As played against", ...order.map((_, place) => letter(place))], rows),
  ];
}
