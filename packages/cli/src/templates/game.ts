/** A legal line-up of the game that {@link gameSource} writes. */
export const GAME_LINEUP = "Bear Fox Mouse vs Wolf Toad Fox";

export function gameSource(name: string): string {
  return `import { Armored } from "@war/animals";
import { Animal, Boosted, definePlugin, defineTrait, Poisoned } from "@war/core";

// A trait is an ability with options. A patch file can change them, or give the trait to another animal.
const Nimble = defineTrait<{ dodge?: number }>({
  name: "Nimble",
  defaults: { dodge: 30 },
  ranges: { dodge: { min: 0, max: 100 } },
  describe: ({ dodge }) => \`dodges \${dodge}% of strikes\`,
  apply: (Base, options) =>
    class extends Base {
      override defend(attacker: Animal, damage: number): void {
        // Use this.random, never Math.random, so that a seed repeats the battle.
        if (this.random.chance(options(this).dodge, 100)) this.announce("dodges");
        else super.defend(attacker, damage);
      }
    },
});

class Mouse extends Animal {
  static readonly species = { name: "Mouse", emoji: "🐭", maxHp: 9, damage: 2, cost: 1, description: "Cheap." };
}

class Fox extends Animal.with(Nimble()) {
  static readonly species = { name: "Fox", emoji: "🦊", maxHp: 9, damage: 2, cost: 3, description: "Hard to hit." };
}

// The stock traits work in any game.
class Bear extends Animal.with(Armored({ takes: 80 })) {
  static readonly species = { name: "Bear", emoji: "🐻", maxHp: 12, damage: 2, cost: 5, description: "Hard to hurt." };
}

class Toad extends Animal {
  static readonly species = {
    name: "Toad",
    emoji: "🐸",
    maxHp: 6,
    damage: 1,
    cost: 2,
    description: "Poisons its attackers.",
  };

  override defend(attacker: Animal, damage: number): void {
    super.defend(attacker, damage);
    attacker.addStatus(new Poisoned({ damage: 2, turns: 2 }));
  }
}

class Wolf extends Animal {
  static readonly species = {
    name: "Wolf",
    emoji: "🐺",
    maxHp: 6,
    damage: 3,
    cost: 4,
    description: "Its team has 1 more damage while it lives.",
  };

  override onBattleStart(): void {
    for (const ally of this.allies.living()) ally.addStatus(new Boosted({ damage: 1, endsWithSource: true }));
  }
}

export default definePlugin({
  name: ${JSON.stringify(name)},
  // The command then loads none of its own animals or special moves.
  standalone: true,
  // The costs of a team's animals may add up to the budget.
  rules: { teamSize: 3, budget: 10 },
  animals: [Mouse, Fox, Bear, Toad, Wolf],
});
`;
}
