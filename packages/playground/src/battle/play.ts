import { recordBattle, type Registry, type Replay, type Reseed } from "@war/core";
import { watchChance } from "@war/lab";
import { gameOf } from "../app/game-of.ts";
import type { Setup } from "../app/link.ts";
import { problemsOf, shortfallOf } from "../app/teams.ts";
import { messageOf } from "../page.tsx";

/** A battle that was played. */
export interface Played {
  readonly replay: Replay;
  readonly hasDice: boolean;
  /** The setup's rolls that came before the battle's end. */
  readonly rolls: readonly Reseed[];
  readonly warnings: readonly string[];
}

const UNREPEATABLE =
  "A plugin used Math.random or the date in this battle, so its link will not repeat it. Use this.random instead.";

/** What keeps either team from playing. */
export function problemsIn(registry: Registry, { teams }: Setup): string[] {
  return teams.flatMap((team, side) => problemsOf(registry, team).map((problem) => `Player ${side + 1}: ${problem}`));
}

/** The battle, or why there is none. */
export function play(registry: Registry, setup: Setup): Played | string {
  const problems = problemsIn(registry, setup);
  if (problems.length > 0) return problems.join(" ");
  const warnings = new Set(
    setup.teams.flatMap((team, side) =>
      shortfallOf(registry, team) ? `Player ${side + 1} ${shortfallOf(registry, team) ?? ""}.` : [],
    ),
  );
  const unwatch = watchChance(() => warnings.add(UNREPEATABLE));
  try {
    const game = gameOf(registry, setup);
    const replay = recordBattle(game);
    const { turns } = replay.result;
    const rolls = setup.rolls.filter(({ turn }) => turn < turns);
    const late = setup.rolls[rolls.length];
    if (late) warnings.add(`The roll after turn ${late.turn} is not used, since this battle ends with turn ${turns}.`);
    return { replay, rolls, hasDice: game.usedRandomness || rolls.length > 0, warnings: [...warnings] };
  } catch (error) {
    return messageOf(error);
  } finally {
    unwatch();
  }
}
