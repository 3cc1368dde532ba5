// What the titles over a table of teams say about its columns.
import type { Registry } from "@war/core";
import type { Row } from "../io/rows.ts";

/** Where each row has its name and its animals. */
export interface Columns {
  readonly name: number | undefined;
  /** In playing order. `undefined` if every cell but the name is an animal. */
  readonly animals: readonly number[] | undefined;
}

/** The surest first, since "Team" may also stand over the animals. */
const NAME_TITLES = [/^(team[ _-]?)?name$/i, /^player$/i, /^teams?$/i, /^id$/i];
const TEAM_TITLE = /^(teams?|animals|line[ -]?up)$/i;

/** Reads a row as titles, unless it could be a team. */
export function readTitles({ cells }: Row, registry: Registry): Columns | undefined {
  const run = numberedColumns(cells, registry.rules.teamSize);
  const [titled] = NAME_TITLES.flatMap((title) => cells.flatMap((cell, at) => (title.test(cell) ? [at] : [])));
  const isNumber = (cell = ""): boolean => /^\d+$/.test(cell);
  // Bare numbers are positions in "Name, 1, 2, 3", and otherwise animals' IDs.
  const isAnimal = (cell: string, at: number): boolean =>
    registry.findAnimal(cell) !== undefined && !(isNumber(cell) && run?.includes(at));
  if (cells.some(isAnimal)) return undefined;
  if (titled === undefined) {
    if (!run || isNumber(cells[run[0] ?? 0])) return undefined;
    const other = cells.findIndex((_, at) => !run.includes(at));
    return { name: other < 0 ? undefined : other, animals: run };
  }
  const team = cells.findIndex((cell, at) => at !== titled && TEAM_TITLE.test(cell));
  // A last title, or one with an empty title after it, may stand over a cell for each animal.
  const isOneCell = team >= 0 && Boolean(cells[team + 1]);
  return { name: titled, animals: run ?? (isOneCell ? [team] : undefined) };
}

/** Finds titles that count up, such as `a1` to `a5`, wherever they stand. A run that is too short or too long still counts. */
function numberedColumns(titles: readonly string[], teamSize: number): number[] | undefined {
  const runs = new Map<string, { column: number; position: number }[]>();
  titles.forEach((title, column) => {
    const [, stem, position] = /^(\D*?)\s*(\d+)$/.exec(title.toLowerCase()) ?? [];
    if (stem !== undefined) runs.set(stem, [...(runs.get(stem) ?? []), { column, position: Number(position) }]);
  });
  const [run] = [...runs]
    .map(([stem, some]) => ({ stem, some: some.sort((a, b) => a.position - b.position) }))
    .filter(({ stem, some }) =>
      some.every(({ position }, at) => stem !== "" || position === at + Math.min(1, some[0]?.position ?? 0)),
    )
    .map(({ some }) => some)
    .filter(({ length }) => length >= Math.min(2, teamSize))
    .sort((a, b) => Math.abs(a.length - teamSize) - Math.abs(b.length - teamSize));
  return run?.map(({ column }) => column);
}
