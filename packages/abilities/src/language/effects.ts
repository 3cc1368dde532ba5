import { Poisoned, Shielded, Stunned, type Animal, type AuraOptions } from "@war/core";
import type { Gaps, Phrase, Target } from "./phrase.ts";

/** What a sentence does: `act`, to each animal that `whom` chose. */
export interface Effect {
  readonly whom: Target;
  /** @param place - The animal whose position is "its place". */
  readonly act: (animal: Animal, place: Animal) => void;
}

const GIFTS = ["{+damage} damage and {+hp} HP", "{+hp} HP and {+damage} damage", "{+damage} damage", "{+hp} HP"];

function effect(words: string, act: (animal: Animal, numbers: Gaps["numbers"]) => void): Phrase<Effect> {
  return { words, means: ({ whom, numbers }) => ({ whom, act: (animal) => act(animal, numbers) }) };
}

function summon(where: string, position: (place: Animal) => number): Phrase<Effect>[] {
  const means = ({ name, numbers: { count = 1 } }: Gaps): Effect => ({
    // The dead summon too.
    whom: (self) => [self],
    act(_, place) {
      for (let done = 0; done < count; done++) summonNear(place, name, position(place));
    },
  });
  return ["{count} {name}", "{name}"].map((what) => ({ words: `summon ${what} ${where}`, means }));
}

/** A line makes room at the position. Fixed positions offer the nearest that is free, and in a tie the lower. */
function summonNear({ allies }: Animal, name: string, position: number): void {
  if (allies.isLine) return void allies.summon(name, position);
  const nearestFirst = [...Array(allies.size).keys()].sort((a, b) => Math.abs(a - position) - Math.abs(b - position));
  nearestFirst.some((each) => allies.summon(name, each));
}

export const EFFECTS: readonly Phrase<Effect>[] = [
  effect("deal {damage} damage to {whom}", (animal, { damage = 0 }) => animal.takeDamage(damage)),
  ...GIFTS.map((gift) =>
    effect(`give {whom} ${gift}`, (animal, { damage = 0, hp = 0 }) => animal.changeStats({ damage, hp })),
  ),
  effect("heal {whom} by {heal}", (animal, { heal = 0 }) => animal.heal(heal)),
  effect("destroy {whom}", (animal) => animal.allies.destroy(animal)),
  effect("poison {whom} for {poison}", (animal, { poison = 0 }) => animal.addStatus(new Poisoned({ damage: poison }))),
  effect("stun {whom}", (animal) => animal.addStatus(new Stunned())),
  effect("shield {whom}", (animal) => animal.addStatus(new Shielded())),
  ...summon("in its place", ({ position }) => position),
  ...summon("at the front", () => 0),
  ...summon("at the back", ({ allies }) => allies.size),
];

export const AURAS: readonly Phrase<Required<AuraOptions>>[] = ["have", "has"].flatMap((verb) =>
  GIFTS.map((gift) => ({
    words: `while it lives , {whom} ${verb} ${gift}`,
    means: ({ whom, numbers: { damage = 0, hp = 0 } }) => ({ reaches: (self) => whom(self, undefined), damage, hp }),
  })),
);
