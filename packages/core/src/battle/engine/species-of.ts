import type { AnimalClass } from "../plugin-api/animal.ts";
import type { Species } from "../plugin-api/species.ts";
import { breedOf } from "./breed.ts";

/**
 * A class's species as battles play it. It is read once, so a later change to `Class.species` does not show here.
 *
 * @throws {@link WarError} `invalid-species` if the class has no valid `species`, and `async-override` if it has an
 * `async` override.
 */
export function speciesOf(Class: AnimalClass): Species {
  return breedOf(Class).species;
}
