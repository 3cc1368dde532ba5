import { checkVersion, isList, isRecord, isWhole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { fighterOf } from "../engine/link.ts";
import type { BattleEvent, BattleResult, SpeciesSummary } from "./events.ts";
import type { Game, Setup } from "../engine/game.ts";
import { TEAM_SIZE, type TeamNumber } from "../plugin-api/team.ts";

const FORMAT = "war-replay";
const VERSION = 1;

/** The ten positions at one moment: team 1's, then team 2's. */
export interface Board {
  /** The instance number of the animal in each position, or `null` if it is empty. */
  readonly occupants: readonly (number | null)[];
  /** The HP in each position. 0 is dead or empty. */
  readonly hp: readonly number[];
}

/** One turn of a {@link Replay}, with the board it left. */
export interface ReplayTurn extends Board {
  /** Its number, from 1. */
  readonly turn: number;
  /** Whose turn it was. */
  readonly team: TeamNumber;
  /** What happened, without the `turn-start`, `turn-end` and `end` events. */
  readonly events: readonly BattleEvent[];
}

/** An animal that took part in a {@link Replay}. */
export interface ReplayAnimal {
  /** The number that stands for it in events and boards. */
  readonly instance: number;
  /** Its index in the replay's `species`. */
  readonly species: number;
  /** Its team. */
  readonly team: TeamNumber;
}

/** A whole battle as plain JSON, which can be shown without a registry. Ignore fields and events you do not know. */
export interface Replay {
  /** Tells a replay from other JSON. */
  readonly format: "war-replay";
  /** The format's version. Every later release reads it. */
  readonly version: number;
  /** What repeats the battle, given the same plugins. */
  readonly setup: Setup;
  /** Each species that took part. */
  readonly species: readonly SpeciesSummary[];
  /** Each animal that took part, the summoned included. */
  readonly animals: readonly ReplayAnimal[];
  /** The board before turn 1. */
  readonly start: Board;
  /** Every turn. */
  readonly turns: readonly ReplayTurn[];
  /** How it ended. */
  readonly result: BattleResult;
}

/**
 * Plays a new game to its end and records it.
 *
 * @example
 * ```ts
 * import { Game, Registry, formatTranscript, recordBattle } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals);
 * const replay = recordBattle(new Game({ registry, teams: [[0, 2, 3, 0, 5], [1, 4, 5, 1, 2]] }));
 * console.log(formatTranscript(replay));
 * ```
 */
export function recordBattle(game: Game): Replay {
  if (game.turn > 0)
    throw new WarError("invalid-argument", "recordBattle needs a game in which no turn has been played.");
  const species: SpeciesSummary[] = [];
  const animals: ReplayAnimal[] = [];
  const turns: ReplayTurn[] = [];
  const enter = (instance: number, team: TeamNumber, summary: SpeciesSummary): void => {
    const index = species.findIndex(({ name, maxHp }) => name === summary.name && maxHp === summary.maxHp);
    animals.push({ instance, species: index < 0 ? species.push(summary) - 1 : index, team });
  };
  for (const animal of game.teams.flatMap((team) => team.living())) {
    const { emoji } = fighterOf(animal).breed.species;
    enter(animal.instance, animal.allies.number, { name: animal.name, maxHp: animal.maxHp, ...(emoji && { emoji }) });
  }

  const start = boardOf(game);
  let events: BattleEvent[] = [];
  game.on((event) => {
    if (event.type === "summon") enter(event.target, event.team, event.species);
    if (event.type === "turn-start") events = [];
    else if (event.type === "turn-end") turns.push({ turn: event.turn, team: event.team, events, ...boardOf(game) });
    else if (event.type !== "end") events.push(event);
  });
  const result = game.run();
  return { format: FORMAT, version: VERSION, setup: game.setup, species, animals, start, turns, result };
}

function boardOf(game: Game): Board {
  const animals = game.teams.flatMap((team) => Array.from({ length: TEAM_SIZE }, (_, position) => team.at(position)));
  return { occupants: animals.map((animal) => animal?.instance ?? null), hp: animals.map((animal) => animal?.hp ?? 0) };
}

/** Checks that parsed JSON is a whole replay of a version this release can read, and returns it. */
export function readReplay(json: unknown): Replay {
  if (!isRecord(json) || json.format !== FORMAT) {
    throw new WarError("invalid-file", `This is not a replay: it lacks "format": "${FORMAT}".`);
  }
  checkVersion("replay", json.version, VERSION);
  const { setup, species, animals, start, turns, result } = json;
  const need = (part: string, isSound: boolean): void => {
    if (!isSound) throw new WarError("invalid-file", `This replay is damaged: its "${part}" is missing or malformed.`);
  };
  need("setup", isRecord(setup));
  need(
    "species",
    all(species, (each) => typeof each.name === "string" && isWhole(each.maxHp, 1)),
  );
  need(
    "animals",
    all(animals, (each) => isWhole(each.instance) && isWhole(each.species, 0, (species as []).length - 1)),
  );

  const known = new Set<unknown>([null, ...(animals as ReplayAnimal[]).map(({ instance }) => instance)]);
  const isRow = (row: unknown, test: (cell: unknown) => boolean): boolean =>
    isList(row) && row.length === 2 * TEAM_SIZE && row.every(test);
  const isBoard = (board: Record<string, unknown>): boolean =>
    isRow(board.occupants, (cell) => known.has(cell)) && isRow(board.hp, (cell) => isWhole(cell));
  const isTurn = (turn: Record<string, unknown>): boolean =>
    isBoard(turn) && isWhole(turn.turn, 1) && isWhole(turn.team, 1, 2) && all(turn.events, (event) => "type" in event);
  need("start", all([start], isBoard));
  need("turns", all(turns, isTurn));
  need(
    "result",
    all([result], ({ winner }) => winner === null || isWhole(winner, 1, 2)),
  );
  return json as unknown as Replay;
}

function all(list: unknown, test: (item: Record<string, unknown>) => boolean): boolean {
  return isList(list) && list.every((item) => isRecord(item) && test(item));
}

/** The name of each animal of a replay, by instance number. */
export function namesIn({ animals, species }: Replay): Map<number | null, string> {
  return new Map(animals.map((animal) => [animal.instance, species[animal.species]?.name ?? ""]));
}
