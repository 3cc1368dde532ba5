import { isList, isRecord, refuseMisspeltOptions, whole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { rulesetOf, type Registry } from "../../registry.ts";
import type { Team } from "../plugin-api/team.ts";
import type { BattleEvent, BattleResult } from "../record/events.ts";
import { Match, type Plan } from "./match.ts";
import { readTeam, type Slot, type WoundedSlot } from "./setup.ts";

/** What a {@link Game} is made from. The same options always give the same battle. */
export interface GameOptions {
  /** Where IDs and names are looked up, and where the special moves come from. */
  readonly registry: Registry;
  /** Two teams of five slots each. The first has turn 1. */
  readonly teams: readonly (readonly Slot[])[];
  /** Decides every animal's `random`. The default is 0. */
  readonly seed?: number;
  /** The battle is a draw once this turn is over. The default is 1,000. */
  readonly maxTurns?: number;
  /** The battle is a draw after this many turns in a row that change no HP. The default is 10. */
  readonly stalemateTurns?: number;
}

/** A game's options as plain data, with animals by name. `new Game({ registry, ...setup })` repeats the battle, or refuses to. */
export interface Setup extends Required<Omit<GameOptions, "registry">> {
  /** The two teams. */
  readonly teams: readonly (readonly (string | WoundedSlot<string> | null)[])[];
  /** Set in the replay of a battle that was changed from outside. Such a setup is refused, since it would not repeat. */
  readonly edited?: boolean;
}

const OPTIONS = ["registry", "teams", "seed", "maxTurns", "stalemateTurns"];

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
   * @throws {@link WarError} `invalid-lineup` or `unknown-animal` for a team that is not legal, and `invalid-argument`
   * for any other option that is wrong or misspelt.
   */
  constructor(options: GameOptions) {
    this.#match = new Match(readOptions(options));
  }

  /** Team 1 and team 2, as they stand. */
  get teams(): readonly [Team, Team] {
    return [this.#match.battle.first, this.#match.battle.second];
  }

  /** The number of the turn being played or last played: 0 before the first. */
  get turn(): number {
    return this.#match.turn;
  }

  /** How the battle ended, once it has. */
  get result(): BattleResult | undefined {
    return this.#match.result;
  }

  /** Whether any animal has used `random`. If none has by the end, every seed gives this battle. */
  get usedRandomness(): boolean {
    return this.#match.battle.usedRandomness;
  }

  /** What this game was made from. */
  get setup(): Setup {
    return this.#match.setup;
  }

  /**
   * Calls `listener` with each event as it happens. If it throws, the turn is still played out, and then
   * {@link playTurn} throws the same.
   *
   * @returns A function that unsubscribes.
   */
  on(listener: (event: BattleEvent) => void): () => void {
    return this.#match.on(listener);
  }

  /**
   * Plays one turn. An exception from plugin code is wrapped in a {@link WarError}, and ends the game.
   *
   * @returns The result, if this turn ended the battle.
   */
  playTurn(): BattleResult | undefined {
    return this.#match.playTurn();
  }

  /** Plays the turns that are left, if any. */
  run(): BattleResult {
    let result = this.#match.result;
    while (!result) result = this.playTurn();
    return result;
  }
}

function readOptions(options: GameOptions): Plan {
  if (!isRecord(options))
    throw new WarError("invalid-argument", "A game needs options: new Game({ registry, teams }).");
  refuseMisspeltOptions("A game", options, OPTIONS);
  const { registry, teams, seed = 0, maxTurns = 1000, stalemateTurns = 10 } = options;
  const ruleset = rulesetOf(registry);
  if (options.edited === true)
    throw new WarError("invalid-argument", "This battle cannot be repeated, since it was changed from outside.");
  if (!isList(teams) || teams.length !== 2) throw new WarError("invalid-lineup", "A game needs a list of two teams.");
  return {
    ruleset,
    starters: [readTeam(ruleset, teams[0], 1), readTeam(ruleset, teams[1], 2)],
    seed: whole("invalid-argument", "seed", seed),
    maxTurns: whole("invalid-argument", "maxTurns", maxTurns, 1),
    stalemateTurns: whole("invalid-argument", "stalemateTurns", stalemateTurns, 1),
  };
}
