import { bonus } from "@war/bonus";
import { Registry } from "@war/core";

let isOffered = true;
let registry: Registry | undefined;

/** Says whether `--bonus` can be added to this run's game. If not, no message advises it. */
export function offerBonus(canBeAdded: boolean): void {
  isOffered = canBeAdded;
}

/** The name of the animal that `--bonus` would add under an ID or a name, if any. */
export function bonusAnimal(reference: string): string | undefined {
  return isOffered ? (registry ??= new Registry().use(bonus)).findAnimal(reference)?.name : undefined;
}
