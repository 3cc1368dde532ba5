// What a command is given to play: a line-up, a setup, a saved game or a replay, from arguments, a file or stdin.
import { Game, printable, readReplay, WarError, type GameOptions, type Registry, type Replay } from "@war/core";
import { existsSync } from "node:fs";
import { inFile } from "../io/failure.ts";
import { collectText, MAX_STORED_MEGABYTES, readChunks, sourceName } from "../io/input.ts";
import { parseJson, parseTypedJson } from "../io/json.ts";
import { peek, type Chunks } from "../io/lines.ts";
import { note, stdin } from "../io/output.ts";
import { readLineup } from "./battles.ts";
import { asWritten, isSlot, withTypedSlots } from "./slots.ts";

/** Text that has not been read yet. */
export interface Source {
  /** What messages call it. */
  readonly name: string;
  readonly chunks: Chunks;
}

/** One battle, and the form it came in. Only a saved game has had turns played, and only a replay has no game. */
export type GivenBattle =
  | { readonly form: "line-up" | "setup" | "saved game"; readonly game: Game }
  | { readonly form: "replay"; readonly replay: Replay };

const MAX_LINEUP_MEGABYTES = 1;
const SETUP_KEYS = ["teams", "seed", "maxTurns", "stalemateTurns", "reseeds"];

/** The arguments themselves, the file that they name, or standard input if there are none. */
export function openSource(args: readonly string[], registry: Registry): Source {
  const path = fileIn(args, registry);
  if (path === undefined)
    return { name: "the argument", chunks: [args.map((arg) => asWritten(arg, registry)).join(" ")] };
  if (path === "-" && stdin.isTTY)
    note(`Type ${2 * registry.rules.teamSize} animals, then press Enter and Ctrl-D. \`war list\` shows them.`);
  return { name: sourceName(path), chunks: readChunks(path) };
}

function fileIn(args: readonly string[], registry: Registry): string | undefined {
  const [only = "-", ...others] = args;
  if (others.length > 0) return undefined;
  if (existsSync(only)) return only;
  if (startsAsJson(only) || / vs /i.test(only)) return undefined;
  if (/[/\\]|\.[a-z]+$/i.test(only)) return only;
  return /[\s,;]|^\d+$/.test(only) || isSlot(only, registry) ? undefined : only;
}

/**
 * Reads the one battle that a source holds.
 *
 * @param seed - Wins over a setup's own. For a saved game, it decides the dice from where the game had got to.
 * @param columns - Where a table has its animals.
 */
export async function readGivenBattle(
  source: Source,
  registry: Registry,
  seed?: number,
  columns?: readonly string[],
): Promise<GivenBattle> {
  const { head, chunks } = await peek(source.chunks);
  const isJson = startsAsJson(head);
  const text = await collectText(chunks, source.name, () => (isJson ? MAX_STORED_MEGABYTES : MAX_LINEUP_MEGABYTES));
  if (!isJson) {
    const teams = await readLineup(text, registry, columns);
    return { form: "line-up", game: new Game({ registry, teams, seed: seed ?? 0 }) };
  }

  const json = (await parseJson(text, source.name)) as Record<string, unknown>;
  if (json.format === "war-replay") return { form: "replay", replay: readReplay(json) };
  // Only a setup is typed by hand, and small enough to look through for a repeated key.
  if (json.format !== "war-game") await parseTypedJson(text, source.name);
  return inFile(source.name, () => {
    if (json.format !== "war-game") return { form: "setup", game: readSetup(json, registry, seed) };
    const game = Game.fromJSON(json, registry);
    if (json.version === 1)
      note(
        "This battle was saved in format 1, so the numbers of animals that are yet to be summoned cannot be checked.",
      );
    return { form: "saved game", game: seed === undefined || game.result ? game : game.fork({ seed }) };
  });
}

function readSetup(json: Record<string, unknown>, registry: Registry, seed: number | undefined): Game {
  if (!("teams" in json)) {
    const kinds = 'a replay, a saved battle, or a setup such as { "teams": [[…], […]] }';
    const advice = "animals" in json && !("turns" in json) ? " A patch goes after --patch." : "";
    throw new WarError("invalid-file", `This is not ${kinds}.${advice}`);
  }
  // `$schema` is for editors. A game would refuse a stray key too, but would offer `registry`, which no file can give.
  const setup = Object.fromEntries(Object.entries(json).filter(([key]) => key !== "$schema"));
  const stray = Object.keys(setup).find((key) => !SETUP_KEYS.includes(key));
  if (stray !== undefined) {
    const choices = `Choose from ${SETUP_KEYS.join(", ")}.`;
    throw new WarError("invalid-file", `A setup has no "${printable(stray.slice(0, 60))}". ${choices}`);
  }
  const teams = Array.isArray(json.teams)
    ? json.teams.map((team: unknown) => withTypedSlots(team, registry))
    : json.teams;
  return new Game({ ...setup, teams, registry, ...(seed !== undefined && { seed }) } as unknown as GameOptions);
}

/** JSON under a comment or a Markdown fence counts, so that it is refused as JSON and not as an unknown animal. */
function startsAsJson(text: string): boolean {
  return /^\s*(?:(?:\/[/*]|```)[^\n]*\n\s*)*\{/.test(text);
}
