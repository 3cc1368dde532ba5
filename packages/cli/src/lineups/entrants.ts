// A file of named teams: JSON, or a team a row with its name first.
import { WarError, type Registry } from "@war/core";
import type { Entrant } from "@war/lab";
import { inFile } from "../io/failure.ts";
import { readText, sourceName } from "../io/input.ts";
import { parseTypedJson } from "../io/json.ts";
import { withTypedSlots } from "./slots.ts";
import { readTeamRows } from "./team-rows.ts";

const MAX_MEGABYTES = 1;

/** Reads a file of teams. `columns` says where a table has its animals. */
export async function readEntrants(path: string, registry: Registry, columns?: readonly string[]): Promise<Entrant[]> {
  const [text, source] = [await readText(path, MAX_MEGABYTES), sourceName(path)];
  if (/^\s*[[{]/.test(text)) {
    const json = await parseTypedJson(text, source);
    return inFile(source, () =>
      listedEntrants(json).map((entrant) => ({ ...entrant, team: withTypedSlots(entrant.team, registry) })),
    );
  }
  const entrants: Entrant[] = [];
  for await (const { name, team, line } of readTeamRows([text], source, [registry], columns)) {
    if (name === "") throw new WarError("invalid-lineup", `In ${source}, line ${line}: This team has no name.`);
    entrants.push({ name: name?.normalize() ?? `Team ${entrants.length + 1}`, team });
  }
  return entrants;
}

/** The entries of a list of teams, or of teams by their names, which may stand under `teams`. The teams are not checked. */
export function listedEntrants(json: unknown): Entrant[] {
  const entries = (json as { teams?: object }).teams ?? (json as object);
  return Object.entries(entries).map(([key, entry]: [string, unknown], at) => {
    const name = Array.isArray(entries) ? `Team ${at + 1}` : key;
    if (Array.isArray(entry)) return { name, team: entry };
    if (typeof entry === "object" && entry && "team" in entry) return { name, ...entry } as Entrant;
    throw new WarError(
      "invalid-lineup",
      `Each entry needs a team, as in { "name": "Pack", "team": […] }, but entry ${at + 1} has none.`,
    );
  });
}
