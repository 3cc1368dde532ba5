import type { Animal } from "@war/core";
import type { Phrase } from "./phrase.ts";

export type Condition = (self: Animal) => boolean;

export const CONDITIONS: readonly Phrase<Condition>[] = [
  { words: "if it is alone", means: () => (self) => self.allies.living().every((ally) => ally === self) },
  {
    words: "if it is in front",
    means: () => (self) => self.allies.living().every(({ position }) => position >= self.position),
  },
  {
    words: "if it has less than {below} HP",
    means:
      ({ numbers: { below = 0 } }) =>
      (self) =>
        self.hp < below,
  },
  {
    words: "{chance} % of the time",
    // A sure thing rolls no dice, so its battles stay exact.
    means:
      ({ numbers: { chance = 0 } }) =>
      (self) =>
        chance === 100 || (chance > 0 && self.random.chance(chance, 100)),
  },
];

/** How many times a sentence may fire in a battle. */
export const LIMITS: readonly Phrase<number>[] = [
  { words: "once", means: () => 1 },
  { words: "up to {times} time|times", means: ({ numbers: { times = 1 } }) => times },
];
