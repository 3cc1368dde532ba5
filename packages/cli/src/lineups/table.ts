// Reads a table of battles or of teams, by these rules:
//
// 1. Blank rows and comments are skipped.
// 2. Above the first animals, the widest row of titles is the header. Any rows over it are skipped.
// 3. The header's words alone say which columns are played (`titles.ts`), unless `--columns` does.
// 4. If that could be meant in another way, the table is refused (`header.ts`).
// 5. Empty cells may end a team, but never stand inside one (`entry.ts`).
import type { Chunks } from "../io/lines.ts";
import { note } from "../io/output.ts";
import { rowsIn, toRow, type Dialect, type Row } from "../io/rows.ts";
import { SPREADSHEET_ERROR, type Entry } from "./entry.ts";
import { confirmHeader, isLikelier, readHeader, type Header, type TableOptions } from "./header.ts";
import { countAnimals, startsComment } from "./slots.ts";

const MAX_TITLE_ROWS = 20;

/** The rows that should hold animals, as the text arrives. Only plain comments are skipped without a note. */
export async function* readTable(chunks: Chunks, options: TableOptions): AsyncGenerator<Entry> {
  const { teams, versions, rules } = options;
  const dialect: Dialect = { spansLines: teams === 1 };
  let header: Header | undefined;
  // These rows are titles if a header follows them, and otherwise entries.
  const opening: Row[] = [];
  let hasStarted = false;
  const start = (): Entry[] => {
    if (opening[0]) header = confirmHeader(header, opening[0], options);
    return opening.map((row) => ({ ...row, header }));
  };

  for await (const row of rowsIn(chunks, dialect)) {
    // A title with commas may have passed for the header, so its delimiter does not bind the next one.
    const alone = hasStarted ? row : toRow(row);
    if (isComment(alone, header, options)) {
      if (countAnimals([row.text?.replace("#", "") ?? ""], versions) >= Math.max(2, teams * rules.minTeamSize - 1))
        note(`Line ${row.number} starts with #, so it is skipped as a comment.`);
      continue;
    }
    const found = hasStarted ? undefined : readHeader(alone, options);
    if (found && isLikelier(found, header)) {
      for (const line of [header?.line, ...opening.splice(0).map(({ number }) => number)])
        if (line) note(`Line ${line} is taken as a title.`);
      header = found;
      dialect.spansLines = true;
      dialect.delimiter = alone.delimiter === " " ? undefined : alone.delimiter;
    } else if (header?.line && header.titles.every((title, at) => title === row.cells[at])) {
      // Files that were joined end to end do so.
      note(`Line ${row.number} repeats the header.`);
    } else if (hasStarted) {
      yield { ...row, header };
    } else if (opening.push(row) > MAX_TITLE_ROWS || !mayBeTitle(row, options)) {
      hasStarted = true;
      yield* start();
    }
  }
  if (!hasStarted) yield* start();
}

/** `#` may title the first column, and where rows start with their names, `#7` is one. */
function isComment(row: Row, header: Header | undefined, options: TableOptions): boolean {
  const first = row.cells.find(Boolean) ?? row.text ?? "";
  if (!startsComment(row.delimiter === " " ? (row.text?.trim() ?? "") : first, options.versions)) return false;
  if (SPREADSHEET_ERROR.test(first)) return false;
  if (first === "#") return row.delimiter === " " || !readHeader(row, options);
  const startsWithName = options.teams === 1 || (header?.columns?.includes(0) === false && row.cells.length > 1);
  return !startsWithName || /^#\s/.test(first);
}

function mayBeTitle({ text, cells, delimiter }: Row, { teams, versions, rules }: TableOptions): boolean {
  const fewest = Math.min(rules.teamSize, teams * rules.minTeamSize);
  return text !== undefined && countAnimals(delimiter === " " ? [text] : cells, versions) < fewest;
}
