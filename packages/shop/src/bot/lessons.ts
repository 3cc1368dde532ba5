// What the bot knows. It values a team by a sum of weights, which differ from round to round.
import { WarError } from "@war/core";
import * as v from "valibot";
import type { Card } from "../card.ts";
import type { Stock } from "../stock.ts";
import type { Form } from "../unit.ts";

/** What a bot has learnt of one game. It is plain data, so it can be stored and sent to other threads. */
export interface Lessons {
  /** For each round, the wins that follow from a point of damage, a point of HP, a merged copy, and then each card. */
  readonly weights: readonly (readonly number[])[];
  /** For each card, what a step towards the back adds to a battle's score, and how much that rests on. */
  readonly places: readonly (readonly [slope: number, evidence: number])[];
}

export const [DAMAGE, HP, COPIES, FIRST_CARD] = [0, 1, 2, 3];

/** What it takes a point of damage or HP to be worth before it has played. Only its sign matters for long. */
const FIRST_POINT = 0.1;
/** In points. It must hope for something from an item, or it would never try one. */
const FIRST_ITEM = 3;

/** A bot that sees only numbers. */
export function firstLessons({ cards, rules }: Stock): Lessons {
  const weights = [FIRST_POINT, FIRST_POINT, 0, ...cards.map(({ isItem }) => (isItem ? FIRST_ITEM * FIRST_POINT : 0))];
  return { weights: Array.from({ length: rules.rounds }, () => weights), places: cards.map(() => [0, 0]) };
}

export function checkLessons(lessons: Lessons, { cards, rules }: Stock): void {
  const table = (rows: number, columns: number): v.GenericSchema =>
    v.pipe(v.array(v.pipe(v.array(v.number()), v.length(columns))), v.length(rows));
  if (
    !v.is(
      v.object({ weights: table(rules.rounds, FIRST_CARD + cards.length), places: table(cards.length, 2) }),
      lessons,
    )
  )
    throw new WarError("invalid-argument", "The bot's lessons are of a game with other cards or rounds.");
}

/** What one animal adds. An ability grows with the level, so its card's weight does. */
export function worth(
  weights: readonly number[],
  card: Card,
  { damage, hp }: Form,
  copies: number,
  level: number,
  held: Card | undefined,
): number {
  return (
    (weights[DAMAGE] as number) * damage +
    (weights[HP] as number) * hp +
    (weights[COPIES] as number) * (copies - 1) +
    weightOf(weights, card) * level +
    (held ? weightOf(weights, held) : 0)
  );
}

export function weightOf(weights: readonly number[], { index }: Card): number {
  return weights[FIRST_CARD + index] as number;
}
