// A file of named teams: JSON, or a team a row with its name first.
import { parseTeam, WarError, type Registry } from "@war/core";
import type { Entrant } from "@war/lab";
import { inFile } from "../io/failure.ts";
import { readText, sourceName } from "../io/input.ts";
import { parseJson } from "../io/json.ts";
import { lineTooLong } from "../io/lines.ts";
import { note } from "../io/output.ts";
import { RowReader, type Row } from "../io/rows.ts";
import { asWritten } from "./entry.ts";

const MAX_MEGABYTES = 1;
const NAME_TITLE = /^(team[ _-]?)?name$|^teams?$|^player$|^id$/i;

export async function readEntrants(path: string, registry: Registry): Promise<Entrant[] | Record<string, string[]>> {
  const [text, name] = [await readText(path, MAX_MEGABYTES), sourceName(path)];
  if (/^\s*[[{]/.test(text)) {
    const json = (await parseJson(text, name)) as { teams?: Entrant[] };
    return json.teams ?? (json as Entrant[]);
  }
  const reader = new RowReader();
  const rows = [...reader.push(text), ...reader.end()].filter(({ text = "" }) => !/^\s*#\s/.test(text));
  const holdsAnimal = ({ cells }: Row): boolean =>
    cells.some((cell) => registry.findAnimal(cell) && !/^\d+$/.test(cell));
  const start = rows.findIndex(
    (row, index) => index < 3 && row.cells.some((cell) => NAME_TITLE.test(cell)) && !holdsAnimal(row),
  );
  const header = rows.slice(0, start + 1).some(holdsAnimal) ? undefined : rows[start];
  if (header) note(`Line ${header.number} of ${name} is taken for its header.`);
  const nameColumn = header?.cells.findIndex((cell) => NAME_TITLE.test(cell));
  return rows
    .slice(header ? start + 1 : 0)
    .map((row, index) => inFile(`${name}, line ${row.number}`, () => readRow(row, nameColumn, registry, index)));
}

function readRow({ text, cells }: Row, nameColumn: number | undefined, registry: Registry, index: number): Entrant {
  if (text === undefined) throw lineTooLong();
  const { teamSize } = registry.rules;
  const teamOf = (some: readonly string[]): string[] =>
    parseTeam(some.map((cell) => asWritten(cell, registry)).join(","), registry);
  const [, label, rest] = (nameColumn === undefined && /^([^:,;\t]+):(.*)$/.exec(text)) || [];
  if (label && rest) return { name: label.trim().normalize(), team: parseTeam(rest, registry) };
  // With no header, a row that is animals alone has no name.
  const filled = cells.filter(Boolean);
  if (nameColumn === undefined && filled.length <= teamSize && registry.findAnimal(filled[0] ?? ""))
    return { name: `Team ${index + 1}`, team: teamOf(filled) };
  const name = cells[nameColumn ?? 0]?.normalize();
  if (!name) throw new WarError("invalid-lineup", "This team has no name.");
  return { name, team: teamOf(cells.toSpliced(nameColumn ?? 0, 1)) };
}
