import { Armored, Reckless } from "@war/animals";
import { Animal } from "@war/core";

export default class Rhino extends Animal.with(Armored({ takes: 60 }), Reckless({ recoil: 1 })) {
  static readonly species = { name: "Rhino", maxHp: 48, damage: 8, description: "A heavy charger." };
}
