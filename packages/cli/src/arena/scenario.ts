import { Arena, WarError, type Registry } from "@war/core";
import { collectText, MAX_STORED_MEGABYTES, readChunks, sourceName } from "../io/input.ts";
import { parseJson } from "../io/json.ts";

const MAX_TYPED_MEGABYTES = 10;

/** Camelot, which a newcomer is given, wins this with sensible moves. */
const CAMELOT_AND_AVALON = {
  players: [
    { type: "Magicsword", name: "Arthur", army: "Camelot", x: 0, y: 0 },
    { type: "Knight", name: "Mordred", army: "Avalon", x: 6, y: 4 },
    { type: "Wizard", name: "Merlin", army: "Camelot", x: 0, y: 3 },
    { type: "Magicmaster", name: "Morgana", army: "Avalon", x: 6, y: 1 },
    { type: "Swordsman", name: "Lancelot", army: "Camelot", x: 2, y: 1 },
    { type: "Cavalry", name: "Accolon", army: "Avalon", x: 4, y: 3 },
  ],
};

/** The scenario or saved game at `path`, or Camelot against Avalon if there is none. */
export async function loadScenario(
  path: string | undefined,
  registry: Registry,
  seed: number | undefined,
): Promise<Arena> {
  const name = sourceName(path ?? "");
  const json = path === undefined ? CAMELOT_AND_AVALON : await parseJson(await readScenarioText(path), name);
  try {
    const arena = Arena.fromJSON(json, registry);
    if (arena.players.length === 0) throw new WarError("invalid-file", '"players" is empty, so nobody can move.');
    return seed === undefined ? arena : Arena.fromJSON({ ...arena.toJSON(), seed }, registry);
  } catch (error) {
    throw error instanceof WarError ? new WarError(error.code, `${name}: ${error.message}`) : error;
  }
}

/** A saved game, which starts by naming its format, may be as large as it was written. */
async function readScenarioText(path: string): Promise<string> {
  let start = "";
  async function* watched(): AsyncGenerator<string> {
    for await (const chunk of readChunks(path, { strict: true })) {
      if (start.length < 100) start += chunk;
      yield chunk;
    }
  }
  return collectText(watched(), path, () =>
    /^\s*\{\s*"format"/.test(start) ? MAX_STORED_MEGABYTES : MAX_TYPED_MEGABYTES,
  );
}
