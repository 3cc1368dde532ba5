import { line, Registry } from "@war/core";
import { describe } from "vitest";
import { items } from "../../../test/cards.ts";
import { battleProperties } from "../../../test/properties.ts";
import { fromSheet, tavern } from "./index.ts";

const sheet = fromSheet(`Name;Damage;HP;Traits;Ability
Chick;1;1;;
Adder;1;2;Deadly;When an ally loses Bubble, give Melon to that ally.
Boar;3;4;Cleave;After an overkill, summon a random animal with 1/2 HP behind it, up to 2 times.
Crab;2;3;Bubble;When it loses Bubble, set the HP of a random enemy to its damage.
Newt;2;2;Undying;On death, give Honey to the 2 allies behind, once.
Ogre;2;6;Bully;While it lives, all allies without Bubble have +1 HP and +1/2 damage for each enemy.
Toad;1;5;;When an ally is hurt, give Soap to itself, once. It takes 1 less damage, but at least 1.`);

describe.each(Object.entries({ line, tavern }))("with keywords and items, under %s", (name, rules) => {
  battleProperties(new Registry().use(sheet, { name, rules, items }), 25);
});
