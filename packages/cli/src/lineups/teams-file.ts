// The file of `--teams`: a tournament's formats, or JSON Lines. It is read as the lab asks for its teams.
import { checkTeam, WarError } from "@war/core";
import type { ListedTeam, TeamSlots } from "@war/lab";
import { statSync } from "node:fs";
import { addAbortSignal } from "node:stream";
import { inFile } from "../io/failure.ts";
import { collectText, readChunks, sourceName } from "../io/input.ts";
import { parseTypedJson } from "../io/json.ts";
import { linesIn, MAX_LINE_BYTES, peek, textOf, type Line } from "../io/lines.ts";
import { note, stdin } from "../io/output.ts";
import { attempt, inSomeVersion, type Versions } from "./attempt.ts";
import { listedEntrants } from "./entrants.ts";
import { listingIn } from "./listing.ts";
import { withTypedSlots } from "./slots.ts";
import { readTeamRows, teamEntries } from "./team-rows.ts";

const MAX_TEAMS = 1_000_000;
/** One JSON value must be held whole. */
const MAX_JSON_MEGABYTES = 64;

/** A team, and whatever other keys stood with it. */
interface JsonEntry {
  readonly team: TeamSlots;
}

/** The teams of a file, or of standard input for `-`. `columns` says where a table has its animals. */
export async function* readTeams(
  path: string,
  versions: Versions,
  columns?: readonly string[],
  signal?: AbortSignal,
): AsyncGenerator<ListedTeam> {
  const source = sourceName(path);
  if (path !== "-" && (await hasTooMany(path, versions, columns)))
    throw new WarError("too-large", `--teams takes at most 1,000,000 teams, and ${source} has more.`);
  if (path === "-" && addAbortSignal(signal ?? new AbortController().signal, stdin).isTTY)
    note("Type a team on each line, then press Ctrl-D.");
  const { format, chunks } = await open(path);
  if (format === "rows") {
    for await (const { team, line, fields } of readTeamRows(chunks, source, versions, columns))
      yield { team, ...inFile(`${source}, line ${line}`, () => listingIn(fields)) };
  } else if (format === "lines") {
    for await (const lines of linesIn(chunks))
      yield* lines
        .filter(isFilled)
        .flatMap((line) =>
          inFile(`${source}, line ${line.number}`, () => teamsOn(line).map((entry) => listed(entry, versions))),
        );
  } else {
    const json = await parseTypedJson(await collectText(chunks, path, () => MAX_JSON_MEGABYTES), source);
    for (const [at, entry] of inFile(source, () => entriesIn(json)).entries())
      yield inFile(`${source}, team ${at + 1}`, () => listed(entry, versions));
  }
}

/** Counting is far quicker than reading teams. The lab keeps the limit too, which alone holds for a pipe. */
async function hasTooMany(path: string, versions: Versions, columns?: readonly string[]): Promise<boolean> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size <= 2 * MAX_TEAMS) return false;
  const { format, chunks } = await open(path);
  const teamsIn = (line: Line): number =>
    line.text?.includes('"teams"') ? (attempt(() => teamsOn(line))?.length ?? 1) : 1;
  let count = 0;
  for await (const lines of linesIn(chunks)) {
    if (format === "json") return false;
    for (const line of lines.filter(isFilled)) count += teamsIn(line);
    if (count > MAX_TEAMS) return format === "lines" || hasTooManyRows(path, versions, columns);
  }
  return false;
}

/** Titles, headers and notes that span lines may stand among a table's teams, so its lines are only a bound. */
async function hasTooManyRows(path: string, versions: Versions, columns?: readonly string[]): Promise<boolean> {
  const entries = teamEntries((await open(path)).chunks, versions, columns);
  for (let count = 0; count <= MAX_TEAMS; count++) if ((await entries.next()).done) return false;
  await entries.return(undefined);
  return true;
}

/** The first line shows the format. */
async function open(path: string): Promise<{ format: "rows" | "lines" | "json"; chunks: AsyncIterable<string> }> {
  const { head, chunks } = await peek(readChunks(path, { strict: true }));
  const [text = ""] = /\S.*/.exec(head) ?? [];
  const isLines = text.length <= MAX_LINE_BYTES && attempt(() => teamsOn({ number: 1, text }));
  return { format: isLines ? "lines" : /^[[{]/.test(text) ? "json" : "rows", chunks };
}

/** Whether a line is neither blank nor a comment. */
function isFilled({ text }: Line): boolean {
  return text === undefined || !/^[\s,;]*$|^\s*#\s/.test(text);
}

/** The teams of one line of JSON Lines, unchecked. */
function teamsOn(line: Line): JsonEntry[] {
  const text = textOf(line);
  let json: { team?: unknown; teams?: unknown } | null;
  try {
    json = JSON.parse(text) as typeof json;
  } catch (cause) {
    throw new WarError("invalid-file", "This line is not valid JSON.", { cause });
  }
  const isEntry = (item: unknown): boolean => Array.isArray(item) || "team" in Object(item);
  if (Array.isArray(json) && !json.some(isEntry)) return [{ team: json }];
  if (Array.isArray(json?.team)) return [json as JsonEntry];
  if (Array.isArray(json) || Array.isArray(json?.teams)) return entriesIn(json);
  throw new WarError("invalid-file", 'A line must be a list of slots, { "team": […] } or { "teams": [[…], […]] }.');
}

/** A round or a count that stands beside `teams` holds for each of them. */
function entriesIn(json: unknown): JsonEntry[] {
  const shared = "teams" in Object(json) ? (json as object) : {};
  return listedEntrants(json).map((entrant) => ({ ...shared, ...entrant }));
}

function listed(entry: JsonEntry, versions: Versions): ListedTeam {
  return { team: legal(entry.team, versions), ...listingIn(Object.entries(entry)) };
}

/** The lab would refuse a team too, but could not say where it stands. */
function legal(team: TeamSlots, versions: Versions): TeamSlots {
  return inSomeVersion(versions, (registry) => {
    const slots = withTypedSlots(team, registry);
    checkTeam(slots, registry);
    // An ID may be another animal's in another version.
    const named = (animal: number | string): string => registry.animal(animal).name;
    if (versions.length === 1) return slots;
    return slots.map((slot) =>
      typeof slot === "object" ? slot && { ...slot, animal: named(slot.animal) } : named(slot),
    );
  });
}
