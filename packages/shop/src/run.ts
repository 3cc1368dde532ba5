import {
  checkOptions,
  Game,
  printable,
  WarError,
  type ChangedSlot,
  type Registry,
  type ShopRules,
  type Slot,
} from "@war/core";
import type { RunEvent } from "./events.ts";
import { fight, filled, gamesOf, type Slots } from "./fight.ts";
import { legalMoves, prepare, type Move } from "./moves.ts";
import { loadState, saveState, type SavedRun } from "./saved-run.ts";
import { RunState } from "./state.ts";
import { stockOf } from "./stock.ts";
import type { Form } from "./unit.ts";

/** What a {@link Run} is made from. The same options, moves and opponents always give the same run. */
export interface RunOptions {
  /** A game whose rules have a `shop`. */
  readonly registry: Registry;
  /** Decides the offers, the seats and all dice. The default is 0. */
  readonly seed?: number | undefined;
}

/** A card on offer. An animal also has its numbers, since cards can add to them. */
export interface Offer extends Partial<Form> {
  /** Its name. */
  readonly name: string;
  /** Its cost, or else the shop's `price`. */
  readonly price: number;
  /** Whether it stays through rolls and rounds. */
  readonly frozen: boolean;
  /** Whether it is an item. */
  readonly isItem: boolean;
}

/** An animal of the team, as it would enter the next battle. */
export interface Member extends Form {
  /** Its name. */
  readonly name: string;
  /** From 1. */
  readonly level: number;
  /** How many of its kind were merged to make it. */
  readonly copies: number;
}

/** Gives its next move, or `undefined` once it is ready to fight. A plugin's `bot` is one. */
export type Bot = (run: Run) => Move | undefined;

export let stateOf: (run: Run) => RunState;

/** Makes a change to a run, and then tells its listeners. */
export let during: <Result>(run: Run, change: () => Result) => Result;

/**
 * One player's game: in each round they shop, and then fight a team that another run had.
 *
 * @example
 * ```ts
 * import { animals } from "@war/animals";
 * import { Registry } from "@war/core";
 * import { Run } from "@war/shop";
 *
 * const registry = new Registry().use(animals, { name: "shop", rules: { shop: { lives: 3 } } });
 * const run = new Run({ registry, seed: 1 });
 * run.play({ type: "buy", offer: 0, position: 0 });
 * console.log(run.gold, run.team.length); // 7 1
 *
 * run.fight(["Dragon", "Dragon", "Dragon"]);
 * console.log(run.round, run.lives); // 2 2
 * ```
 */
export class Run {
  #state: RunState;
  #listeners: readonly ((event: RunEvent) => void)[] = [];

  static {
    stateOf = (run) => run.#state;
    during = (run, change) => run.#during(change);
  }

  /**
   * Begins round 1.
   *
   * @throws {@link WarError} `invalid-plugin` if the game has no shop, or one that cannot be played: with no animal in its
   * first tier, a tier that never opens, or a price that no round can pay. `invalid-argument` for a wrong option.
   */
  constructor(options: RunOptions) {
    checkOptions("A run", options, ["registry", "seed"]);
    this.#state = new RunState(stockOf(options.registry), options.seed ?? 0);
    this.#state.beginRound();
  }

  /**
   * Loads what {@link toJSON} gave. If cards were edited since, those that it holds keep their numbers.
   *
   * @throws {@link WarError} `invalid-file` if it is damaged or does not fit the game, and `unsupported-version` for a
   * later release's format.
   */
  static fromJSON(json: unknown, registry: Registry): Run {
    const run = new Run({ registry });
    run.#state = loadState(json, run.#state.stock);
    return run;
  }

  /** The shop's rules, with the defaults filled in. */
  get rules(): ShopRules {
    return this.#state.stock.rules;
  }

  /** The round that is being played, from 1, or the last. */
  get round(): number {
    return this.#state.round;
  }

  /** What is left to spend in this round. */
  get gold(): number {
    return this.#state.gold;
  }

  /** The lost battle that takes the last one ends the run. */
  get lives(): number {
    return this.#state.lives;
  }

  /** A draw counts as a half. */
  get wins(): number {
    return this.#state.wins;
  }

  /** Whether its rounds or its lives have run out. */
  get isOver(): boolean {
    return this.#state.isOver;
  }

  /** A new list of the offers, with the animals first. */
  get offers(): Offer[] {
    return this.#state.onOffer.map(({ card: { name, price, isItem }, frozen, now }) => ({
      ...{ name, price, frozen, isItem },
      ...(!isItem && { ...now, keywords: [...now.keywords] }),
    }));
  }

  /** A new list of the team, from the front. */
  get team(): Member[] {
    return this.#state.team.units.map(({ name, now, level, copies }) => ({
      name,
      ...now,
      keywords: [...now.keywords],
      level,
      copies,
    }));
  }

  /** The same team as slots, which another run can {@link fight}. */
  get slots(): ChangedSlot<string>[] {
    return structuredClone(this.#state.team.units.map(({ slot }) => slot));
  }

  /** Every move that {@link play} would take. */
  moves(): Move[] {
    return this.isOver ? [] : legalMoves(this.#state);
  }

  /**
   * Makes a move.
   *
   * @throws {@link WarError} `invalid-move` with the reason, or `game-over`: nothing has then changed. `runaway-chain`
   * or `plugin-error` if a card fails, which every later move throws again.
   */
  play(move: Move): void {
    this.#during(() => {
      const make = prepare(this.#state, move);
      if (typeof make === "string") throw new WarError("invalid-move", printable(make));
      make();
    });
  }

  /**
   * Ends the shopping, plays the round's battle from a random seat, and begins the next round.
   *
   * @param opponent - A list of slots. It may be short.
   * @returns The battle, which is over, and which `recordBattle` can record. An empty team loses without one.
   * @throws {@link WarError} `game-over`, what `new Game` throws for the opponent, and whatever a card or the battle
   * throws. Nothing has then changed.
   */
  fight(opponent: readonly Slot[]): Game | undefined {
    const { stock } = this.#state;
    const { registry } = stock;
    return this.#during(() => {
      const before = saveState(this.#state);
      const named =
        Array.isArray(opponent) && !opponent.some((slot) => slot !== null) ? [] : namedSlots(opponent, registry);
      try {
        return fight(this.#state, () => named, gamesOf(registry)).battle;
      } catch (error) {
        this.#state = loadState(before, stock);
        throw error;
      }
    });
  }

  /**
   * Calls `listener` with each event, once the move or the fight that it belongs to is complete.
   *
   * @returns A function that unsubscribes.
   */
  on(listener: (event: RunEvent) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => void (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** The run as plain JSON, for {@link Run.fromJSON}. */
  toJSON(): SavedRun {
    return saveState(this.#state);
  }

  #during<Result>(change: () => Result): Result {
    const state = this.#state;
    if (state.isOver) throw new WarError("game-over", "This run is over. Make a new Run to play again.");
    state.beginMove();
    const log = (state.log = this.#listeners.length > 0 ? [] : undefined);
    const result = change();
    if (log) for (const event of log) for (const listener of this.#listeners) listener(event);
    return result;
  }
}

/** A game checks the slots, and gives them back as plain data. */
function namedSlots(team: readonly Slot[], registry: Registry): Slots {
  const slots = Array.isArray(team) ? filled<Slot>(team, registry) : team;
  return new Game({ registry, teams: [slots, slots] }).setup.teams[0]?.slice(0, team.length) ?? [];
}
