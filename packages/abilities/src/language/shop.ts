// What cards do between battles. These sentences are read, so that a real game's sheet loads, and never fire in a battle.
import { always, choices, define, defineEffect, type Entry } from "./phrase.ts";

function event(words: string, offers?: "that ally"): Entry {
  return define("event", words, always, { offers });
}

export const SHOP = [
  event("at the start of shopping"),
  event("at the end of shopping"),
  event("when bought"),
  event("when sold"),
  event("when it levels up"),
  event("when given an item"),
  ...["is bought", "is sold", "levels up", "is given an item"].map((deed) =>
    event(`when an {tag} ally {filters} ${deed}`, "that ally"),
  ),
  define("condition", "if it lost the last battle", () => false),
  define("target", "the offers", () => undefined, { needs: "a moment" }),
  defineEffect("gain {gold} gold"),
  ...choices("lasting", "", "for one battle", "for good"),
];
