// Both boards note what was given for good, each in its own way.
import { tavern } from "@war/abilities";
import { Game } from "@war/core";
import { Cards } from "@war/core/light";
import { expect, test } from "vitest";
import { gameWith, scene, shown, slotOf } from "../../../test/shop.ts";
import { refereeOf } from "./bot/referee.ts";
import { fight } from "./fight.ts";
import { during, stateOf } from "./run.ts";

const GROW = "give itself +1 HP for good.";

/** What a team is after a battle, from both seats and on both boards. */
function outcomes(registry, text, opponent) {
  const [teams, seats] = [new Set(), new Set()];
  for (const cards of [undefined, new Cards(registry, () => false)])
    for (let seed = 0; seed < 4; seed++) {
      const run = scene(registry, text, { seed });
      const { seat, battle } = during(run, () =>
        fight(stateOf(run), () => opponent.split(" ").map(slotOf), refereeOf(registry, cards)),
      );
      expect(battle instanceof Game).toBe(!cards);
      teams.add(shown(run.team));
      seats.add(seat);
    }
  expect(seats.size).toBe(2);
  return [...teams];
}

// prettier-ignore
test.each([
  ["is kept, and the rest of a battle's gifts are not", `At the start, ${GROW} At the start, give itself +5 damage.`, "Ant, X", "Weak", "Ant 2/3, X 1/3"],
  ["adds up, and is kept by one that dies later", "When hurt, give itself +1 damage for good.", "X 1/3", "Gnat Giant", "X 3/3"],
  ["finds its animal after the line has moved", `When an ally dies, ${GROW}`, "Bee, Bee, X", "Giant", "Bee 1/1, Bee 1/1, X 1/4"],
  ["finds its animal after a summon has pushed in", `At the start, summon Tick at the front. At the start, ${GROW}`, "Ant, X", "Giant", "Ant 2/3, X 1/3"],
  ["to a summon is kept by nobody", "When an ally is summoned, give that ally +1 HP for good.", "Bee +Honey, X", "Giant", "Bee 1/1 +Honey, X 1/2"],
  ["to one that came back by Undying is kept by nobody", "When an ally is summoned, give that ally +1 HP for good.", "Cat, X", "Giant", "Cat 1/1, X 1/2"],
  ["from a summon is kept", ["On death, summon Y in its place.", "On death, give all allies +1 HP for good."], "X, Ant", "Giant", "X 1/2, Ant 2/4"],
  ["to the dead is none", `On death, ${GROW}`, "X", "Giant", "X 1/2"],
  ["to the other team's own is not ours", `At the start, ${GROW}`, "Ant", "X", "Ant 2/3"],
  ["from an enemy is kept", "At the start, give all enemies -1 damage for good.", "Ant", "X", "Ant 1/3"],
  ["adds to what lasts, and not to what was for one battle", `At the end of shopping, give itself +9 HP for one battle. At the start, ${GROW}`, "X", "Weak", "X 1/3"],
  ["sets the HP of a wounded animal", "When hurt, set the HP of itself to 7 for good, once.", "X 1/3", "Gnat", "X 1/7"],
  ["stops at the most", "At the start, give itself +99 damage for good.", "X", "Weak", "X 50/2"],
  ["may be an item, which is back though it was used", "At the start, give Melon to itself for good.", "X +Honey", "Giant", "X 1/2 +Melon"],
  ["may be a keyword, even one that it has for the battle", "At the start, give Bubble to itself. At the start, give Bubble to itself for good.", "X", "Giant", "X 1/2 +Bubble"],
])("a gift for good %s", (_, abilities, text, opponent, expected) => {
  const registry = gameWith(abilities, {}, { rows: "Cat;;;1;1;;;;Undying" });
  expect(outcomes(registry, text, opponent)).toEqual([expected]);
});

test("a gift for good is kept in the tavern", () => {
  const registry = gameWith(`At the start, ${GROW}`, {}, { rules: tavern });
  expect(outcomes(registry, "Ant, X", "Giant")).toEqual(["Ant 2/3, X 1/3"]);
});
