import { defineEffect, defineEvent, tavern } from "@war/abilities";
import { animals, Armored } from "@war/animals";
import { Animal, defineTrait, Random, recordBattle, Registry } from "@war/core";
import { Cards } from "@war/core/light";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../test/battle.ts";
import { act, after, eventsOf, gameOf, gameWith, playAtRandom, scene, shown, slotOf } from "../../../test/shop.ts";
import { formatRunEvent, League, Run } from "./index.ts";

const species = { name: "Pig", maxHp: 4, damage: 1 };
const withPig = (statics) => {
  class Pig extends Animal {
    static species = species;
  }
  return gameWith([], {}, { animals: [Object.assign(Pig, statics)] });
};

describe("a class", () => {
  const game = withPig({
    onBought: (self) => self.allies.shop.gain(2),
    onAllyBought: (self, ally) => ally.changeStats({ hp: self.hp }),
  });

  test("hears the shop by its static methods", () => {
    expect(after(game, "| Pig, Bee", "buy 0 0; buy 0 1; fight Weak")).toBe("Pig 1/4, Bee 1/5; 10");
  });

  test("still hears it with a level, an item and a patch", () => {
    const patched = game.clone().patch({ Pig: { damage: 3 } });
    expect(after(patched, "Pig*2 +Honey | Pig", "merge 0 0")).toBe("Pig 4/5 L2 +Honey; 9");
  });

  test("is told to make such a method static", () => {
    class Pig extends Animal {
      static species = species;
      onSold() {}
    }
    const { message } = refusal(() => new Run({ registry: gameWith([], {}, { animals: [Pig] }) }));
    expect(message).toContain('Write "static onSold(self: Unit)"');
  });

  test.each([
    ["throws", () => JSON.parse("{"), "JSON"],
    ["deals damage", (self) => self.takeDamage(1), "takeDamage works only in a battle"],
    ["summons", (self) => self.allies.summon("Ant", 0), "summon works only in a battle"],
    ["takes gold", (self) => self.allies.shop.gain(-1), "a whole number, 0 or more"],
    ["gives half a point", (self) => self.changeStats({ hp: 0.5 }), "must be a whole number"],
    ["gives what the game lacks", (self) => self.allies.give(self, "Jam"), "Jam"],
    ["waits", async () => {}, 'Remove "async"'],
  ])("that %s in the shop is named", (_, onBought, message) => {
    const error = refusal(() => after(withPig({ onBought }), "| Pig", "buy 0 0"));
    expect([error.code, error.message]).toEqual(["plugin-error", expect.stringContaining(message)]);
    expect(error.message).toMatch(/^Pig failed in the shop, in round 1: /);
  });

  test("can take an item away", () => {
    const taker = withPig({ onAllyGivenItem: (_, ally) => ally.allies.take(ally, "Honey") });
    expect(after(taker, "Pig, Ant | Honey", "buy 0 1")).toBe("Pig 1/4, Ant 2/3; 7");
  });
});

describe("under Animal War's turn", () => {
  class Gambler extends Animal {
    static species = { name: "Gambler", maxHp: 20, damage: 3 };
    static onShopEnd(self) {
      self.changeStats({ hp: self.random.int(3) });
    }
    onBattleStart() {
      this.changeStats({ damage: 1 + this.random.int(3), lasts: "run" });
    }
  }
  const registry = new Registry().use(animals, { name: "shop", animals: [Gambler], rules: { shop: { rounds: 4 } } });

  test("a short team fights, and keeps what its dice gave it for good", () => {
    const gains = Array.from({ length: 12 }, (_, seed) => act(scene(registry, "Dog, Gambler", { seed }), "fight Cat"));
    expect(new Set(gains.map(({ team }) => team[1].damage))).toEqual(new Set([4, 5, 6]));
    expect(gains.map(({ wins }) => wins)).toEqual(Array(12).fill(1));
  });

  test("the same seed and moves give the same run", () => {
    const play = (seed) => playAtRandom(new Run({ registry, seed }), new Random(1), () => ["Gambler", "Cat"]).toJSON();
    expect(play(1)).toMatchObject({ round: 4, isOver: true });
    expect(play(1)).toEqual(play(1));
    expect(play(1).team).not.toEqual(play(2).team);
  });

  test("the bot fills its team", () => {
    const league = new League({ registry });
    league.practise(5);
    expect(league.play().team).toHaveLength(5);
  });
});

test("in the tavern, a Taunt that was given in the shop draws the attack", () => {
  const registry = gameWith("When bought, give Taunt to the ally behind.", {}, { rules: tavern });
  for (let seed = 0; seed < 6; seed++) {
    const { turns } = recordBattle(
      act(scene(registry, "Bee | X", { seed }), "buy 0 0").fight([slotOf("Giant"), "Bee", "Bee"]),
    );
    const blow = turns.flatMap(({ events }) => events).find(({ type, damage }) => type === "strike" && damage === 99);
    expect(blow.target % 5).toBe(1);
  }
});

describe("a game's own Level", () => {
  const withLevel = (max) => {
    const Level = defineTrait({
      name: "Level",
      ranges: { stars: { min: 1, max } },
      describe: () => "starts stronger",
      reactions: ({ stars }) => ({ onBattleStart: (self) => self.changeStats({ damage: stars, lasts: "run" }) }),
    });
    return gameWith("When sold, gain 1/10 gold.", {}, { traits: [Level] });
  };

  test("is given by merging, acts in a battle, and chooses a sentence's numbers", () => {
    expect(after(withLevel(3), "Ant*2, X*3 | Ant", "merge 0 0; fight Weak; sell 1")).toBe("Ant 5/4 L2; 22");
  });

  test("must reach the shop's top level", () => {
    expect(refusal(() => new Run({ registry: withLevel(2) })).message).toMatch(/rules\.shop\.levels.*level 3.*stars/);
  });
});

describe("an item that lends a mixin", () => {
  const rows = "Mail;Item;;;;;;;Armored:0";
  const registry = gameWith([], { rounds: 3 }, { rows, traits: [Armored] });

  test("is held, works in a battle, and goes with the next item", () => {
    const run = scene(registry, "Ant | Mail, Melon");
    act(run, "buy 0 0; freeze 0; fight Cow");
    expect([run.wins, shown(run.team)]).toEqual([1, "Ant 2/3 +Mail"]);
    act(run, "buy 3 0; fight Cow Cow");
    expect([run.wins, shown(run.team)]).toEqual([1, "Ant 2/3 +Melon"]);
  });

  test("sends its battles from the light board to the class engine", () => {
    const practise = (cards) => new League({ registry, cards }).practise(5);
    expect(practise(new Cards(registry, () => false))).toEqual(practise(undefined));
  });
});

describe("a game's own phrase", () => {
  const phrases = [
    defineEffect("swap the numbers of {whom}", (target) =>
      target.changeStats({ damage: target.hp - target.damage, hp: target.damage - target.hp }),
    ),
    defineEffect("gain {gems} gem|gems", () => {}),
    defineEffect("mend {whom}", (target) => target.heal(1)),
    defineEvent("when hired", "onBought"),
  ];
  const game = (ability) => gameWith(ability, {}, { phrases });

  test("acts in the shop", () => {
    expect(after(game("When hired, swap the numbers of all allies."), "Ant | X", "buy 0 0")).toBe("X 2/1, Ant 3/2; 7");
  });

  test("can tell a front end its words and numbers", () => {
    const event = eventsOf(scene(game("When sold, gain 2/5 gems."), "X*3"), "sell 0").at(-1);
    expect(event).toMatchObject({ type: "announce", name: "X", position: 0, effect: { numbers: { gems: 5 } } });
    expect(formatRunEvent(event)).toBe("X: When sold, gain 5 gems.");
  });

  test("that needs a battle is named with its card", () => {
    expect(refusal(() => after(game("When bought, mend itself."), "| X", "buy 0 0")).message).toMatch(
      /^X failed in the shop.*"mend \{whom\}": heal works only in a battle/,
    );
  });
});

describe("a plugin's bot", () => {
  const leagueOf = (bot) => new League({ registry: gameOf("Ant;;;2;3\nBee;;;1;1", { rounds: 3 }, { bot }) });

  test("plays in place of ours", () => {
    const league = leagueOf((run) => (run.team.length === 0 ? { type: "buy", offer: 0, position: 0 } : undefined));
    expect(league.play()).toMatchObject({ round: 3, team: [{ copies: 1 }] });
    expect(league.rival(3)).toHaveLength(1);
  });

  test("is made to buy the card of a trial, which does not count as its own choice", () => {
    const teams = new Set();
    const { lots, cards } = leagueOf((run) => void teams.add(shown(run.team))).practise(20);
    expect(teams).toEqual(new Set(["", "Ant 2/3", "Bee 1/1"]));
    expect(lots[0].runs + lots[1].runs).toBe(20);
    expect(cards.map(({ bought }) => bought)).toEqual([0, 0]);
  });

  test("can look ahead in a copy of its run", () => {
    const registry = gameOf("Ant;;;2;3", { rounds: 3 }, { bot: (run) => void Run.fromJSON(run.toJSON(), registry) });
    expect(new League({ registry }).play().isOver).toBe(true);
  });

  test.each([
    ["never stops", () => ({ type: "freeze", offer: 0 }), "it was still shopping after 10,000 moves"],
    ["throws", (run) => run.team[0].name, "Cannot read properties"],
    ["makes an illegal move", () => ({ type: "sell", position: 0 }), "is not allowed. No animal stands at position 0."],
    ["gives no move", () => "roll", '"roll" is not allowed. A move needs a type'],
    ["waits", async () => undefined, 'Remove "async"'],
    ["fights by itself", (run) => void run.fight([]), "It must give undefined to fight."],
  ])("that %s is stopped by name", (_, bot, message) => {
    const error = refusal(() => leagueOf(bot));
    expect([error.code, error.message]).toEqual(["plugin-error", expect.stringContaining(message)]);
    expect(error.message).toMatch(/^The bot of rules failed in round 1: /);
  });

  test("must be a function", () => {
    expect(refusal(() => leagueOf({})).message).toContain("bot must be a function");
  });
});
