import { checkKeys, checkVersion, isList, isRecord, whole } from "../checks.ts";
import { WarError, within } from "../errors.ts";
import type { Registry } from "../registry.ts";
import { show } from "../text.ts";
import { MAX_MEMBERS } from "./fellowship.ts";
import type { Cell } from "./grid.ts";
import { kindOf, MAX_VITAL, type Player } from "./player.ts";
import { band, restore, snapshot } from "./snapshot.ts";

export const FORMAT = "war-arena";
export const VERSION = 1;

/** A standalone player or a member, in a {@link SavedArena}. */
export interface SavedPlayer {
  /** The name of its type. A scenario may also give the ID. */
  readonly type: string;
  /** Its name. */
  readonly name: string;
  /** Its army. */
  readonly army: string;
  /** From 1 to 10,000. A scenario may leave it out. */
  readonly moral: number;
  /** From 1 to 10,000. A scenario may leave it out. */
  readonly health: number;
  /** What its `saveState` returned. */
  readonly state?: unknown;
}

/** A Fellowship in a {@link SavedArena}. */
export interface SavedFellowship {
  /** Its army. */
  readonly army: string;
  /** Two to five, in order. */
  readonly members: readonly SavedPlayer[];
}

/** A whole game as JSON. A scenario is the same with everything but `players` left out. */
export interface SavedArena {
  /** Tells it from other JSON. */
  readonly format: "war-arena";
  /** The format's version. Every later release reads it. */
  readonly version: number;
  /** How many players it takes. */
  readonly capacity: number;
  /** The seed for controllers. */
  readonly seed: number;
  /** The cycles completed. */
  readonly cycles: number;
  /** The moves made. */
  readonly moves: number;
  /** The index in `players` of whoever moves next. */
  readonly next: number;
  /** Whether it has ever held two armies, and so can be won. */
  readonly contested: boolean;
  /** The army that won, or `null`. */
  readonly winner: string | null;
  /** Everyone, in turn order. */
  readonly players: readonly ((SavedPlayer | SavedFellowship) & Cell)[];
}

type Header = Omit<SavedArena, "format" | "version" | "players"> & { readonly players: readonly unknown[] };

const CODE = "invalid-file";
const HEADER_KEYS = [
  "format",
  "version",
  "capacity",
  "seed",
  "cycles",
  "moves",
  "next",
  "contested",
  "winner",
  "players",
];
const PLAYER_KEYS = ["type", "name", "army", "moral", "health", "state"];
/** Who plays which army is no part of the game. The playground keeps it under this key. */
const SIDES = "sides";
const NOTES = ["$schema", "comment", "description", "title"];

/** A registry may hold a class under another name than its own, and a save must use that one. */
const loadedAs = new WeakMap<Player, string>();

export function savePlayer(player: Player): SavedPlayer | SavedFellowship {
  return player.isFellowship()
    ? { army: player.army, members: player.members.map(saveStandalone) }
    : saveStandalone(player);
}

function saveStandalone(player: Player): SavedPlayer {
  const type = loadedAs.get(player) ?? kindOf(player.constructor).name;
  return { type, name: player.name, army: player.army, ...snapshot(player) };
}

export function readHeader(json: unknown, defaultCapacity: number): Header {
  if (!isRecord(json)) throw new WarError(CODE, `A scenario must be an object with "players", but is ${show(json)}.`);
  if ((json.format ?? FORMAT) !== FORMAT)
    throw new WarError(CODE, `This is not an Arena file: its format is ${show(json.format)}.`);
  checkVersion("Arena file", json.version ?? VERSION, VERSION);
  checkKeys(CODE, "The scenario", json, [...HEADER_KEYS, SIDES, ...NOTES]);
  const { players, contested = false, winner = null } = json;
  if (!isList(players))
    throw new WarError(CODE, `"players" ${players === undefined ? "is missing" : "must be a list"}.`);
  if (typeof contested !== "boolean") throw new WarError(CODE, `"contested" must be true or false.`);
  if (winner !== null && typeof winner !== "string") throw new WarError(CODE, `"winner" must be an army or null.`);
  return {
    capacity: whole(CODE, '"capacity"', json.capacity ?? defaultCapacity, 1),
    seed: whole(CODE, '"seed"', json.seed ?? 0),
    cycles: whole(CODE, '"cycles"', json.cycles ?? 0),
    moves: whole(CODE, '"moves"', json.moves ?? 0),
    next: whole(CODE, '"next"', json.next ?? 0, 0, Math.max(0, players.length - 1)),
    contested,
    winner,
    players: json.format !== undefined && json.moves !== undefined ? players : players.map(tidyEntry),
  };
}

/** In a typed scenario, armies that look the same are one army. A saved game is not tidied, since it may hold both. */
function tidyEntry(entry: unknown): unknown {
  const tidied = tidyArmy(entry);
  return isRecord(tidied) && isList(tidied.members) ? { ...tidied, members: tidied.members.map(tidyArmy) } : tidied;
}

function tidyArmy(entry: unknown): unknown {
  if (!isRecord(entry) || typeof entry.army !== "string") return entry;
  const visible = entry.army.normalize("NFC").replace(/[\u200b\u2060\ufeff]/g, "");
  return { ...entry, army: visible.replace(/\p{Zs}+/gu, " ").trim() || entry.army };
}

export function readEntry(entry: unknown, registry: Registry): Cell & { readonly player: Player } {
  const json = asRecord(entry);
  const isFellowship = "members" in json || (typeof json.type === "string" && /^fellowship$/i.test(json.type));
  checkKeys(CODE, "It", json, [...(isFellowship ? ["type", "army", "members"] : PLAYER_KEYS), "x", "y", ...NOTES]);
  const player = isFellowship ? readFellowship(json, registry) : readStandalone(json, registry);
  return { player, x: whole(CODE, '"x"', required(json, "x")), y: whole(CODE, '"y"', required(json, "y")) };
}

function readFellowship(json: Record<string, unknown>, registry: Registry): Player {
  const members = required(json, "members");
  if (!isList(members) || members.length < 2 || members.length > MAX_MEMBERS) {
    throw new WarError(
      CODE,
      `A Fellowship needs 2 to ${MAX_MEMBERS} members, but has ${isList(members) ? members.length : show(members)}.`,
    );
  }
  const army = json.army ?? asRecord(members[0]).army;
  const readMember = (entry: unknown): Player => {
    const member = asRecord(entry);
    checkKeys(CODE, "It", member, [...PLAYER_KEYS, ...NOTES]);
    if (army !== undefined && (member.army ?? army) !== army) {
      throw new WarError(CODE, `It is from ${show(member.army)}, but a Fellowship has one army, here ${show(army)}.`);
    }
    return readStandalone({ ...member, army }, registry);
  };
  return band(members.map((member, index) => within(`members[${index}]`, () => readMember(member))));
}

function readStandalone(json: Record<string, unknown>, registry: Registry): Player {
  const type = required(json, "type");
  if (typeof type !== "string" && typeof type !== "number")
    throw new WarError(CODE, `"type" must be a name or an ID, not ${show(type)}.`);
  const { Class, name } = registry.player(type);
  const player = new Class(required(json, "name") as string, required(json, "army") as string);
  loadedAs.set(player, name);
  return restore(player, {
    moral: whole(CODE, '"moral"', json.moral ?? player.moral, 1, MAX_VITAL),
    health: whole(CODE, '"health"', json.health ?? player.health, 1, MAX_VITAL),
    state: json.state,
  });
}

function asRecord(value: unknown): Record<string, unknown> {
  if (isRecord(value)) return value;
  throw new WarError(CODE, `A player must be an object, but is ${show(value)}.`);
}

function required(json: Record<string, unknown>, key: string): unknown {
  if (json[key] === undefined) throw new WarError(CODE, `"${key}" is missing.`);
  return json[key];
}
