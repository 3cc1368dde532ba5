import type { Animal, AnimalClass } from "../plugin-api/animal.ts";
import { Battle } from "./battle.ts";
import { breedOf } from "./breed.ts";
import { Action } from "./chain.ts";
import { Fighter } from "./fighter.ts";

// Handed over out of band, since a plugin's constructor need not pass arguments on to super().
let waiting: Fighter | undefined;

/** Runs the constructors of a fighter's animal, which can already read its place and numbers. */
export function spawn(fighter: Fighter): void {
  const { chain } = fighter.battle;
  const mark = chain.enter(Action.Construct, fighter.instance);
  waiting = fighter;
  try {
    fighter.breed.instantiate();
  } finally {
    waiting = undefined;
  }
  chain.leave(mark);
}

/** The fighter for an animal under construction: the one being spawned, or else one alone in a battle of its own. */
export function claimFighter(animal: Animal, Class: unknown): Fighter {
  const fighter = waiting ?? loneFighter(Class as AnimalClass);
  waiting = undefined;
  fighter.animal = animal;
  return fighter;
}

function loneFighter(Class: AnimalClass): Fighter {
  const breed = breedOf(Class);
  const side = new Battle(undefined, 0).first;
  // No turn ever comes to renew its allowance.
  side.battle.chain.allow(Infinity);
  return side.place(new Fighter(breed, breed.species.name, side, 0, 0, breed.maxHp));
}
