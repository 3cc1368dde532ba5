import { checkOptions, Random, WarError, type NamedSlot, type Registry } from "@war/core";
import type { Cards } from "@war/core/light";
import { fight, play, type Fought, type Played, type Referee, type Slots } from "../fight.ts";
import type { Move } from "../moves.ts";
import { during, Run, stateOf, type Bot } from "../run.ts";
import { stockOf, type Stock } from "../stock.ts";
import { chooseMove } from "./choose.ts";
import { checkLessons, firstLessons, type Lessons } from "./lessons.ts";
import { Practice, type Season } from "./practice.ts";
import { refereeOf } from "./referee.ts";
import { visit } from "./visit.ts";

/** What a {@link League} is made from. */
export interface LeagueOptions {
  /** A game whose rules have a `shop`. */
  readonly registry: Registry;
  /** Decides all of its runs. The default is 0. */
  readonly seed?: number | undefined;
  /** What its bot knows already, from a game with the same cards and rounds. Without them it sees only numbers. */
  readonly lessons?: Lessons | undefined;
  /** The game's cards for the light board, which then plays the battles that it can. */
  readonly cards?: Cards | undefined;
}

/** For each round. The oldest gives way, so the opponents improve with the bot. */
const MOST_RIVALS = 200;

/**
 * A bot that learns a game, and the teams of its runs, which are the opponents of later ones. If a plugin has a `bot`,
 * that one plays.
 *
 * @example
 * ```ts
 * import { animals } from "@war/animals";
 * import { Registry } from "@war/core";
 * import { League, Run } from "@war/shop";
 *
 * const registry = new Registry().use(animals, { name: "shop", rules: { shop: { rounds: 3 } } });
 * const league = new League({ registry });
 * league.practise(200);
 *
 * const run = new Run({ registry, seed: 1 });
 * while (!run.isOver) {
 *   const move = league.bot(run);
 *   if (move) run.play(move);
 *   else run.fight(league.rival(run.round));
 * }
 * console.log(run.round); // 3
 * ```
 */
export class League {
  /** Its bot, with whatever it has learnt by the time that it is asked. */
  readonly bot: Bot;
  readonly #botName: string;
  readonly #stock: Stock;
  readonly #seed: number;
  readonly #referee: Referee;
  readonly #rivals: Slots[][];
  #lessons: Lessons;
  /** Each run has a stream of its own. So two versions of a game have the same luck, wherever they play alike. */
  #random: Random;
  #runs = 0;

  /**
   * Plays one run through every round, so that each has an opponent.
   *
   * @throws {@link WarError} What {@link Run} and {@link play} throw, and `invalid-argument` for another game's lessons.
   */
  constructor(options: LeagueOptions) {
    checkOptions("A league", options, ["registry", "seed", "lessons", "cards"]);
    const stock = (this.#stock = stockOf(options.registry));
    const { seed = 0, lessons = firstLessons(stock), cards } = options;
    checkLessons(lessons, stock);
    const { registry, rules } = stock;
    const own = registry.plugins.findLast(({ bot }) => bot);
    this.bot =
      (own?.bot as Bot | undefined) ?? ((run) => (run.isOver ? undefined : chooseMove(stateOf(run), this.#lessons)));
    this.#botName = own ? `The bot of ${own.name}` : "The bot";
    this.#lessons = lessons;
    this.#seed = seed;
    this.#random = new Random(seed);
    this.#referee = refereeOf(registry, cards);
    this.#rivals = lessons.weights.map(() => []);
    const first = this.newRun();
    stateOf(first).lives = rules.rounds;
    this.play(first);
  }

  /** What its bot has learnt. */
  get lessons(): Lessons {
    return this.#lessons;
  }

  /** A run with the league's next seed. */
  newRun(): Run {
    this.#random = new Random(this.#seed, ++this.#runs);
    return new Run({ registry: this.#stock.registry, seed: this.#random.int(2 ** 32) });
  }

  /** A random one of the latest teams that its bot had in a round. */
  rival(round: number): NamedSlot[] {
    const teams = this.#rivals[round - 1];
    if (!teams) throw new WarError("invalid-argument", `This game has no round ${round}.`);
    return [...(this.#random.pick(teams) ?? [])];
  }

  /**
   * Has its bot play a run to the end. The run's teams join the league.
   *
   * @throws {@link WarError} `plugin-error` if a plugin's bot throws, makes an illegal move or makes 10,000 in one round;
   * `invalid-argument` for another game's run; and whatever a card throws.
   */
  play(run: Run = this.newRun()): Run {
    const { stock } = stateOf(run);
    if (stock !== this.#stock) checkLessons(this.#lessons, stock);
    while (!run.isOver) {
      visit(run, this.bot, this.#botName, (move) => run.play(move));
      this.#fight(run);
    }
    return run;
  }

  /**
   * Plays some runs as a trial, and learns from them. In the round in which a tier opens, each is made to buy a random
   * card of that tier.
   *
   * @param focus - Cards that are to be drawn about half of the time.
   * @throws {@link WarError} As {@link play} does.
   */
  practise(runs: number, focus: readonly string[] = [], onRun?: (run: Run) => void): Season {
    if (!Number.isSafeInteger(runs) || runs < 0)
      throw new WarError("invalid-argument", "The runs to practise must be a whole number, 0 or more.");
    const practice = new Practice(this.#stock, this.#lessons, focus);
    const bot: Bot = (run) => practice.forcedMove(stateOf(run)) ?? this.bot(run);
    for (let count = 0; count < runs; count++) {
      const run = this.newRun();
      const state = stateOf(run);
      const playMove = (move: Move): void => practice.watch(state, move, () => run.play(move));
      onRun?.(run);
      while (!run.isOver) {
        practice.beginRound(state, this.#random);
        visit(run, bot, this.#botName, playMove);
        practice.endShopping(state);
        practice.trySwap(this.#fight(run), this.#random, (swapped) => play(swapped, this.#referee).outcome);
      }
      practice.endRun(state);
      // The rounds that it did not reach move on too, or one early end would give all later runs other opponents.
      for (const teams of this.#rivals.slice(run.round)) join(teams, teams.at(-1) ?? []);
    }
    this.#lessons = practice.learn();
    return practice.season;
  }

  #fight(run: Run): Fought<Played> {
    const teams = this.#rivals[run.round - 1] as Slots[];
    const opponentOf = (team: Slots): Slots => {
      const opponent = this.#random.pick(teams) ?? team;
      join(teams, team);
      return opponent;
    };
    return during(run, () => fight(stateOf(run), opponentOf, this.#referee));
  }
}

function join(rivals: Slots[], team: Slots): void {
  if (rivals.push(team) > MOST_RIVALS) rivals.shift();
}
