// Which columns a row of titles points to. Only the titles' words count here, never the cells under them.

/** Titles of a column that names its row, the surest first, for a row of one team and a row of two. */
const NAMES = {
  1: [/^(?:team )?name$/, /^player$/, /^teams?$/, /^id$/],
  2: [/^(?:(?:battle|match|game|row) ?)?(?:id|no|nr|number|index|name|label)$/],
};
const REMARK =
  /^(?:notes?|comments?|remarks?|winner|won|wins|losses|draws|result|expected|date|round|turns|score|seed|rank|position|pos|slot|match|game|battle)$/;
/** A title over all of a row's animals. */
export const ALL_ANIMALS = /^(?:teams?|animals|line ?up)$/;
/** A title that is a side and nothing more. */
const SIDES = ["1|a|one|first|left|home", "2|b|two|second|right|away"].map(
  (side) => new RegExp(`^(?:(?:player|team|side|p|t) ?)?(?:${side})(?: (?:player|team|side))?$`),
);
/** A title that belongs to a side, such as `homeWing`, `slot1_p2` or `b3`. */
const OF_SIDES = [
  /\b(?:home|(?:player|team|side|p|t) (?:1|a|one))\b|^(?:a|first|left|one) /,
  /\b(?:away|(?:player|team|side|p|t) (?:2|b|two))\b|^(?:b|second|right|two) /,
];

/** What each row of a table holds: one team, or the two of a battle. */
export interface RowShape {
  readonly teams: 1 | 2;
  readonly teamSize: number;
}

/** A title in lower-case words, so that `homePick1` and `home_pick_1` read alike. */
export function plainWords(title: string): string {
  const spaced = title.normalize("NFKC").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  return (spaced.toLowerCase().match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? []).join(" ");
}

/** The column that names each row, if a title says so. */
export function nameColumn(titles: readonly string[], teams: 1 | 2): number | undefined {
  return NAMES[teams].map((name) => titles.findIndex((title) => name.test(title))).find((column) => column >= 0);
}

/** Whether a title says that its column holds no animals. */
export function isAside(title: string): boolean {
  return REMARK.test(title) || [...NAMES[1], ...NAMES[2]].some((name) => name.test(title));
}

/** The columns that the titles offer as animals, in playing order. There may be too many, too few or none. */
export function animalColumns(titles: readonly string[], shape: RowShape): number[] {
  const { teams, teamSize } = shape;
  const others = titles.flatMap((title, at) => (title && !isAside(title) ? [at] : []));
  const name = nameColumn(titles, teams);
  const together = titles.flatMap((title, at) => (at !== name && ALL_ANIMALS.test(title) ? [at] : []));
  // "a, b, c" and "p1, p2, p3" are positions, and so are ten words that happen to include "left" and "right".
  const arePositions =
    titles.some((title) => /^(?:c|(?:p|player) 3)$/.test(title)) || (teamSize > 1 && others.length === 2 * teamSize);
  const sides = teams === 2 && !arePositions ? sideColumns(titles, teamSize) : undefined;
  const numbered = numberedColumns(titles, shape);
  if (sides && numbered.length < 2 * teamSize) return sides;
  if (numbered.length > 0) return bySide(numbered, titles, teamSize);
  return together.length === 1 && others.length < teams * teamSize ? together : bySide(others, titles, teamSize);
}

/** Finds runs of titles that differ only in a last number, such as `a1` to `a5`, wherever they stand. */
function numberedColumns(titles: readonly string[], { teams, teamSize }: RowShape): number[] {
  const byStem = new Map<string, { column: number; position: number }[]>();
  titles.forEach((title, column) => {
    const position = /\d+(?=\D*$)/.exec(title)?.[0];
    const stem = title.replace(/\d+(?=\D*$)/, "#");
    // The number in "p1 front" is a side's.
    if (position === undefined || /^(?:player|team|side|p|t) # /.test(stem)) return;
    byStem.set(stem, [...(byStem.get(stem) ?? []), { column, position: Number(position) }]);
  });
  const runs = [...byStem.values()].map((run) => run.sort((a, b) => a.position - b.position).map((at) => at.column));
  const whole = runs.filter(({ length }) => length % teamSize === 0).flat();
  if (whole.length >= teams * teamSize) return whole;
  // With a column missing, the rows must be refused, and no other column may make up the number.
  const partial = runs.filter(({ length }) => length > 1).flat();
  return partial.length >= teams * teamSize - Math.ceil(teamSize / 2) || whole.length > 0 ? partial : [];
}

/** Finds one title for each team. It stands over one cell, or is merged over a cell for each animal. */
function sideColumns(titles: readonly string[], teamSize: number): number[] | undefined {
  const found = SIDES.map((side) => titles.flatMap((title, at) => (side.test(title) ? [at] : [])));
  if (found.some(({ length }) => length !== 1)) return undefined;
  const starts = found.flat();
  const spans = starts.flatMap((start) => Array.from({ length: teamSize }, (_, offset) => start + offset));
  return new Set(spans).size === spans.length && spans.every((at) => starts.includes(at) || !titles[at])
    ? spans
    : starts;
}

/** Puts Player 1's columns first, if every title says whose it is. */
function bySide(columns: number[], titles: readonly string[], teamSize: number): number[] {
  const sides = OF_SIDES.map((side) => columns.filter((column) => side.test(titles[column] ?? "")));
  const isSplit = sides.every(({ length }) => length === teamSize) && new Set(sides.flat()).size === columns.length;
  return isSplit ? sides.flat() : columns;
}
