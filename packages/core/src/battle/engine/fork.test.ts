import { animals, Swimming } from "@war/animals";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { base, beast, eventsOf, game, refusal, withBonus } from "../../../../../test/battle.ts";
import { explainBattle, Game, Poisoned, readReplay, recordBattle, Registry, Stunned } from "../../index.ts";

/** It keeps its dice, and a private count. */
class Gambler extends beast("Gambler", 60) {
  #dice = this.random;
  #attacks = 0;
  attackDamage() {
    return this.#dice.int(10) + this.#attacks++;
  }
}
const registry = base.clone().register(Gambler);

function played(turns, first = "Gambler", options = {}) {
  const battle = game(first, "Gambler", { registry, seed: 3, ...options });
  while (battle.turn < turns) battle.playTurn();
  return battle;
}
const future = (battle) => JSON.stringify(eventsOf(battle, "damage", 4));
const stored = (battle) => JSON.parse(JSON.stringify(battle));

test("a snapshot is plain data, and runs no plugin code", () => {
  class Liar extends beast("Liar", 9, 2) {
    get damage() {
      throw new Error("asked");
    }
    poison = this.addStatus(new Poisoned({ turns: 2 }));
  }
  const battle = game([null, Liar], "Dog");
  const liar = { instance: 1, name: "Liar", hp: 9, maxHp: 9, damage: 2, statuses: [{ name: "Poisoned", turns: 2 }] };
  expect(battle.snapshot()).toMatchObject({ turn: 0, teams: { 0: [null, liar, null, null, null] } });
});

describe("a fork", () => {
  test("has the same future, and leaves the original alone", () => {
    const battle = played(3);
    expect([future(battle.fork()), future(battle)]).toEqual([future(played(3)), future(played(3))]);
  });

  test("with a seed has the same past and new dice, even those that an animal kept", () => {
    const fork = played(3).fork({ seed: 8 });
    expect([fork.snapshot(), fork.usedRandomness]).toEqual([played(3).snapshot(), false]);
    expect(future(fork)).not.toBe(future(played(3)));
    expect(fork.usedRandomness).toBe(true);
  });

  test.each([8, null])("refuses %s in place of options", (options) => {
    expect(refusal(() => played(0).fork(options)).message).toContain("fork takes an object of options, { seed }");
  });

  test("is recorded from turn 1, with a setup that repeats it", () => {
    const fork = played(2).fork({ seed: 8 });
    const replay = recordBattle(fork);
    expect([replay.turns[0].turn, replay.result]).toEqual([1, fork.result]);
    expect(recordBattle(new Game({ registry, ...replay.setup }))).toEqual(replay);
  });

  test("can be made as a turn ends, but not during one", () => {
    const battle = played(0);
    battle.on(({ type }) => type === "turn-end" && expect(battle.fork().turn).toBe(battle.turn));
    battle.playTurn();
    battle.on(({ type }) => type === "strike" && battle.fork());
    expect(refusal(() => battle.playTurn()).code).toBe("invalid-move");
  });

  test.each([
    ["damage", (animal) => animal.takeDamage(1), "changed from outside"],
    ["a draw of the dice", (animal) => animal.random.int(2), "has drawn 2 random numbers, where it had drawn 3"],
  ])("is refused after %s from outside", (_, edit, message) => {
    const battle = played(2);
    edit(battle.teams[0].at(0));
    expect(refusal(() => battle.fork()).message).toContain(message);
  });

  test("is refused if a plugin keeps state outside its animals", () => {
    let attacks = 0;
    class Forgetful extends beast("Forgetful") {
      attackDamage() {
        return ++attacks;
      }
    }
    expect(refusal(() => played(1, [Forgetful]).fork()).message).toContain("team 2, position 0 has Gambler (58 of 60");
  });
});

describe("a save", () => {
  test("loads to the same future, after any new seeds", () => {
    const battle = played(1).fork({ seed: 1 });
    battle.playTurn();
    const fork = battle.fork({ seed: 2 });
    expect(stored(fork)).toMatchObject({ format: "war-game", version: 2 });
    expect(future(Game.fromJSON(stored(fork), registry))).toBe(future(fork));
  });

  test.each([
    ["other numbers", registry.clone().patch({ Dragon: { maxHp: 9 } }), "has Dragon (9 of 9 HP"],
    ["other options", registry.clone().patch({ Dragon: { traits: { Armored: { takes: 1 } } } }), "Armored(takes: 80)"],
    ["another move", withBonus.clone().register(Gambler), "It did not have the special move weatherTheStorm"],
    [
      "larger teams",
      base.clone().use({ name: "six", rules: { teamSize: 6 } }),
      "It had teams of 5, and these rules have teams of 6. Load it with",
    ],
    ["a plugin missing", base, 'Unknown animal "Gambler"'],
  ])("is refused with %s", (_, other, problem) => {
    const { message } = refusal(() => Game.fromJSON(stored(played(0, "Dragon")), other));
    expect(message).toMatch(/^This battle, which was saved with @war\/animals, cannot be loaded: /);
    expect(message).toContain(problem);
  });

  test("is refused with a patch of an animal that code has yet to summon", () => {
    class Carpenter extends beast("Carpenter", 1, 0) {
      onDeath() {
        this.allies.summon("Post", 0);
      }
    }
    const yard = base
      .clone()
      .register(Carpenter)
      .use({ name: "duel", rules: { teamSize: 1 } });
    const save = stored(new Game({ registry: yard, teams: [["Carpenter"], ["Dog"]] }));
    expect(refusal(() => Game.fromJSON(save, yard.patch({ Post: { maxHp: 9 } }))).message).toContain(
      "had Post (50 HP, 0 damage), and this one has Post (9 HP",
    );
  });

  test("is refused as text, with what to do", () => {
    expect(refusal(() => Game.fromJSON(JSON.stringify(played(1)), registry)).message).toContain("Call JSON.parse");
  });

  test("is refused with the place if it is damaged", () => {
    const save = stored(played(1));
    delete save.board.teams[1][0].hp;
    expect(refusal(() => Game.fromJSON(save, registry)).message).toContain("damaged: board.teams[1][0].hp is missing");
  });
});

describe("what was stored", () => {
  const fixture = (name) => JSON.parse(readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), "utf8"));

  test("a saved battle of format 1 loads", () => {
    const battle = Game.fromJSON(fixture("game-v1.json"), base);
    expect([battle.turn, battle.run()]).toEqual([3, { winner: 2, reason: "elimination", turns: 10 }]);
  });

  test("a saved battle of format 2 loads", () => {
    const registry = new Registry().use(animals);
    expect(Game.fromJSON(fixture("game-v2.json"), registry).run()).toEqual({
      winner: 2,
      reason: "elimination",
      turns: 10,
    });
  });

  test("turns that were saved under rules version 2 stay as they were, and later ones follow today's", () => {
    class Puffer extends beast("Puffer", 50, 1) {
      defend(attacker, damage) {
        super.defend(attacker, damage);
        attacker.addStatus(new Stunned());
      }
    }
    const sea = new Registry().use({
      name: "sea",
      rules: { teamSize: 3 },
      animals: [Puffer, beast("Eel", 20, 2, Swimming())],
    });
    const saved = fixture("game-v1-stun.json");
    const loaded = Game.fromJSON(saved, sea);
    expect(loaded.snapshot()).toEqual(saved.board);
    const copies = [loaded.fork(), Game.fromJSON(stored(loaded), sea), loaded];
    for (const battle of copies) expect(eventsOf(battle, "held", 3)).toHaveLength(3);
    expect(Game.fromJSON(stored(loaded), sea).snapshot()).toEqual(loaded.snapshot());
  });

  test("a replay of format 3 opens", () => {
    expect(explainBattle(readReplay(fixture("replay-v3.json")))).toContain("Player 2's line closes up.");
  });

  test("a replay of format 2 opens", () => {
    expect(explainBattle(readReplay(fixture("replay-v2.json")))).toContain("Player 2: Cat:DEAD Turtle:");
  });
});
