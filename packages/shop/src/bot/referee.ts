import type { Registry } from "@war/core";
import { LightBoard, type Card, type Cards } from "@war/core/light";
import { gamesOf, type Referee, type Slots } from "../fight.ts";

/** Plays each battle on the light board if it has cards and they can, and else on the class engine. */
export function refereeOf(registry: Registry, cards: Cards | undefined): Referee {
  const games = gamesOf(registry);
  if (!cards) return games;
  const { teamSize } = registry.rules;
  const board = new LightBoard(cards);
  const lineup: (Card | null | undefined)[] = [];
  const field = (team: Slots, from: number): void => {
    for (let position = 0; position < teamSize; position++) {
      const slot = team[position] ?? null;
      lineup[from + position] =
        slot === null ? null : typeof slot === "string" ? cards.get(slot) : cards.get(slot.animal, slot);
    }
  };
  return (first, second, seed) => {
    field(first, 0);
    field(second, teamSize);
    const result = board.play(lineup, seed);
    return result ? { result, teams: board.teams } : games(first, second, seed);
  };
}
