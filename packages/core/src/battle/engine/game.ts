import { checkOptions } from "../../checks.ts";
import type { Registry } from "../../registry.ts";
import type { Team } from "../plugin-api/team.ts";
import type { BattleEvent, BattleResult } from "../record/events.ts";
import { loadMatch, saveMatch, type SavedGame } from "../record/saved-game.ts";
import { snapshotOf, type Snapshot } from "../record/snapshot.ts";
import { forkMatch } from "./fork.ts";
import { Match } from "./match.ts";
import { readPlan, writeSetup, type GameOptions, type Setup } from "./setup/plan.ts";

/** What {@link Game.fork} takes. */
export interface ForkOptions {
  /** Decides the random numbers from here on. Without it, the fork draws the same ones as the original would. */
  readonly seed?: number | undefined;
}

export let matchOf: (game: Game) => Match;

/**
 * One battle of Animal War.
 *
 * @example
 * ```ts
 * import { Game, Registry } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals);
 * const teams = [["Dog", "Hawk", "Bat", "Dog", "Shark"], [1, 4, 5, 1, 2]];
 * console.log(new Game({ registry, teams }).run()); // { winner: 2, reason: 'elimination', turns: 10 }
 * ```
 */
export class Game {
  readonly #match: Match;

  static {
    matchOf = (game) => game.#match;
  }

  /**
   * Checks the teams and makes their animals.
   *
   * @throws {@link WarError} `invalid-lineup` or `unknown-animal` for a team that is not legal; `invalid-species` for a
   * malformed class; `invalid-argument` for any other option that is wrong or unknown; and `plugin-error` if an
   * animal's constructor throws.
   */
  constructor(options: GameOptions) {
    this.#match = options instanceof Match ? options : new Match(readPlan(options));
  }

  /**
   * Loads what {@link toJSON} gave, by playing it again.
   *
   * @throws {@link WarError} `invalid-file` if it is damaged, or the plugins or patches make it come out differently;
   * `unknown-animal` if the registry lacks one of its animals; `invalid-argument` if the game had been changed from
   * outside; and `unsupported-version` for a later release's format.
   */
  static fromJSON(json: unknown, registry: Registry): Game {
    return gameOf(loadMatch(json, registry));
  }

  /** Team 1 and team 2, as they stand. */
  get teams(): readonly [Team, Team] {
    return [this.#match.battle.first, this.#match.battle.second];
  }

  /** The number of the turn being played or last played: 0 before the first. */
  get turn(): number {
    return this.#match.battle.turn;
  }

  /** How the battle ended, once it has. */
  get result(): BattleResult | undefined {
    return this.#match.result;
  }

  /**
   * Whether any animal has used `random`. A fork with a seed counts only from the fork. If none has by the end, every
   * seed gives this same battle.
   */
  get usedRandomness(): boolean {
    return this.#match.battle.dice.wereUsed;
  }

  /** What this game was made from. */
  get setup(): Setup {
    return writeSetup(this.#match.plan);
  }

  /**
   * Calls `listener` with each event as it happens. If it throws, the turn is still played out, and then
   * {@link playTurn} throws the same error.
   *
   * @returns A function that unsubscribes.
   * @throws {@link WarError} `invalid-argument` if `listener` is not a function.
   */
  on(listener: (event: BattleEvent) => void): () => void {
    return this.#match.on(listener);
  }

  /**
   * Plays one turn. An exception from a plugin's code is wrapped in a {@link WarError} and ends the game: every later
   * turn throws it again.
   *
   * @returns The result, if this turn ended the battle.
   * @throws {@link WarError} `game-over` if the battle has ended, and `invalid-move` during another turn. If a plugin's
   * code fails, the code is `invalid-amount`, `runaway-chain`, `async-override` or `duplicate-core` where one of those
   * fits, and otherwise `plugin-error`.
   */
  playTurn(): BattleResult | undefined {
    return this.#match.playTurn();
  }

  /**
   * Plays the turns that are left, if any, and returns the result.
   *
   * @throws {@link WarError} `plugin-error` or another code of {@link playTurn}, if a plugin's code fails.
   */
  run(): BattleResult {
    let result = this.#match.result;
    while (!result) result = this.playTurn();
    return result;
  }

  /** The board as plain data. It runs no plugin code and draws no random number, so it is safe at any moment. */
  snapshot(): Snapshot {
    return snapshotOf(this.#match);
  }

  /**
   * An independent game at the same point, with no listeners. It is made by playing the turns so far again.
   *
   * @throws {@link WarError} `invalid-move` during a turn; `invalid-argument` for a wrong seed, or a battle that was
   * changed from outside; and `plugin-error` if the battle does not repeat, as when a plugin uses `Math.random`.
   *
   * @example
   * ```ts
   * import { Game, Registry } from "@war/core";
   * import { animals } from "@war/animals";
   *
   * const game = new Game({ registry: new Registry().use(animals), teams: [[0, 2, 3, 0, 5], [1, 4, 5, 1, 2]] });
   * game.playTurn();
   * console.log(game.fork().run().turns, game.turn); // 10 1
   * ```
   */
  fork(options: ForkOptions = {}): Game {
    checkOptions("fork", options, ["seed"]);
    return gameOf(forkMatch(this.#match, options.seed));
  }

  /**
   * The game as plain JSON, for {@link Game.fromJSON}.
   *
   * @throws {@link WarError} `invalid-move` during a turn.
   */
  toJSON(): SavedGame {
    return saveMatch(this.#match);
  }
}

/** The constructor takes a match in place of options, which its public type does not show. */
function gameOf(match: Match): Game {
  return new Game(match as unknown as GameOptions);
}
