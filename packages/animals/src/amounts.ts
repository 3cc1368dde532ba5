import type { Animal, Range } from "@war/core";

/** The range of every option that is an amount of HP or an uncapped percentage. */
export const AMOUNT: Range = { min: 0, max: 1000 };

/** The rules' "deals N": indefensible damage to every living enemy, as a blow of its own. */
export function dealToEnemies(animal: Animal, damage: number): void {
  if (damage > 0) for (const enemy of animal.enemies.living()) enemy.takeDamage(damage);
}
