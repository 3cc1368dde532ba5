import type { Patch, Registry } from "@war/core";
import { Cards, LightBoard, type Card } from "@war/core/light";
import { customLayers } from "../../game/own-code.ts";
import { EMPTY, FIRST_CHANGED, type Changed } from "../../teams/team.ts";
import type { Batch, Engine } from "../engine.ts";
import { watchChance } from "../repeats.ts";

export function cardsOf(registry: Registry): Cards {
  return new Cards(registry, (Class) => customLayers(Class).length > 0);
}

/** Plays the battles of animals that are only sentences on the light board. */
export class LightPlayer implements Engine {
  readonly cards: Cards;
  readonly board: LightBoard;
  readonly #names: readonly string[];
  /** By their codes, once they have been asked for. A patched game may play only a few of many. */
  readonly #plain: (Card | undefined)[];
  #changed: { readonly slots: Changed | undefined; readonly cards: (Card | undefined)[] } | undefined;
  readonly #lineup: (Card | null | undefined)[] = [];

  constructor(cards: Cards, names: readonly string[]) {
    this.cards = cards;
    this.board = new LightBoard(cards);
    this.#names = names;
    this.#plain = names.map(() => undefined);
  }

  under(patch: Patch): LightPlayer {
    return new LightPlayer(this.cards.under(patch), this.#names);
  }

  /** A battle in which a phrase has dice of its own is left to the class engine, which finds who is to blame. */
  play(batch: Batch, battles: readonly number[]): readonly number[] {
    const [{ lineup, task }, { board }, cards] = [batch, this, this.#lineup];
    const left: number[] = [];
    let chanceReads = 0;
    const unwatch = watchChance(() => chanceReads++);
    try {
      for (const battle of battles) {
        const [seed, readsBefore] = [batch.begin(battle), chanceReads];
        for (let at = 0; at < lineup.length; at++) cards[at] = this.#cardOf(lineup[at] ?? EMPTY, task.changed);
        const result = board.play(cards, seed);
        if (result && chanceReads === readsBefore) batch.note(battle, result, board);
        else left.push(battle);
      }
      return left;
    } finally {
      unwatch();
      task.witness?.(undefined, 0);
    }
  }

  #cardOf(code: number, slots: Changed | undefined): Card | null | undefined {
    if (code < FIRST_CHANGED) return (this.#plain[code] ??= this.cards.get(this.#names[code] ?? ""));
    const slot = slots?.[code - FIRST_CHANGED];
    if (!slot) return null;
    if (this.#changed?.slots !== slots) this.#changed = { slots, cards: slots.map(() => undefined) };
    return (this.#changed.cards[code - FIRST_CHANGED] ??= this.cards.get(slot.animal, slot));
  }
}
