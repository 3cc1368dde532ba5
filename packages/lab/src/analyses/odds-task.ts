// One matchup, played on many seeds.
import { Game, type BattleResult, type GameOptions, type Registry, type SavedGame } from "@war/core";
import { STRETCH_MS } from "../job/runner.ts";
import type { Ended } from "../engines/engine.ts";
import { lineupOf, type Teams } from "../engines/light/admission.ts";
import { LightPlayer } from "../engines/light/light-player.ts";
import type { Simulator } from "../engines/simulator.ts";

/** Two teams, or a battle in progress. */
export type Matchup = Omit<GameOptions, "registry" | "seed"> | SavedGame | Game;

/** What makes the matchup's battle with a seed. */
export function starterOf(matchup: Matchup, registry: Registry): (seed: number) => Game {
  if (!(matchup instanceof Game) && "teams" in matchup) return (seed) => new Game({ ...matchup, registry, seed });
  const game = matchup instanceof Game ? matchup : Game.fromJSON(matchup, registry);
  return (seed) => game.fork({ seed });
}

interface Seeds {
  readonly matchup: Matchup;
  /** The matchup again, if the light board may play it. */
  readonly teams: Teams | undefined;
  /** Who stands where, as indices into the scope's names, for the message about a battle that does not end. */
  readonly lineup: Uint16Array;
  readonly from: number;
  readonly to: number;
  /** Only in the calling thread. It is given the seed that was begun last. */
  readonly guarded?: <Result>(play: () => Result, seed: () => number) => Result;
}

/** The winner, where 0 is a draw, and the animals and the HP that it keeps. */
export type Ending = readonly [winner: number, animals: number, hp: number];

export function endingOf({ winner }: BattleResult, { teams }: Ended): Ending {
  const survivors = teams[(winner ?? 0) - 1]?.living() ?? [];
  return [winner ?? 0, survivors.length, survivors.reduce((all, { hp }) => all + hp, 0)];
}

export function oddsTask(
  { registry, task, fast }: Simulator,
  { matchup, teams, lineup, from, to, guarded = (play) => play() }: Seeds,
): { battles: number; endings: Ending[] } {
  const start = starterOf(matchup, registry);
  const light = teams && fast instanceof LightPlayer && { board: fast.board, cards: lineupOf(teams, fast.cards) };
  const play = (seed: number): Ending => {
    const result = light && light.board.play(light.cards, seed);
    if (result) return endingOf(result, light.board);
    const game = start(seed);
    return endingOf(game.run(), game);
  };
  const endings: Ending[] = [];
  const seed = (): number => from + endings.length;
  const playStretch = (): void => {
    for (const end = performance.now() + STRETCH_MS; seed() < to && performance.now() < end;) {
      task.witness?.(lineup, seed());
      endings.push(play(seed()));
    }
  };
  while (seed() < to) guarded(playStretch, seed);
  task.witness?.(undefined, 0);
  return { battles: endings.length, endings };
}
