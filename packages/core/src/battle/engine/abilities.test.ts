import { ArmyAntQueen, Dog } from "@war/animals";
import { describe, expect, test } from "vitest";
import { after, beast, eventsOf, game, refusal } from "../../../../../test/battle.ts";
import { Boosted, explainBattle, recordBattle, Status, Stunned } from "../../index.ts";

const withMethods = (name, methods, maxHp = 50) => {
  class Named extends beast(name, maxHp) {}
  Object.assign(Named.prototype, methods);
  return Named;
};
/** Gives the enemy at position 0 a status as the battle starts. */
const giver = (make, maxHp) =>
  withMethods("Giver", { onBattleStart() { this.enemies.at(0).addStatus(make()); } }, maxHp); // prettier-ignore

test("onAttackEnd tells every other living animal, the attacker's team first, by position", () => {
  const log = [];
  const [a, b, c] = [..."abc"].map((name) =>
    withMethods(name, { onAttackEnd: (attacker) => void log.push(`${attacker.name}>${name}`) }),
  );
  after([c], [a, "Dog", b], { turns: 2 });
  expect(log.join(" ")).toBe("c>a c>b a>b a>c Dog>a Dog>b Dog>c b>a b>c");
});

test("beforeAttack runs before its bearer acts, and before preventsActing is read", () => {
  class Venom extends Status {
    beforeAttack() {
      this.bearer.takeDamage(5);
    }
  }
  class Doze extends Status {
    preventsActing = true;
    beforeAttack() {
      this.bearer.removeStatus(this);
    }
  }
  expect(after("Dog:5 Post", [giver(() => new Venom())])).toBe("0 50 | 50");
  expect(after("Dog", [giver(() => new Doze())])).toBe("30 | 45");
});

test("a stun from revenge costs one attack, with fromNextTurn or without", () => {
  const eel = (options) => withMethods("Eel", { onHurt: (_, by) => by.addStatus(new Stunned(options)) });
  expect([{}, { fromNextTurn: true }].map((options) => after("Dog", [eel(options)], { turns: 3 }))).toEqual([
    "30 | 45",
    "30 | 45",
  ]);
});

describe("Boosted", () => {
  const numbers = ({ damage, hp, maxHp }) => [damage, hp, maxHp];

  test("shows in the numbers, stops at 0 damage, and is undone exactly", () => {
    const battle = game("Turtle", [giver(() => new Boosted({ damage: -5, maxHp: -5, turns: 2 }))]);
    const turtle = battle.teams[0].at(0);
    expect([1, 2, 3].map(() => (battle.playTurn(), numbers(turtle)))).toEqual([
      [0, 30, 30],
      [0, 30, 30],
      [2, 30, 35],
    ]);
  });

  test("leaves changeStats to outlast it", () => {
    const [dog, boost] = [new Dog(), new Boosted({ damage: -9 })];
    dog.addStatus(boost);
    dog.changeStats({ damage: 1 });
    expect(dog.damage).toBe(0);
    dog.removeStatus(boost);
    expect(dog.damage).toBe(6);
  });

  test("costs no HP when it is renewed", () => {
    const dog = new Dog();
    dog.addStatus(new Boosted({ maxHp: 5 }));
    dog.heal(5);
    dog.addStatus(new Boosted({ maxHp: 5 }));
    expect(numbers(dog)).toEqual([5, 35, 35]);
  });

  test("can end with its source", () => {
    const curse = giver(() => new Boosted({ damage: -4, endsWithSource: true }), 1);
    expect(after("Dog", [curse, "Post"], { turns: 3 })).toBe("30 | 0 45");
  });
});

test("an announcement is told in the animal's name, and changes nothing", () => {
  const Fox = withMethods("Fox", { defend() { this.announce("dodges"); } }); // prettier-ignore
  expect(explainBattle(recordBattle(game("Dog", [Fox], { maxTurns: 1 })))).toContain(
    "Dog (P1:0) strikes at Fox (P2:0) for 5.\n    Fox (P2:0) dodges.\n",
  );
});

describe("revive", () => {
  const medic = (revive) => withMethods("Medic", { onAllyDeath: revive });

  test("brings the same animal back with its own state, up to its max HP", () => {
    class Counter extends beast("Counter", 4) {
      #deaths = 0;
      onDeath() {
        this.allies.revive(this, 3 * ++this.#deaths);
      }
    }
    expect(eventsOf(game("Dog Dog", [Counter]), "revive")).toMatchObject([
      { target: 5, hp: 3 },
      { target: 5, hp: 4 },
    ]);
  });

  test.each([-5, 5])("from onDeath leaves behind the statuses it died with, such as %i max HP", (maxHp) => {
    const borne = [];
    class Phoenix extends beast("Phoenix", 8) {
      onBattleStart() {
        this.addStatus(new Boosted({ maxHp }));
        this.die();
      }
      onDeath() {
        this.allies.revive(this, 99);
        borne.push(...this.statuses);
      }
    }
    expect([eventsOf(game([Phoenix], "Post"), "revive"), borne]).toMatchObject([[{ hp: 8 }], []]);
  });

  test("says no for the living, a position that was taken, and a kind that is at its limit", () => {
    const answers = [];
    const Medic = medic(function (ally) {
      const { allies } = this;
      answers.push(allies.revive(this, 1));
      allies.summon(ally.constructor, ally instanceof ArmyAntQueen ? 4 : ally.position);
      answers.push(allies.revive(ally, 1));
    });
    after("Dog", [{ animal: "Cat", hp: 1 }, Medic]);
    after("Dog", [{ animal: "ArmyAntQueen", hp: 1 }, Medic]);
    expect(answers).toEqual([false, false, false, false]);
  });

  test("refuses an animal of the other team", () => {
    const Thief = medic(function (ally) {
      this.enemies.revive(ally, 1);
    });
    expect(refusal(() => after("Dog", [{ animal: "Cat", hp: 1 }, Thief])).message).toContain(
      "revive takes an animal of team 1",
    );
  });
});
