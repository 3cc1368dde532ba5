export function animalSource(className: string, name: string): string {
  return `import { Armored } from "@war/animals";
import { Animal } from "@war/core";

// Traits stack, and later ones wrap earlier ones. \`war list\` shows the stock traits at work.
export default class ${className} extends Animal.with(Armored({ takes: 90 })) {
  // For scale: a Dog has 30 HP and 5 damage.
  static readonly species = {
    name: ${JSON.stringify(name)},
    maxHp: 24,
    damage: 3,
    // Traits describe themselves. This tells lists and cards what the code below does.
    description: "Hits back for 4, three times.",
  };

  // Each battle makes a new instance, so fields start afresh. Use this.random, never Math.random.
  #tricks = 3;

  // Override what traits cannot say: attack, targets, strike, defend, or a reaction such as onHurt or onDeath.
  override defend(attacker: Animal, damage: number): void {
    super.defend(attacker, damage);
    if (!this.isDead && this.#tricks-- > 0) attacker.takeDamage(4);
  }
}
`;
}
