import { expect, test } from "vitest";
import { after, beast, eventsOf, game, refusal } from "../../../../../test/battle.ts";
import { Poisoned, Shielded, Status, Stunned } from "../../index.ts";

/** An animal that gives these statuses to the enemy at position 0, as the battle starts. */
const giver = (make, maxHp = 50) =>
  class extends beast("Giver", maxHp) {
    targets() {
      return [];
    }
    onBattleStart() {
      for (const status of [make()].flat()) this.enemies.at(0).addStatus(status);
    }
  };

test("a status ticks at the end of its bearer's team's turn, and then counts down", () => {
  const Asp = giver(() => new Poisoned({ damage: 3, turns: 2 }));
  expect([1, 2, 4, 6].map((turns) => after([Asp], "Post", { turns }))).toEqual([
    "50 | 50",
    "50 | 47",
    "50 | 44",
    "50 | 44",
  ]);
});

test("statuses tick after onTurnEnd", () => {
  class Medic extends beast("Medic") {
    onTurnEnd() {
      this.heal(9);
    }
  }
  expect(after([Medic], [giver(() => new Poisoned())])).toBe("49 | 50");
});

test("a status's damage belongs to whoever applied it, even if dead", () => {
  const damage = eventsOf(game("Dog", [giver(() => new Poisoned(), 1), "Post"]), "damage");
  expect(damage.at(-1)).toMatchObject({ source: 5, target: 0, cause: "status" });
});

test("the same class from the same source replaces the old one, and from another source does not", () => {
  const Asp = giver(() => [new Poisoned({ damage: 9 }), new Poisoned({ damage: 2 })]);
  expect(after("Post", [Asp, Asp])).toBe("46 | 50 50");
});

test("an animal prevented from acting neither attacks nor counts for moves, but still defends and reacts", () => {
  const Eel = giver(() => new Stunned());
  expect(after("Hawk Hawk Hawk", [Eel])).toBe("25 25 25 | 40");
  class Sentry extends beast("Sentry", 50, 9) {
    onTurnEnd() {
      this.enemies.at(0).takeDamage(1);
    }
  }
  expect(after([Sentry], [Eel])).toBe("50 | 49");
  expect(after(["Dog", Eel], "Shark")).toBe("28 50 | 25");
});

test("a status that ends with its source goes when the source dies", () => {
  class Curse extends Poisoned {
    endsWithSource = true;
  }
  expect(after("Dog", [giver(() => new Curse(), 1), "Post"])).toBe("30 | 0 50");
});

test("a status can modify damage dealt", () => {
  class Weak extends Status {
    modifyDamageDealt(damage) {
      return damage - 3;
    }
  }
  expect(after("Dog", [giver(() => new Weak())])).toBe("30 | 48");
});

test("a shield soaks up damage until it is used up, or by default one whole blow", () => {
  expect(after(["Dog", "Hawk", giver(() => new Shielded({ absorbs: 7 }))], "Post")).toBe("30 25 50 | 47");
  expect(after(["Shark", "Dog", giver(() => new Shielded())], "Post")).toBe("29 30 50 | 45");
});

test("a turn in which a status counts down does not count towards a stalemate", () => {
  expect(game("Post", [giver(() => new Stunned({ turns: 15 }))]).run()).toMatchObject({
    reason: "stalemate",
    turns: 39,
  });
  expect(game("Post", [giver(() => new Stunned({ turns: Infinity }))]).run().turns).toBe(10);
});

test("removeStatus ends one early, and statuses lists the rest", () => {
  const battle = game("Post", [giver(() => [new Poisoned(), new Shielded({ absorbs: 9 })])]);
  battle.playTurn();
  const bearer = battle.teams[0].at(0);
  bearer.removeStatus(bearer.statuses[0]);
  expect(bearer.statuses.map(({ name }) => name)).toEqual(["Shielded"]);
});

test("one instance cannot be added twice", () => {
  const shared = new Poisoned();
  expect(refusal(() => after("Post", [giver(() => [shared, shared])])).message).toContain("Make a new one");
});

test.each([
  [() => new Poisoned({ damge: 5 }), 'Poisoned has no option "damge". Did you mean "damage"?'],
  [() => new Stunned(3), "Stunned takes an object of options"],
  [() => new Shielded({ blocks: 3 }), 'Shielded has no option "blocks"'],
  [() => new Stunned({ fromNextTurn: "yes" }), "must be true or false"],
  [() => new (class Weak extends Status {})({ turn: 2 }), 'Weak has no option "turn"'],
])("a status refuses an option that it does not know (%#)", (make, message) => {
  expect(refusal(make).message).toContain(message);
});
