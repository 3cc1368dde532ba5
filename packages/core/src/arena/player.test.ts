import { Cavalry, Knight, Swordsman, Wizard } from "@war/players";
import { describe, expect, test } from "vitest";
import Berserker from "../../../../docs/examples/berserker.ts";
import { arenaOf, at } from "../../../../test/arena.ts";
import { refusal } from "../../../../test/battle.ts";
import { bestOf, Fellowship, Hit, Player } from "../index.ts";

const wounded = (fields) => arenaOf(at(0, 0, "a", fields)).current;

describe("a player", () => {
  test("has its name and army cut to 39 characters", () => {
    const { name, army } = new Knight("😀".repeat(50), "x".repeat(50));
    expect([name, army]).toEqual(["😀".repeat(39), "x".repeat(39)]);
  });

  test("pays 100 of each before attacking, never below 1, and attacks even when exhausted", () => {
    const player = wounded({ health: 50 });
    expect([`${player.attack()}`, player.moral, player.health]).toEqual(["(0,1)", 9900, 1]);
  });

  test("takes the spell off moral and what the shield lets through off health, and dies when either is gone", () => {
    const player = wounded({});
    expect([player.defense(new Hit(300, 800)), player.moral, player.health]).toEqual([false, 9700, 9700]);
    expect(player.defense(new Hit(9700, 0))).toBe(true);
  });

  test.each([-1, 0.5, NaN])("cannot throw a hit of %s", (part) => {
    expect(refusal(() => new Hit(part, 0)).code).toBe("invalid-amount");
  });
});

describe("a Fellowship", () => {
  const trio = () => {
    const fellowship = new Fellowship("n", new Wizard("w", "n"), new Cavalry("c", "n"));
    fellowship.addPlayer(new Knight("k", "n"));
    return fellowship;
  };

  test("attacks with the sum of its members' attacks, and each pays", () => {
    const fellowship = trio();
    expect(`${fellowship.attack()}`).toBe("(991,1487)");
    expect(fellowship.members.map(({ moral }) => moral)).toEqual([9900, 9900, 9900]);
  });

  test("takes a hit on the member who lets least through, the earliest in a tie, and rests them all", () => {
    const fellowship = trio();
    fellowship.defense(new Hit(0, 2000));
    expect(fellowship.members.map(({ health }) => health)).toEqual([10_000, 9000, 10_000]);
    fellowship.rest();
    expect(fellowship.members[1].health).toBe(9250);
  });

  test("refuses another army, a Fellowship and a sixth member", () => {
    const fellowship = trio();
    expect(refusal(() => fellowship.addPlayer(new Knight("X", "S"))).message).toContain("cannot join");
    expect(refusal(() => fellowship.addPlayer(trio())).message).toContain("standalone");
    for (const name of "45") fellowship.addPlayer(new Knight(name, "n"));
    expect(refusal(() => fellowship.addPlayer(new Knight("6", "n"))).message).toContain("at most 5");
  });
});

describe("bestOf", () => {
  class Archer extends Player {
    #arrows = 3;
    motto = "aim";
    hitPower(hit) {
      return new Hit(hit.spell, this.quiver() * 1000);
    }
    quiver() {
      return this.#arrows;
    }
    rest() {
      this.#arrows++;
    }
    saveState() {
      return this.#arrows;
    }
    loadState(arrows) {
      this.#arrows = arrows;
    }
  }

  test("runs both parents' fields and helpers, #private ones too, and saves both states", () => {
    const Raider = bestOf(Berserker, Archer);
    const [raider, twin] = [new Raider("r", "n"), new Raider("r", "n")];
    raider.defense(new Hit(0, 0));
    raider.rest();
    twin.loadState(JSON.parse(JSON.stringify(raider.saveState())));
    expect([`${twin.attackPower()}`, twin.saveState()]).toEqual(["(0,4000)", [{ state: 10 }, { state: 4 }]]);
    expect([Berserker, Swordsman, Archer, Wizard].map((Class) => twin instanceof Class)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test("lets the first parent win outside the hooks", () => {
    class Idler extends Player {
      motto = "nap";
      rest() {}
    }
    const player = new (bestOf(Idler, Archer))("p", "n");
    player.rest();
    expect([player.motto, player.quiver()]).toEqual(["nap", 3]);
  });

  test("nests, keeping every ancestor", () => {
    const player = new (bestOf(Wizard, Knight))("p", "n");
    expect([`${player.attackPower()}`, player instanceof Swordsman]).toEqual(["(1001,1001)", true]);
  });

  test.each([
    ["a Fellowship", () => bestOf(Wizard, Fellowship)],
    ["one parent twice", () => bestOf(Wizard, Wizard)],
    ["something that is no player", () => bestOf(Wizard, Date)],
    [
      "parents that share #private fields",
      () => new (bestOf(class extends Archer {}, class extends Archer {}))("p", "n"),
    ],
  ])("refuses %s", (_, task) => expect(refusal(task).code).toBe("invalid-player"));
});
