import type { AnimalClass } from "../plugin-api/animal.ts";
import type { Species } from "../plugin-api/species.ts";
import { breedOf } from "./breed.ts";

/** A class's species as battles play it. It is read once, so a later change to `Class.species` does not show here. */
export function speciesOf(Class: AnimalClass): Species {
  return breedOf(Class).species;
}
