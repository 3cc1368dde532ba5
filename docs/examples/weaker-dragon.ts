import { Dragon, Flying } from "@war/animals";
import { definePlugin, type Species } from "@war/core";

/** It has the Dragon's name, so `replaces` gives it the Dragon's entry and ID. */
export class WeakerDragon extends Dragon.with(Flying({ damage: 1 })) {
  static override readonly species: Species = { ...Dragon.species, maxHp: 30, damage: 3 };
}

export default definePlugin({ name: "weaker-dragon", replaces: [WeakerDragon] });
