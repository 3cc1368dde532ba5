import { refuseOtherCopy } from "../../brand.ts";
import { isList, whole } from "../../checks.ts";
import { Emitter } from "../../emitter.ts";
import { WarError } from "../../errors.ts";
import { Registry } from "../../registry.ts";
import { Battle } from "./battle.ts";
import { blame } from "./blame.ts";
import type { BattleEvent, BattleResult } from "../record/events.ts";
import { Fighter } from "./fighter.ts";
import { readTeam, type Slot, type Starter, type WoundedSlot } from "./setup.ts";
import type { Side } from "./side.ts";
import { spawn } from "./spawn.ts";
import type { SpecialMove } from "../plugin-api/special-move.ts";
import { TEAM_SIZE, type Team } from "../plugin-api/team.ts";
import { playTurn } from "./turn.ts";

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

/** A game's options as plain data, with animals by name. `new Game({ registry, ...setup })` repeats the battle. */
export interface Setup extends Required<Omit<GameOptions, "registry">> {
  /** The two teams. */
  readonly teams: readonly (readonly (string | WoundedSlot<string> | null)[])[];
}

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
  readonly #battle: Battle;
  readonly #starters: readonly (readonly (Starter | undefined)[])[];
  readonly #moves: readonly SpecialMove[];
  readonly #seed: number;
  readonly #maxTurns: number;
  readonly #stalemateTurns: number;
  #emitter: Emitter<BattleEvent> | undefined;
  #turn = 0;
  #idleTurns = 0;
  #isPlaying = false;
  #result: BattleResult | undefined;
  #failure: WarError | undefined;

  /** Checks the teams and makes their animals. */
  constructor({ registry, teams, seed = 0, maxTurns = 1000, stalemateTurns = 10 }: GameOptions) {
    if (!(registry instanceof Registry)) {
      refuseOtherCopy(registry, "This registry");
      throw new WarError("invalid-argument", "A game needs a registry: new Registry().use(animals).");
    }
    if (!isList(teams) || teams.length !== 2) throw new WarError("invalid-lineup", "A game needs a list of two teams.");
    const first = readTeam(registry, teams[0], 1);
    const second = readTeam(registry, teams[1], 2);
    this.#starters = [first, second];
    this.#moves = registry.specialMoves;
    this.#seed = whole("invalid-argument", "seed", seed);
    this.#maxTurns = whole("invalid-argument", "maxTurns", maxTurns, 1);
    this.#stalemateTurns = whole("invalid-argument", "stalemateTurns", stalemateTurns, 1);
    this.#battle = new Battle(registry, seed);
    try {
      field(this.#battle.first, first);
      field(this.#battle.second, second);
    } catch (error) {
      throw blame(error, this.#battle.chain, 0, this.setup);
    }
  }

  /** Team 1 and team 2, as they stand. */
  get teams(): readonly [Team, Team] {
    return [this.#battle.first, this.#battle.second];
  }

  /** The number of the turn being played or last played: 0 before the first. */
  get turn(): number {
    return this.#turn;
  }

  /** How the battle ended, once it has. */
  get result(): BattleResult | undefined {
    return this.#result;
  }

  /** Whether any animal has used `random`. If none has by the end, every seed gives this battle. */
  get usedRandomness(): boolean {
    return this.#battle.usedRandomness;
  }

  /** What this game was made from. */
  get setup(): Setup {
    const slot = (starter: Starter | undefined): Setup["teams"][number][number] =>
      !starter ? null : starter.hp === starter.breed.maxHp ? starter.name : { animal: starter.name, hp: starter.hp };
    const teams = this.#starters.map((team) => team.map(slot));
    return { teams, seed: this.#seed, maxTurns: this.#maxTurns, stalemateTurns: this.#stalemateTurns };
  }

  /**
   * Calls `listener` with each event as it happens. If it throws, the turn is still played out, and then
   * {@link playTurn} throws the same.
   *
   * @returns A function that unsubscribes.
   */
  on(listener: (event: BattleEvent) => void): () => void {
    const emitter = (this.#emitter ??= new Emitter());
    const unsubscribe = emitter.on(listener);
    this.#battle.events = emitter;
    return () => {
      unsubscribe();
      if (emitter.isEmpty) this.#battle.events = undefined;
    };
  }

  /**
   * Plays one turn. An exception from plugin code is wrapped in a {@link WarError}, and ends the game.
   *
   * @returns The result, if this turn ended the battle.
   */
  playTurn(): BattleResult | undefined {
    if (this.#failure) throw this.#failure;
    if (this.#result) throw new WarError("game-over", "This battle is over. Make a new Game to play again.");
    if (this.#isPlaying) throw new WarError("invalid-move", "A turn is being played. Call playTurn() after it.");
    const battle = this.#battle;
    const turn = ++this.#turn;
    const side = turn % 2 === 1 ? battle.first : battle.second;

    this.#isPlaying = true;
    battle.events?.emit({ type: "turn-start", turn, team: side.number });
    try {
      this.#idleTurns = playTurn(side, turn === 1, this.#moves) ? 0 : this.#idleTurns + 1;
      if (battle.chain.runaway) throw battle.chain.runaway;
    } catch (error) {
      throw (this.#failure = blame(error, battle.chain, turn, this.setup));
    }
    const result = (this.#result = this.#outcome());
    battle.events?.emit({ type: "turn-end", turn, team: side.number });
    if (result) battle.events?.emit({ type: "end", ...result });
    this.#isPlaying = false;
    this.#emitter?.rethrow();
    return result;
  }

  /** Plays the turns that are left, if any. */
  run(): BattleResult {
    let result = this.#result;
    while (!result) result = this.playTurn();
    return result;
  }

  #outcome(): BattleResult | undefined {
    const { first, second } = this.#battle;
    const turns = this.#turn;
    if (first.isWipedOut || second.isWipedOut) {
      return { winner: !first.isWipedOut ? 1 : !second.isWipedOut ? 2 : null, reason: "elimination", turns };
    }
    if (this.#idleTurns >= this.#stalemateTurns) return { winner: null, reason: "stalemate", turns };
    return turns >= this.#maxTurns ? { winner: null, reason: "turn-limit", turns } : undefined;
  }
}

function field(side: Side, starters: readonly (Starter | undefined)[]): void {
  for (let position = 0; position < TEAM_SIZE; position++) {
    const starter = starters[position];
    if (!starter) continue;
    const instance = (side.number - 1) * TEAM_SIZE + position;
    const fighter = side.place(new Fighter(starter.breed, starter.name, side, position, instance, starter.hp));
    fighter.hpBeforeTurn = starter.hp;
    spawn(fighter);
  }
}
