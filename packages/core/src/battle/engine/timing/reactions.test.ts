import { Armored, Hawk, Piercing } from "@war/animals";
import { Reborn } from "@war/bonus";
import { beforeEach, describe, expect, test } from "vitest";
import { after, base, beast, eventsOf, game, hp, Post } from "../../../../../../test/battle.ts";
import { explainBattle, recordBattle } from "../../../index.ts";

let log;
beforeEach(() => void (log = []));

/** An animal that logs the named reactions as "name:reaction". */
function spy(name, reactions, Base = beast(name, 5)) {
  class Spy extends Base {}
  for (const reaction of reactions.split(" ")) {
    Spy.prototype[reaction] = (...args) =>
      void log.push([`${name}:${reaction}`, ...args.map((arg) => arg?.name ?? String(arg))].join(" "));
  }
  return Spy;
}

/** An animal that does this in place of attacking. */
const actor = (attack, Base = beast("Actor")) =>
  class extends Base {
    attack() {
      attack(this);
    }
  };

describe("the order of reactions", () => {
  test("onBattleStart runs at the start of the first playTurn, team 1 first, by position", () => {
    const [a, b, c] = [..."abc"].map((name) => spy(name, "onBattleStart"));
    const battle = game([a, b], [c]);
    expect(log).toEqual([]);
    eventsOf(battle, undefined, 2);
    expect(log).toEqual(["a:onBattleStart", "b:onBattleStart", "c:onBattleStart"]);
  });

  test("onTurnStart comes before its team's attacks, and onTurnEnd after its special moves", () => {
    const battle = game(
      ["Hawk", "Hawk", "Hawk", spy("a", "onTurnStart onTurnEnd")],
      ["Post", null, null, null, spy("b", "onTurnStart")],
    );
    battle.on(({ type }) => ["attack", "special-move"].includes(type) && log.push(type));
    battle.playTurn();
    expect([...new Set(log)]).toEqual(["a:onTurnStart", "attack", "special-move", "a:onTurnEnd"]);
  });

  test("onHurt is for HP lost and survived, and gives the source", () => {
    after("ArmyAnt Turtle Dog", [spy("a", "onHurt", beast("a", 3, 0, Armored({ takes: 50 })))]);
    expect(log).toEqual(["a:onHurt 1 Turtle"]);
  });

  test("a death runs onDeath, onKill, onAllyDeath and onEnemyDeath, in that order, by position", () => {
    const all = "onDeath onKill onAllyDeath onEnemyDeath";
    after([spy("k", all, beast("k", 5, 5)), spy("e", all)], [spy("v", all), spy("a", all), spy("b", all)]);
    expect(log).toEqual([
      "v:onDeath k",
      "k:onKill v",
      "a:onAllyDeath v",
      "b:onAllyDeath v",
      "k:onEnemyDeath v",
      "e:onEnemyDeath v",
    ]);
  });

  test("only a living killer of an enemy gets onKill", () => {
    const Traitor = actor((self) => self.allies.at(1).takeDamage(99), spy("t", "onKill"));
    const Martyr = actor((self) => (self.die(), self.enemies.at(0).takeDamage(99)), spy("m", "onKill"));
    expect([after([Traitor, "Post", Martyr], "Post"), log]).toEqual(["5 0 0 | 0", []]);
  });

  test("a revival fires no death reaction, nor onHurt", () => {
    const Bird = spy("p", "onDeath onHurt", beast("p", 5, 0, Reborn()));
    expect([after([spy("k", "onKill onEnemyDeath", beast("k", 5, 5))], [Bird, spy("a", "onAllyDeath")]), log]).toEqual([
      "5 | 5 5",
      [],
    ]);
  });

  test("reactions run at once, depth first", () => {
    class Bomb extends beast("Bomb", 5) {
      onDeath() {
        log.push(`boom ${this.position}`);
        this.allies.at(this.position + 1).takeDamage(5);
        log.push(`done ${this.position}`);
      }
    }
    after("Dog", [Bomb, Bomb, "Post"]);
    expect(log).toEqual(["boom 0", "boom 1", "done 1", "done 0"]);
  });

  test("each audience is listed beforehand, and those who die while waiting are passed over", () => {
    class Host extends beast("Host", 5) {
      onDeath() {
        this.allies.summon(spy("new", "onAllyDeath onSummoned"), 0);
      }
    }
    class Mourner extends beast("Mourner") {
      onAllyDeath(ally) {
        if (ally instanceof Host) this.allies.at(2).die();
      }
    }
    after("Dog", [Host, Mourner, spy("late", "onAllyDeath onAllySummoned")]);
    expect(log).toEqual(["new:onSummoned", "late:onAllySummoned new", "new:onAllyDeath late"]);
  });

  test("the first living animal to say true takes the strike, once, even a piercing one", () => {
    class Guard extends beast("Guard") {
      guards() {
        return true;
      }
    }
    expect(after("Dog", ["Post", Guard, Guard])).toBe("30 | 50 45 50");
    const Lancer = actor((self) => self.strike(self.enemies.at(0), 7), beast("Lancer", 9, 0, Piercing()));
    expect(after([Lancer], ["Post", Guard])).toBe("9 | 50 43");
  });

  test("a reaction's damage belongs to the animal reacting", () => {
    class Thorn extends beast("Thorn") {
      onHurt(_, source) {
        source.takeDamage(1);
      }
    }
    expect(eventsOf(game("Dog", [Thorn]), "damage")[1]).toMatchObject({ source: 5, target: 0, cause: "reaction" });
  });
});

describe("effects", () => {
  test("changeStats adds for the rest of the battle, and a lower max HP cuts the HP", () => {
    class Grower extends beast("Grower", 10, 1) {
      onTurnStart() {
        this.changeStats({ damage: 1, maxHp: -3 });
      }
    }
    expect(after([Grower], "Post", { turns: 3 })).toBe("4 | 45");
  });

  test("attackDamage follows an overridden damage", () => {
    class Moody extends beast("Moody", 10, 1) {
      get damage() {
        return super.damage + 6;
      }
    }
    expect(after([Moody], "Post")).toBe("10 | 43");
  });

  test("a summon fills a dead or empty position, unless it is taken or maxPerTeam is reached", () => {
    const [Dog, Queen] = [0, 7].map((id) => base.animal(id).Class);
    const Caller = actor(({ allies }) => {
      allies.at(1).die();
      log.push(
        ...[
          [Dog, 0],
          [Queen, 1],
          [Queen, 2],
          [Dog, 2],
        ].map(([Class, at]) => allies.summon(Class, at)?.instance),
      );
    });
    expect([after([Caller, "Post"], "Post"), log]).toEqual(["50 15 30 | 50", [undefined, 10, undefined, 11]]);
  });

  test("a summon of a class that was replaced makes its replacement", () => {
    const Pup = beast("Pup", 9);
    const registry = base
      .clone()
      .register(Pup)
      .use({ name: "bigger", replaces: [beast("Pup", 20)] });
    expect(after([actor(({ allies }) => allies.summon(Pup, 1))], "Post", { registry })).toBe("50 20 | 50");
  });

  test("a constructor cannot summon into the position of a starter still to be made", () => {
    class Eager extends beast("Eager") {
      pups = [1, 2].map((position) => this.allies.summon(beast("Pup", 9), position));
    }
    expect(hp(game([Eager, "Dog"], "Post"))).toBe("50 30 9 | 50");
  });

  test("a newcomer can be hit at once, and attacks only from the next list", () => {
    const Pup = beast("Pup", 9, 2);
    const battle = game([actor(({ allies }) => allies.summon(Pup, 1)?.takeDamage(1))], "Post");
    expect([1, 2, 3].map(() => (battle.playTurn(), hp(battle)))).toEqual(["50 8 | 50", "50 8 | 50", "50 8 | 48"]);
  });

  test("a newcomer counts for special moves at once", () => {
    const Nest = actor(({ allies }) => allies.summon(base.animal("Bat").Class, 3));
    expect(eventsOf(game([Nest, "Bat", "Bat"], "Post"), "special-move")).toHaveLength(1);
  });

  test("a family keeps its members when they swap places", () => {
    const battle = game(
      ["Hawk", "Hawk", "Hawk", "Dog", actor(({ allies }) => allies.swap(0, 3))],
      ["Turtle", Post, Post, Post, Post],
    );
    expect(eventsOf(battle, "special-move", 3).map(({ members }) => members)).toEqual([
      [1, 2, 0],
      [0, 1, 2],
    ]);
  });

  test("a summon can complete a family that had too few", () => {
    let turns = 0;
    const caller = actor(({ allies }) => void (++turns === 2 && allies.summon(Hawk, 3)));
    const battle = game(["Hawk", "Hawk", caller], [Post, Post]);
    expect(eventsOf(battle, "special-move", 2)).toEqual([]);
    expect(eventsOf(battle, "special-move").map(({ members }) => members)).toEqual([[0, 1, 10]]);
  });

  test("after a swap each animal still attacks once, from its new position", () => {
    const battle = () =>
      game([actor(({ allies }) => allies.swap(0, 4)), null, null, null, "Dog"], [Post, null, null, null, Post], {
        maxTurns: 1,
      });
    const replay = recordBattle(battle());
    expect(replay.turns[0]).toMatchObject({
      occupants: [4, null, null, null, 0, 5, null, null, null, 9],
      hp: [30, 0, 0, 0, 50, 45, 0, 0, 0, 50],
    });
    expect(explainBattle(replay)).toContain("Dog (P1:0) hits Post (P2:0)");
  });
});
