import { Armored } from "@war/animals";
import { Animal } from "@war/core";

export default class Bodyguard extends Animal.with(Armored({ takes: 60 })) {
  static readonly species = {
    name: "Bodyguard",
    maxHp: 36,
    damage: 2,
    emoji: "🦍",
    description: "Takes the blows meant for its neighbours.",
  };

  override guards(ally: Animal): boolean {
    return Math.abs(ally.position - this.position) === 1;
  }
}
