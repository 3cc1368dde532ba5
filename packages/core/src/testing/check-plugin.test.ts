import { players, Swordsman } from "@war/players";
import { expect, test } from "vitest";
import Berserker from "../../../../docs/examples/berserker.ts";
import { base, beast, refusal } from "../../../../test/battle.ts";
import { Hit, line, Registry, Stunned } from "../index.ts";
import { checkPlugin } from "../testing.ts";

const registry = base.clone().use(players);
const kinds = (Class) =>
  refusal(() => checkPlugin(Class, { registry, battles: 10 })).report.problems.map(({ kind }) => kind);
const Yak = beast("Yak", 30, 5);
const swordsman = (Class) => Object.assign(Class, { kind: { name: "Odd" } });

test("sound animals and player types pass, and the registry is not changed", () => {
  expect(checkPlugin([Yak, Berserker], { registry, battles: 10 })).toMatchObject({
    subjects: ["Yak", "Berserker"],
    problems: [],
  });
  expect(registry.findAnimal("Yak")).toBeUndefined();
});

test("an endless battle is blamed on HP only if HP changes", () => {
  class Stunner extends Yak {
    onTurnStart() {
      for (const enemy of this.enemies.living()) enemy.addStatus(new Stunned());
    }
  }
  const duel = new Registry().use({ name: "duel", rules: { ...line, teamSize: 1 } });
  const message = (Class) =>
    refusal(() => checkPlugin(Class, { registry: duel, battles: 1 })).report.problems[0].message;
  expect(message(Stunner)).toContain("with no damage in the last");
  expect(message(beast("Yak", 1e6, 1))).toContain("HP was still changing");
});

let shared = 0;
test.each([
  [
    "crash",
    "in one position only",
    class extends Yak {
      attack() {
        if (this.position === 4 && this.allies.number === 2) throw new Error("no");
      }
    },
  ],
  [
    "runaway-chain",
    "from a reaction",
    class extends Yak {
      onTurnEnd() {
        this.onHurt();
      }
      onHurt() {
        this.heal(1);
        this.takeDamage(1);
      }
    },
  ],
  [
    "broken-invariant",
    "in an overridden hp",
    class extends Yak {
      get hp() {
        return 99;
      }
    },
  ],
  ["endless", "from too much HP", beast("Yak", 1e6, 1)],
  [
    "not-repeatable",
    "through Math.random",
    class extends Yak {
      attackDamage() {
        return Math.ceil(Math.random() * 9);
      }
    },
  ],
  [
    "not-repeatable",
    "through shared state",
    class extends Yak {
      attackDamage() {
        return shared++ === 0 ? 9 : 5;
      }
    },
  ],
  [
    "crash",
    "in a player's hook",
    swordsman(
      class extends Swordsman {
        shield() {
          return new Hit(-1, 0);
        }
      },
    ),
  ],
  [
    "broken-invariant",
    "in an impure hook",
    swordsman(
      class extends Swordsman {
        n = 900;
        hitPower() {
          return new Hit(0, this.n++);
        }
      },
    ),
  ],
  [
    "broken-invariant",
    "in unsaved state",
    swordsman(
      class extends Berserker {
        loadState() {}
      },
    ),
  ],
])("it finds a problem of kind %s %s", (kind, _, Class) => expect(kinds(Class)).toContain(kind));
