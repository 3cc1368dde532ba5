import type { AnimalClass } from "../../plugin-api/animal.ts";
import type { Species } from "../../plugin-api/species.ts";
import type { Unit } from "../../plugin-api/unit.ts";
import { breedOf } from "./breed.ts";
import { stateOf } from "./link.ts";

/**
 * The species of a class or of an animal, as battles play it. It is read once, so a later change to `Class.species` does not show here.
 *
 * @throws {@link WarError} `invalid-species` if the class has no valid `species`, and `async-override` if it has an
 * `async` override.
 */
export function speciesOf(kind: AnimalClass | Unit): Species {
  return (typeof kind === "function" ? breedOf(kind) : stateOf(kind).kit).species;
}
