import { Random, type AnimalClass, type Game } from "@war/core";
import { watchChance } from "../class-player.ts";
import { ownCode } from "../kernel/own-code.ts";
import { checkBetween, checkWhole, type Answer, type LabOptions } from "../options.ts";
import { proportion, Z_95, type Interval } from "../statistics.ts";

/** What {@link Lab.odds} takes. */
export interface OddsOptions extends Pick<LabOptions, "seed" | "signal" | "onProgress"> {
  /** The half-width that each 95% interval must reach. The default is 0.01. */
  readonly precision?: number | undefined;
  /** The `maxTurns` of each game. It applies only when two teams are given. */
  readonly maxTurns?: number | undefined;
  /** The `stalemateTurns` of each game. It applies only when two teams are given. */
  readonly stalemateTurns?: number | undefined;
  /** Stands between the calling thread and a plugin that loops. `timeLimit` in `@war/lab/node` makes one. */
  readonly guard?: Guard | undefined;
}

/** The chance of one outcome. In an exact answer, both ends of the interval equal it. */
export interface Chance extends Interval {
  /** From 0 to 1. */
  readonly probability: number;
  /**
   * A seed that gives this outcome: a new game's for two teams, and `fork`'s for a game. `null` if none was seen, or the
   * battles do not repeat.
   */
  readonly seed: number | null;
}

/** How one matchup ends. */
export interface OddsAnswer extends Answer {
  /** Player 1 wins. */
  readonly first: Chance;
  /** Player 2 wins. */
  readonly second: Chance;
  /** The battle is a draw. */
  readonly draw: Chance;
}

/**
 * Runs `play`, which takes about 40 ms or one battle, and gives its result. It may break `play` off and throw, or call it
 * again. `battle` describes the one that was begun last.
 */
export type Guard = <Result>(play: () => Result, battle: () => string) => Result;

/** The intervals are looked at after each batch, so that the answer does not depend on the clock. */
const BATCH = 200;
/** A battle that rolls no dice is played this many more times, in case a plugin has dice of its own. */
const REPEATS = 8;
/** How long it plays before it reports its progress and lets the event loop turn. */
export const STRETCH_MS = 40;

/**
 * Plays in the calling thread, since a game may hold classes that no other thread has, and since threads would take
 * longer to start than ten thousand battles do.
 *
 * @param start - Makes the battle with a seed.
 */
export async function odds(start: (seed: number) => Game, options: OddsOptions): Promise<OddsAnswer> {
  const { signal, onProgress, guard = (play) => play() } = options;
  const precision = checkBetween("precision", options.precision ?? 0.01, 0, 0.5);
  const firstSeed = new Random(checkWhole("seed", options.seed ?? 0, 0)).int(2 ** 30);
  signal?.throwIfAborted();
  let [lineup, lastSeed] = ["", firstSeed];
  const guarded = <Result>(play: () => Result): Result => guard(play, () => `${lineup}, with seed ${lastSeed}`);
  const play = (seed: number): Game => {
    lastSeed = seed;
    const game = start(seed);
    lineup ||= lineupOf(game);
    game.run();
    return game;
  };
  const { game, repeats } = inspect(() => guarded(() => play(firstSeed)));
  const exact = repeats && !game.usedRandomness;

  // By winner: 0 is a draw.
  const outcomes = [0, 1, 2].map(() => ({ hits: 0, seed: null as number | null }));
  let battles = 0;
  const note = (winner: number | null): void => {
    const outcome = outcomes[winner ?? 0] as (typeof outcomes)[number];
    outcome.hits++;
    if (repeats) outcome.seed ??= firstSeed + battles;
    battles++;
  };
  const widest = (): number =>
    Math.max(...outcomes.map(({ hits }) => proportion(hits, battles)).map(({ low, high }) => high - low));
  note(game.run().winner);
  const most = Math.ceil((Z_95 / precision) ** 2 / 4);
  for (let goal = battles + BATCH, rested = performance.now(); !exact && !signal?.aborted;) {
    guarded(() => {
      const winners: (number | null)[] = [];
      do winners.push(play(firstSeed + battles + winners.length).run().winner);
      while (battles + winners.length < goal && performance.now() - rested < STRETCH_MS);
      return winners;
    }).forEach(note);
    const needed = Math.min(most, Math.ceil(battles * (widest() / 2 / precision) ** 2));
    onProgress?.({ done: battles, total: Math.max(goal, needed) });
    if (battles === goal && widest() <= 2 * precision) break;
    if (battles === goal) goal += BATCH;
    if (performance.now() - rested < STRETCH_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  }

  const [draw, first, second] = outcomes.map(({ hits, seed }) => ({
    probability: hits / battles,
    ...(exact ? { low: hits, high: hits } : proportion(hits, battles)),
    seed,
  })) as [Chance, Chance, Chance];
  const notes = { ...(!repeats && { unrepeatable: suspectsIn(game) }), ...(signal?.aborted && { stopped: true }) };
  return { exact, ...notes, teams: 2, battles, slowPath: [], first, second, draw };
}

/** Plays one battle, and finds out whether its seed decides it. */
function inspect(play: () => Game): { game: Game; repeats: boolean } {
  let chanceReads = 0;
  const unwatch = watchChance(() => chanceReads++);
  try {
    const games = Array.from({ length: 1 + REPEATS }, play);
    const endings = games.map((game) => JSON.stringify([game.run(), game.snapshot()]));
    return { game: games[0] as Game, repeats: chanceReads === 0 && new Set(endings).size === 1 };
  } finally {
    unwatch();
  }
}

function lineupOf({ teams }: Game): string {
  const names = (team: Game["teams"][number]): string[] =>
    Array.from({ length: team.size }, (_, position) => team.at(position)?.name ?? "empty");
  return teams.map((team) => names(team).join(", ")).join(" vs ");
}

function suspectsIn({ teams }: Game): string[] {
  const animals = teams
    .flatMap((team) => Array.from({ length: team.size }, (_, position) => team.at(position) ?? []))
    .flat();
  const withCode = animals.filter(({ constructor }) => ownCode(constructor as AnimalClass) !== undefined);
  return [...new Set((withCode.length > 0 ? withCode : animals).map(({ name }) => name))].sort();
}
