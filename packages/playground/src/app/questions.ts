// What the page asks the lab, and how the worker finds each answer.
import type {
  ArrangeAnswer,
  BalanceAnswer,
  CounterAnswer,
  GainsAnswer,
  LabOptions,
  OddsAnswer,
  Rating,
  SmallLab,
} from "@war/lab";
import { League, type Lessons } from "@war/shop";
import { gameOf } from "./game-of.ts";
import type { Setup } from "./link.ts";
import { fieldable, type Roster } from "./roster.ts";
import type { Team } from "./teams.ts";

/** For a first impression, and for figures that are only shown beside others or that change every turn. */
const ROUGHLY = { precision: 0.02 };
/** In wins. The first season that counts is enough for it. */
const ROUGH_GAINS = 1;
/** The most counters that the lab will list. */
const LONGEST_LIST = 10_000;
const SHOWN = 5;
const ORDERS_SHOWN = 3;
/** The runs of each season in which the bot learns. The first are short, so that its opponent soon meets a better one. */
const SEASONS = [100, 200, 400, 800, 800];

/** A question, as plain data. */
export type Question =
  | { readonly kind: "rate"; readonly roster: Roster; readonly name: string }
  | { readonly kind: "gains"; readonly roster: Roster }
  | { readonly kind: "lessons"; readonly roster: Roster }
  | { readonly kind: "counter"; readonly roster: Roster; readonly team: Team; readonly seat: Seat }
  | { readonly kind: "arrange"; readonly roster: Roster; readonly team: Team; readonly against: Team }
  | { readonly kind: "odds"; readonly roster: Setup; readonly from: number; readonly to: number }
  | { readonly kind: "balance"; readonly roster: Roster; readonly seconds: number };

/** Where a counter will play. */
export type Seat = "movingFirst" | "movingSecond";

/** The answer to each kind of question. */
export interface Answers {
  /** The animal that was asked about, and then the others. */
  readonly rate: readonly Rating[];
  readonly gains: GainsAnswer;
  readonly lessons: Lessons;
  /** Its `best` are only teams that do beat it. */
  readonly counter: CounterAnswer;
  readonly arrange: ArrangeAnswer;
  /** By the number of turns played. */
  readonly odds: Readonly<Record<number, OddsAnswer>>;
  readonly balance: BalanceAnswer;
}

/** Yields the answer each time that more of it is known. */
export async function* answer(
  lab: SmallLab,
  question: Question,
  options: LabOptions,
): AsyncGenerator<Answers[keyof Answers]> {
  switch (question.kind) {
    case "rate": {
      yield (await lab.rate([question.name], { ...options, ...ROUGHLY })).animals;
      // The default seed and precision make this the very figure that `war rate` prints.
      const { animals } = await lab.rate([question.name], options);
      yield animals;
      const others = fieldable(lab.registry).flatMap(({ name }) => (name === question.name ? [] : [name]));
      if (others.length > 0) yield [...animals, ...(await lab.rate(others, { ...options, ...ROUGHLY })).animals];
      return;
    }
    case "gains":
      yield await lab.rate<GainsAnswer>([], { ...options, precision: ROUGH_GAINS });
      yield await lab.rate<GainsAnswer>([], options);
      return;
    case "lessons": {
      const league = new League({ registry: lab.registry });
      for (const runs of SEASONS) {
        league.practise(runs);
        yield league.lessons;
      }
      return;
    }
    case "counter":
      yield await counters(lab, question.team, question.seat, options);
      return;
    case "arrange":
      yield await lab.arrange(question.team, { ...options, against: question.against, top: ORDERS_SHOWN });
      return;
    case "odds": {
      const game = gameOf(lab.registry, question.roster);
      const odds: Record<number, OddsAnswer> = {};
      for (; !game.result && game.turn < question.to; game.playTurn()) {
        if (game.turn < question.from) continue;
        odds[game.turn] = await lab.odds(game, ROUGHLY);
        yield odds;
      }
      return;
    }
    case "balance":
      yield await lab.balance({ ...options, seconds: question.seconds });
  }
}

/** The lab ranks teams over both seats, so those that win in one seat may be far down its list. */
async function counters(
  lab: SmallLab,
  team: Team,
  seat: Seat,
  options: LabOptions,
  top = SHOWN,
): Promise<CounterAnswer> {
  const found = await lab.counter(team, { ...options, top });
  const best = found.best
    .filter((each) => (each.low === each.high ? each[seat] === "win" : each.score > 0.5))
    .slice(0, SHOWN);
  const hasMore = found.exact && top < LONGEST_LIST && best.length < Math.min(SHOWN, found[seat].wins);
  return hasMore ? counters(lab, team, seat, options, LONGEST_LIST) : { ...found, best };
}
