import { bonus } from "@war/bonus";
import { Registry } from "@war/core";

let isOffered = true;

/** Says that this run's game is one to which `--bonus` cannot be added, so that no message advises it. */
export function withdrawBonus(): void {
  isOffered = false;
}

/** The name of the animal that `--bonus` would add under an ID or a name, if any. */
export function bonusAnimal(reference: string): string | undefined {
  return isOffered ? new Registry().use(bonus).findAnimal(reference)?.name : undefined;
}
