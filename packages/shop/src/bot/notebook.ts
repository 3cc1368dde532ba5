// What the bot notes as it practises, and how that becomes its next lessons.
import type { Card } from "../card.ts";
import type { RunState } from "../state.ts";
import type { Stock } from "../stock.ts";
import { COPIES, DAMAGE, FIRST_CARD, firstLessons, HP, type Lessons } from "./lessons.ts";
import { ridge, type Column } from "./ridge.ts";

/** What it knew of a weight counts for as much as this many new teams. */
const RIDGE = 200;
/** The share of each card's weight that is forgotten each time, so that a card which it shuns by bad luck is tried again. */
const FORGET = 0.15;

/** The teams of one round. */
interface Page {
  /** As a round's weights, and then one for each number of lives, which the bot cannot choose. */
  readonly columns: { rows: number[]; values: number[] }[];
  /** The wins that followed. */
  readonly targets: number[];
}

/** The items that were used up in a round, and the damage and HP that they gave. */
export interface Spent {
  readonly items: Card[];
  damage: number;
  hp: number;
}

export class Notebook {
  readonly #stock: Stock;
  readonly #pages: readonly Page[];
  readonly #swaps: [sum: number, evidence: number][];

  constructor(stock: Stock) {
    const { cards, rules } = (this.#stock = stock);
    const width = FIRST_CARD + cards.length + rules.rounds;
    this.#pages = Array.from({ length: rules.rounds }, () => ({
      columns: Array.from({ length: width }, () => ({ rows: [], values: [] })),
      targets: [],
    }));
    this.#swaps = cards.map(() => [0, 0]);
  }

  /** Notes the team that the shopping made. What an item gave is left to that item's weight, which is how the bot foresees it. */
  noteTeam({ round, team, lives, wins }: RunState, spent: Spent): void {
    const { cards, rules } = this.#stock;
    const { columns, targets } = this.#pages[round - 1] as Page;
    const row = targets.push(-wins) - 1;
    const add = (feature: number, value: number): void => {
      const { rows, values } = columns[feature] as Column;
      if (rows.length > 0 && rows[rows.length - 1] === row) (values[values.length - 1] as number) += value;
      else {
        rows.push(row);
        values.push(value);
      }
    };
    let [damage, hp, copies] = [-spent.damage, -spent.hp, 0];
    for (const unit of team.units) {
      damage += unit.kept.damage;
      hp += unit.kept.hp;
      copies += unit.copies - 1;
      add(FIRST_CARD + unit.card.index, unit.level);
      if (unit.held) add(FIRST_CARD + unit.held.index, 1);
    }
    for (const { index } of spent.items) add(FIRST_CARD + index, 1);
    add(DAMAGE, damage);
    add(HP, hp);
    add(COPIES, copies);
    add(FIRST_CARD + cards.length + Math.min(lives - 1, rules.rounds - round), 1);
  }

  /** Completes the last team of each round that this run played. */
  noteEnd({ round, wins }: RunState): void {
    for (const { targets } of this.#pages.slice(0, round)) (targets[targets.length - 1] as number) += wins;
  }

  /** Notes that a battle's score changed so much when this card stood so many positions further back. */
  noteSwap({ index }: Card, steps: number, change: number): void {
    const swaps = this.#swaps[index] as [number, number];
    swaps[0] += steps * change;
    swaps[1] += steps ** 2;
  }

  learn(old: Lessons): Lessons {
    const [first = []] = firstLessons(this.#stock).weights;
    const weights = this.#pages.map(({ columns, targets }, at) => {
      const known = old.weights[at] as readonly number[];
      const penalised = columns.map(({ rows, values }, feature): Column => {
        const prior = known[feature];
        if (prior === undefined) return { rows, values, prior: 0, penalty: 0 };
        if (feature >= FIRST_CARD)
          return { rows, values, prior: prior + FORGET * ((first[feature] as number) - prior), penalty: RIDGE };
        // Sums are centred, and penalised in their own units.
        const centred = lessMean(values);
        return { rows, values: centred, prior, penalty: RIDGE * (1 + mean(centred.map((value) => value ** 2))) };
      });
      return targets.length === 0 ? known : ridge(penalised.reverse(), targets).reverse().slice(0, known.length);
    });
    const places = old.places.map(([slope, evidence], index) => {
      const [sum, more] = this.#swaps[index] as [number, number];
      return [(slope * evidence + sum) / (evidence + more || 1), evidence + more] as const;
    });
    return { weights, places };
  }
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function lessMean(values: readonly number[]): number[] {
  const centre = mean(values);
  return values.map((value) => value - centre);
}
