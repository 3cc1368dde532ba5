import { expect, test } from "vitest";
import { beast, game } from "../../../../../test/battle.ts";
import { narrateBattle, recordBattle, Poisoned, Shielded, Status } from "../../index.ts";

/** An animal with 20 HP and these methods, which attacks only if it has a damage. */
function animal(name, methods, damage = 0) {
  class Named extends beast(name, 20, damage) {}
  if (damage === 0) Named.prototype.targets = () => [];
  Object.assign(Named.prototype, Object.setPrototypeOf(methods, Object.getPrototypeOf(Named.prototype)));
  return Named;
}
const bearing = (make, damage) =>
  animal(
    "Bearer",
    {
      onBattleStart() {
        this.addStatus(make());
      },
    },
    damage,
  );
const told = (first, second) =>
  narrateBattle(recordBattle(game(first, second, { maxTurns: 1 })))
    .turns[0].filter(Boolean)
    .join("\n")
    .replace(/ \(P\d:\d\)/g, "");

class Exposed extends Status {
  modifyDamageTaken(damage) {
    return 2 * damage;
  }
}
class Fierce extends Status {
  modifyDamageDealt(damage) {
    return damage + 2;
  }
}
class Page extends beast("Page", 10) {
  constructor() {
    super();
    this.addStatus(new Shielded());
    this.changeStats({ maxHp: 5 });
    this.heal(5);
  }
}

const Shirker = animal("Shirker", {
  defend(_, damage) {
    this.allies.at(1).takeDamage(damage);
  },
});
const Shrinker = animal("Shrinker", {
  defend(attacker, damage) {
    this.changeStats({ maxHp: -1 });
    super.defend(attacker, damage);
  },
});
const Thorn = animal("Thorn", {
  takeDamage(amount) {
    super.takeDamage(amount - 1);
    this.enemies.at(0).takeDamage(1);
  },
});
const Brute = animal(
  "Brute",
  {
    strike(target, damage) {
      super.strike(target, 3 * damage);
    },
  },
  2,
);
const Caller = animal("Caller", {
  attack() {
    this.allies.summon(Page, 1);
  },
});
const Hexer = animal("Hexer", {
  attack() {
    this.enemies.at(0).takeDamage(2);
  },
});
const GROWTH =
  "Page is Shielded.\nPage gives itself +5 max HP. It now has 0 damage and 15 max HP.\nPage heals 5, to 15 HP.";

test.each([
  ["a summon comes before its constructor's effects", [Caller], "Post", `Caller summons Page with 10 HP.\n${GROWTH}`],
  ["a starter's constructor's effects open turn 1", "Post", [Page], GROWTH],
  [
    "only damage to the attacker is revenge",
    "Dog",
    [Shirker, "Post"],
    "Dog strikes at Shirker for 5.\nShirker reacts. Post loses 5, to 45 HP.\nThe blow does Shirker no harm.",
  ],
  [
    "HP lost to a smaller max HP is no part of the blow",
    "Dog",
    [Shrinker],
    "Dog hits Shrinker for 5.\nShrinker loses 1 to its smaller max HP, to 19 HP.\nShrinker gives itself −1 max HP. It now has 0 damage and 19 max HP.\nShrinker loses 5, to 14 HP.",
  ],
  [
    "a status that adds to damage taken is named",
    "Dog",
    [bearing(() => new Exposed())],
    "Bearer is Exposed.\nDog hits Bearer for 5.\nExposed adds 5. Bearer loses 10, to 10 HP.",
  ],
  [
    "a status that adds to damage dealt is named",
    [bearing(() => new Fierce(), 1)],
    "Post",
    "Bearer is Fierce.\nBearer hits Post for 3 (Fierce adds 2).\nPost loses 3, to 47 HP.",
  ],
  [
    "a shield is named, and ends after its work",
    "Hawk",
    [bearing(() => new Shielded())],
    "Bearer is Shielded.\nHawk hits Bearer for 5.\nIt is indefensible. Shielded takes off 5. Bearer loses 0, to 20 HP.\nBearer is no longer Shielded.",
  ],
  [
    "an override of takeDamage defends and takes revenge",
    "Hawk",
    [Thorn],
    "Hawk hits Thorn for 5.\nIt is indefensible. The defence takes off 1. Thorn loses 4, to 16 HP.\nThorn takes revenge. Hawk loses 1, to 24 HP.",
  ],
  [
    "an override of strike that changes the blow is named",
    [Brute],
    "Turtle",
    "Brute hits Turtle for 2.\nBrute adds 4. The defence takes off 3. Turtle loses 3, to 32 HP.",
  ],
  ["damage with no strike names who dealt it", [Hexer], "Post", "From Hexer: Post loses 2, to 48 HP."],
  [
    "a Queen's ants take her revenge",
    "Dog",
    "ArmyAntQueen ArmyAnt",
    "Dog hits ArmyAntQueen for 5.\nArmyAntQueen loses 5, to 10 HP.\nArmyAnt takes revenge. Dog loses 2, to 28 HP.",
  ],
])("%s", (_, first, second, expected) => expect(told(first, second)).toBe(expected));

test("an animal that bears a status twice is not free of it when one ends", () => {
  const asp = (turns) =>
    animal("Asp", {
      onBattleStart() {
        this.enemies.at(0).addStatus(new Poisoned({ turns }));
      },
    });
  expect(told("Post", [asp(2), asp(1)])).toMatch(/One Poisoned status of Post ends\.$/);
});

test("a stalemate in which HP was lost and healed does not say that none changed", () => {
  const Troll = animal("Troll", {
    onHurt(amount) {
      this.heal(amount);
    },
  });
  expect(narrateBattle(recordBattle(game("Dog", [Troll]))).ending).toBe(
    "Stalemate: 10 turns in a row ended with every HP as the turn had found it.",
  );
});
