import { catchUp } from "../engine/fork.ts";
import { matchOf, type Game } from "../engine/game.ts";
import type { Fighter } from "../engine/board/fighter.ts";
import { Match } from "../engine/match.ts";
import type { Entrant } from "../engine/setup/ruleset.ts";
import type { TeamNumber } from "../plugin-api/team.ts";
import type { BattleEvent, BattleResult, SpeciesSummary } from "./events.ts";
import { FORMAT, VERSION, type Board, type Replay, type ReplayAnimal, type ReplayTurn } from "./replay.ts";
import { RULES_VERSION } from "./rules-version.ts";

/**
 * Plays a game to its end, and records it from turn 1. Turns that were played already, as in a fork or a loaded game,
 * are played again for the record.
 *
 * @throws {@link WarError} `plugin-error` or another code of {@link Game.playTurn} if a plugin's code fails. A game
 * that has begun is also refused where {@link Game.fork} would refuse it.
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
  const original = matchOf(game);
  if (game.turn === 0) return record(original, () => game.run());
  const copy = new Match(original.plan);
  return record(copy, () => {
    catchUp(copy, original);
    const result = game.run();
    catchUp(copy, original);
    return result;
  });
}

/** @param play - Plays `match` from its first turn to its end. */
function record(match: Match, play: () => BattleResult): Replay {
  const { first, second, ruleset } = match.battle;
  const standing = (): (Fighter | undefined)[] => [...first.fighters, ...second.fighters];
  const species: SpeciesSummary[] = [];
  const animals: ReplayAnimal[] = [];
  const turns: ReplayTurn[] = [];
  const enter = (instance: number, team: TeamNumber, summary: SpeciesSummary): void => {
    const index = species.findIndex((other) => JSON.stringify(other) === JSON.stringify(summary));
    animals.push({ instance, species: index < 0 ? species.push(summary) - 1 : index, team });
  };

  // What constructors did is told in turn 1. But changes from outside have no events, so they must be in the start.
  const opening = match.wasEdited ? standing() : [...match.plan.starters[0], ...match.plan.starters[1]].map(asStarted);
  opening.forEach((animal, place) => {
    if (animal) enter(animal.instance, place < opening.length / 2 ? 1 : 2, animal.breed.summary(animal));
  });
  const start = boardOf(opening);

  let events: BattleEvent[] = [];
  match.record((event) => {
    if (event.type === "summon") enter(event.target, event.team, event.species);
    if (event.type === "turn-end") {
      turns.push({ turn: event.turn, team: event.team, events, ...boardOf(standing()) });
      events = [];
    } else if (event.type !== "turn-start" && event.type !== "end") events.push(event);
  });
  const result = { ...play() };
  const made = {
    rulesVersion: RULES_VERSION,
    plugins: ruleset.plugins.map(({ name }) => name),
    ...(first.isLine && { closeRanks: true }),
  };
  return {
    format: FORMAT,
    version: VERSION,
    ...made,
    setup: match.recordedSetup,
    species,
    animals,
    start,
    turns,
    result,
  };
}

type Standing = Pick<Fighter, "instance" | "name" | "breed" | "hp" | "maxHp" | "damage"> | undefined;

function asStarted(starter: Entrant | undefined, instance: number): Standing {
  return starter && { ...starter, instance };
}

function boardOf(animals: readonly Standing[]): Board {
  return { occupants: animals.map((animal) => animal?.instance ?? null), hp: animals.map((animal) => animal?.hp ?? 0) };
}
