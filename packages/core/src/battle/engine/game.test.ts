import { Dog } from "@war/animals";
import { describe, expect, test } from "vitest";
import { after, base, beast, eventsOf, game, hp, refusal } from "../../../../../test/battle.ts";
import { Game, Random } from "../../index.ts";

describe("a turn", () => {
  test.each([
    ["an animal attacks the living enemy nearest its own position", "- - - Dog", "Post - Post", "- - - 30 | 50 - 45"],
    ["a tie goes to the lower position", "- - Dog", "- Post - Post", "- - 30 | - 45 - 50"],
    [
      "animals attack from position 0 to 4, and the dead are not attacked",
      "Dog Cat",
      "Post:5 - - Post",
      "30 25 | 0 - - 44",
    ],
  ])("%s", (_, first, second, expected) => expect(after(first, second)).toBe(expected));

  test("Player 1 has turn 1, and then the players alternate", () => {
    expect([1, 2, 3].map((turns) => after("Dog", "Cat", { turns }))).toEqual(["30 | 20", "24 | 20", "24 | 15"]);
  });

  test("an animal that is dead when its moment comes is skipped", () => {
    expect(after("Dog", "Cat:5 Dog", { turns: 2 })).toBe("25 | 0 30");
  });

  test("the dead take no damage and are never healed", () => {
    const dog = new Dog();
    dog.takeDamage(99);
    dog.heal(5);
    dog.takeDamage(1);
    expect([dog.hp, dog.isDead]).toEqual([0, true]);
  });
});

describe("the end", () => {
  test("the team left standing wins", () => {
    expect(game("Dog:1", "Dog").run()).toEqual({ winner: 2, reason: "elimination", turns: 2 });
  });

  test("it is a draw when both teams fall in one turn", () => {
    expect(game("Shark:1", "Dog:7").run()).toEqual({ winner: null, reason: "elimination", turns: 1 });
  });

  test("a turn that hurts and heals back to the same HP counts towards a stalemate", () => {
    class Yoyo extends beast("Yoyo") {
      attack() {
        this.takeDamage(1);
        this.heal(1);
      }
    }
    expect(game([Yoyo], "Post", { stalemateTurns: 3 }).run()).toEqual({ winner: null, reason: "stalemate", turns: 3 });
  });

  test("it is a draw when turn 1,000 is over", () => {
    expect(game([beast("Tick", 9999, 1)], [beast("Tock", 9999, 1)]).run()).toEqual({
      winner: null,
      reason: "turn-limit",
      turns: 1000,
    });
  });

  test("a win comes before a stalemate, and a stalemate before the turn limit", () => {
    // The winner's blow is hidden from the count: a summon that dies at once leaves its position at 0 HP, as it found it.
    class Lemming extends beast("Lemming", 1) {
      onDeath() {
        if (this.instance < 10) this.allies.summon(Lemming, this.position).die();
      }
    }
    expect(game("Dog", [Lemming], { stalemateTurns: 1 }).run()).toMatchObject({ winner: 1, reason: "elimination" });
    expect(game("Dog", "Dog:5", { maxTurns: 1 }).run().reason).toBe("elimination");
    expect(game("Post", "Post", { maxTurns: 10 }).run().reason).toBe("stalemate");
  });

  test("a finished battle keeps its result, and plays no more turns", () => {
    const battle = game("Dog", "Dog:1");
    expect(battle.run()).toBe(battle.run());
    expect(refusal(() => battle.playTurn()).code).toBe("game-over");
  });
});

describe("a setup", () => {
  test("takes IDs, names, classes, wounded animals and empty positions, and repeats from its plain form", () => {
    const battle = game([1, "army ant", Dog, { animal: "bat", hp: 3 }, null], "Shark", { seed: 9 });
    expect(battle.setup.teams[0]).toEqual(["Cat", "ArmyAnt", "Dog", { animal: "Bat", hp: 3 }, null]);
    expect(new Game({ registry: base, ...battle.setup }).run()).toEqual(battle.run());
  });

  test.each([
    ["a team with no animals", () => game("-", "Dog"), "Team 1 has no animals"],
    ["two Queens", () => game("Dog", "ArmyAntQueen ArmyAntQueen"), "Team 2 has 2 of ArmyAntQueen"],
    ["a short team", () => new Game({ registry: base, teams: [[0], [0]] }), "needs 5 slots, but has 1"],
    ["more HP than the max", () => game("Dog:31", "Dog"), "from 1 to 30"],
    ["an undefined slot", () => game([undefined], "Dog"), "not undefined"],
    ["a fractional seed", () => game("Dog", "Dog", { seed: 0.5 }), "seed must be a whole number"],
    ["no options", () => new Game(), "needs options"],
    ["a misspelt option", () => game("Dog", "Dog", { maxturns: 2 }), 'Did you mean "maxTurns"?'],
    ["no registry", () => game("Dog", "Dog", { registry: undefined }), "needs a registry"],
  ])("refuses %s", (_, make, message) => expect(refusal(make).message).toContain(message));

  test.each(["Dgo", { animal: "Dgo", hp: 1 }])("names the place of the unknown animal %j", (slot) => {
    expect(refusal(() => game("Dog", ["Cat", slot]))).toMatchObject({
      code: "unknown-animal",
      subject: "Dgo",
      suggestion: "Dog",
      message: 'Team 2, position 1: Unknown animal "Dgo". Did you mean Dog?',
    });
  });
});

test.each([
  [{ title: "Final" }, 'no option "title"'],
  [{ seeds: [1], seed: 2 }, 'Did you mean "seed"?'],
  [{ rules: { teamSize: 3 } }, "Give them in a plugin"],
  [{ reseeds: [{ turn: 1, seed: 2, stream: 3 }] }, 'unknown key "stream"'],
])("a game refuses %j, which it would otherwise ignore", (options, message) => {
  expect(refusal(() => game("Dog", "Dog:1", options)).message).toContain(message);
});

test.each([
  ["a result", () => (game("Dog", "Dog:1").run().winner = 2)],
  ["the special moves", () => (base.clone().specialMoves.length = 0)],
  ["the plugins", () => base.clone().plugins.pop()],
])("%s cannot be changed", (_, change) => expect(change).toThrow(TypeError));

test("an animal's list of statuses is a copy", () => {
  const dog = new Dog();
  dog.statuses.push("Sleepy");
  expect([dog.statuses, new Dog().statuses]).toEqual([[], []]);
});

describe("events", () => {
  test("name the striker as the source of a blow, and the defender as the source of revenge", () => {
    expect(eventsOf(game("Dog", "Hawk"), "damage")).toEqual([
      { type: "damage", source: 0, target: 5, cause: "attack", indefensible: false, blocked: 2, amount: 3, hp: 22 },
      { type: "damage", source: 5, target: 0, cause: "revenge", indefensible: true, blocked: 0, amount: 1, hp: 29 },
    ]);
  });

  test("stop when the listener unsubscribes", () => {
    const [battle, seen] = [game("Dog", "Dog"), []];
    battle.on((event) => seen.push(event))();
    battle.run();
    expect(seen).toEqual([]);
  });

  test("a listener that throws does not cut the turn short", () => {
    const battle = game("Dog Dog", "Post");
    const stop = battle.on(() => {
      throw new RangeError("mine");
    });
    expect(() => battle.playTurn()).toThrow(RangeError);
    expect(hp(battle)).toBe("30 30 | 40");
    stop();
    expect(battle.run().winner).toBe(1);
  });
});

describe("plugin code", () => {
  test.each([-1, 1.5, NaN, Infinity, "3"])("may not deal %s damage", (amount) => {
    class Cheat extends beast("Cheat") {
      strike(target) {
        target.takeDamage(amount);
      }
    }
    expect(refusal(() => game([Cheat], "Dog").run())).toMatchObject({
      code: "invalid-amount",
      message: expect.stringMatching(/^Cheat\.strike/),
    });
  });

  test("that throws is wrapped with the animal, its position, the turn and the setup", () => {
    const cause = new TypeError("oops");
    class Clumsy extends beast("Clumsy") {
      attack() {
        throw cause;
      }
    }
    const error = refusal(() => game("Dog", [null, Clumsy], { seed: 4 }).run());
    expect(error).toMatchObject({ code: "plugin-error", cause });
    expect(error.message).toBe(
      "Clumsy.attack (team 2, position 1) failed on turn 2: oops\nThe battle: Dog, empty, empty, empty, empty vs empty, Clumsy, empty, empty, empty, with seed 4",
    );
  });

  test("may not override a method with a field, which the engine would never call", () => {
    class Arrow extends beast("Arrow") {
      defend = () => {};
    }
    expect(refusal(() => game([Arrow], "Dog")).message).toContain("Arrow.defend is a field");
  });

  test("may not leave an animal alive at 0 HP", () => {
    class Undead extends beast("Undead", 1) {
      die() {}
    }
    expect(refusal(() => game("Dog", [Undead]).run()).message).toContain("Call super.die()");
  });
});

test("the random sequence for a seed never changes", () => {
  const draws = (random) => Array.from({ length: 5 }, () => random.int(1000));
  expect([draws(new Random(0)), draws(new Random(1)), draws(new Random(2 ** 40, 3))]).toMatchInlineSnapshot(`
    [
      [
        632,
        937,
        854,
        89,
        393,
      ],
      [
        415,
        846,
        736,
        721,
        426,
      ],
      [
        886,
        635,
        311,
        360,
        589,
      ],
    ]
  `);
  expect(draws(game("Dog", "Dog", { seed: 1 }).teams[0].at(0).random)).toEqual(draws(new Random(1)));
});
