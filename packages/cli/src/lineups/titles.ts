// Which columns a row of titles points to. Only the titles' words count here, never the cells under them.
import { COUNT, ROUND } from "./listing.ts";

/** Titles of a column that names its row, the surest first, for a row of one team and a row of two. */
const NAMES = {
  1: [/^(?:team )?name$/, /^player$/, /^teams?$/, /^id$/],
  2: [/^(?:(?:battle|match|game|row) ?)?(?:id|no|nr|number|index|name|label)$/],
};
const REMARK =
  /^(?:notes?|comments?|remarks?|winner|won|wins|losses|draws|result|expected|date|run|turns|score|seed|rank|position|pos|slot|match|game|battle)$/;
/** A word that only a title would have. */
const TITLE_WORD = /\b(?:line ?up|teams?|players?|animals?|slot|position|pick|home|away)\b/;
/** A title over all of a row's animals. */
const LINEUP = /^(?:teams?|animals|line ?up)$/;
/** A title that is a side and nothing more. */
const SIDES = ["1|a|one|first|left|home", "2|b|two|second|right|away"].map(
  (side) => new RegExp(`^(?:(?:player|team|side|p|t) ?)?(?:${side})(?: (?:player|team|side))?$`),
);
const THIRD = /^(?:c|(?:p|player) 3)$/;
/** A title that belongs to a side, such as `homeWing`, `slot1_p2` or `b3`. */
const OF_SIDES = [
  /\b(?:home|(?:player|team|side|p|t) (?:1|a|one))\b|^(?:a|first|left|one) /,
  /\b(?:away|(?:player|team|side|p|t) (?:2|b|two))\b|^(?:b|second|right|two) /,
];

/** A title in lower-case words, so that `homePick1` and `home_pick_1` read alike. */
export function plainWords(title: string): string {
  const spaced = title.normalize("NFKC").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  return (spaced.toLowerCase().match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? []).join(" ");
}

/** Whether a title says that its column holds no animals. */
export function isAside(title: string): boolean {
  return [REMARK, ROUND, COUNT, ...NAMES[1], ...NAMES[2]].some((pattern) => pattern.test(title));
}

/** Whether a title is plainly one, and no name. */
export function isKnown(title: string): boolean {
  return TITLE_WORD.test(title) || isAside(title);
}

/** The column that names each row. If no title says so, it is a team's first spare one, or a battle's untitled first. */
export function nameColumn(
  titles: readonly string[],
  teams: 1 | 2,
  played: readonly number[] = [],
): number | undefined {
  const spare = where(titles, (title, at) => (teams === 1 ? !isAside(title) : at === 0 && !title));
  return [...titledNames(titles, teams), ...spare].find((at) => !played.includes(at));
}

/** The columns of animals, in playing order, or `undefined` if the titles leave them in doubt. */
export function animalColumns(titles: readonly string[], teams: 1 | 2, teamSize: number): number[] | undefined {
  const size = teams * teamSize;
  const others = where(titles, (title) => title !== "" && !isAside(title));
  const runs = numberedRuns(titles);
  const inOrder = (columns: number[]): number[] | undefined =>
    columns.length > 0 && columns.length <= size ? bySide(columns, titles, teamSize) : undefined;

  const whole = runs.filter(({ length }) => length % teamSize === 0).flat();
  if (whole.length >= size) return inOrder(whole);

  // "a, b, c" and "p1, p2, p3" are positions, and so are ten words that happen to include "left" and "right".
  const arePositions = titles.some((title) => THIRD.test(title)) || (teamSize > 1 && others.length === size);
  const sides = SIDES.map((side) => where(titles, (title) => side.test(title)));
  if (teams === 2 && !arePositions && sides.every(({ length }) => length === 1))
    return merged(sides.flat(), titles, teamSize);

  const numbered = runs.filter(({ length }) => length > 1).flat();
  if (numbered.length > 0 && numbered.length === others.length) return inOrder(numbered);

  // "Team" is over the names only if some other column could hold the animals.
  const [name] =
    others.length > 0 || where(titles, (title) => LINEUP.test(title)).length > 1 ? titledNames(titles, teams) : [];
  const lineup = where(titles, (title, at) => LINEUP.test(title) && at !== name);
  if (lineup.length === 1 && whole.length === 0 && others.length < size)
    return teams === 1 ? merged(lineup, titles, teamSize) : lineup;

  // If a numbered column is missing, no other may make up the number.
  if (2 * numbered.length >= others.length) return undefined;
  // A team's name needs no title that we know, if it stands before the animals.
  const isNameFirst = teams === 1 && name === undefined && others.length === size + 1 && !/\d/.test(titles[0] ?? "");
  return inOrder(isNameFirst ? others.slice(1) : others);
}

/** The columns whose titles pass a test. */
export function where(titles: readonly string[], test: (title: string, column: number) => boolean): number[] {
  return titles.flatMap((title, column) => (test(title, column) ? [column] : []));
}

function titledNames(titles: readonly string[], teams: 1 | 2): number[] {
  return NAMES[teams].flatMap((name) => where(titles, (title) => name.test(title)));
}

/** A team's title may stand over a cell for each animal, if the titles after it are empty or there are none. */
function merged(starts: number[], titles: readonly string[], teamSize: number): number[] {
  const isLast = starts.every((start) => start === titles.length - 1);
  const spans = starts.map((start) => Array.from({ length: teamSize }, (_, offset) => start + offset));
  return spans.every(([, ...rest]) => rest.every((at) => titles[at] === "" || isLast)) ? spans.flat() : starts;
}

/** Puts Player 1's columns first, if every title says whose it is. */
function bySide(columns: number[], titles: readonly string[], teamSize: number): number[] {
  const sides = OF_SIDES.map((side) => columns.filter((column) => side.test(titles[column] ?? "")));
  const isSplit = sides.every(({ length }) => length === teamSize) && new Set(sides.flat()).size === columns.length;
  return isSplit ? sides.flat() : columns;
}

/** The columns whose titles differ only in a last number, such as `a1` to `a5`, in that number's order. */
function numberedRuns(titles: readonly string[]): number[][] {
  const runs = new Map<string, { column: number; position: number }[]>();
  titles.forEach((title, column) => {
    const position = /\d+(?=\D*$)/.exec(title)?.[0];
    const stem = title.replace(/\d+(?=\D*$)/, "#");
    // The number in "p1 front" is a side's.
    if (position === undefined || /^(?:player|team|side|p|t) # /.test(stem)) return;
    runs.set(stem, [...(runs.get(stem) ?? []), { column, position: Number(position) }]);
  });
  return [...runs.values()].map((run) => run.sort((a, b) => a.position - b.position).map(({ column }) => column));
}
