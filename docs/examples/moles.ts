import { Animal, definePlugin, defineSpecialMove, defineTrait } from "@war/core";

export interface CanDig {
  dig(): void;
}

export const Burrowing = defineTrait<{ heal?: number }, CanDig>({
  name: "Burrowing",
  defaults: { heal: 2 },
  ranges: { heal: { min: 0, max: 20 } },
  describe: ({ heal }) => `digs in to heal ${heal}`,
  apply: (Base, options) =>
    class extends Base {
      dig(): void {
        this.heal(options(this).heal);
      }
    },
});

export const digIn = defineSpecialMove({ name: "digIn", family: Burrowing, needs: 3, act: (member) => member.dig() });

export class Mole extends Animal.with(Burrowing()) {
  static readonly species = { name: "Mole", maxHp: 26, damage: 4, description: "Best in threes." };
}

export default definePlugin({ name: "moles", animals: [Mole], specialMoves: [digIn] });
