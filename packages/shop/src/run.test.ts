import { Game, recordBattle, Registry } from "@war/core";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../test/battle.ts";
import { act, eventsOf, gameOf, gameWith, scene, shown } from "../../../test/shop.ts";
import { formatRunEvent, Run } from "./index.ts";

const game = gameWith();
const ANT = "Ant;;;2;3";

/** What `look` sees in each round of a run that wins them all. */
function byRound(registry, look) {
  const [run, seen] = [scene(registry, "Ant", { offers: new Run({ registry }).toJSON().offers }), []];
  for (; !run.isOver; run.fight([])) seen.push(look(run));
  return seen;
}

describe("the rules", () => {
  test("have defaults", () => {
    expect(new Run({ registry: game }).rules).toEqual({
      ...{ rounds: 12, lives: 5, gold: 10, price: 3, roll: 1, offers: [3, 3, 3, 3, 4, 4, 4, 4, 5] },
      ...{ items: [1, 1, 2], tiers: [1, 3, 5, 7, 9, 11], levels: [3, 6], most: 50 },
    });
  });

  test("take a list by round, whose last entry serves the rest", () => {
    const registry = gameWith([], { rounds: 4, gold: [7, 8, 9], offers: [1, 2], items: [0, 3, 1] });
    const look = ({ gold, offers }) => `${gold} ${offers.map(({ isItem }) => (isItem ? "i" : "A")).join("")}`;
    expect(byRound(registry, look)).toEqual(["7 A", "8 AAiii", "9 AAi", "9 AAi"]);
  });

  test("open each tier in its round, and never offer what is summon-only", () => {
    const rows = `${ANT}\nBee;;1;1;1\nCow;;2;1;1\nElk;;3;1;1\nImp;;1;1;1;;;yes\nHat;Item;2\nWig;Item;2;;;;;yes`;
    const registry = gameOf(rows, { rounds: 4, tiers: [1, 3, 4], offers: 20, items: 20, roll: 0 });
    const look = (run) => {
      const names = [1, 2, 3].flatMap(() => act(run, "roll").offers.map(({ name }) => name));
      return [...new Set(names)].sort().join(" ");
    };
    expect(byRound(registry, look)).toEqual(["Ant Bee", "Ant Bee", "Ant Bee Cow Hat", "Ant Bee Cow Elk Hat"]);
  });

  test("draw each card evenly, however many share its tier", () => {
    const rows = `${ANT}\nBee;;1;1;1\nCow;;1;1;1\nElk;;2;1;1`;
    const run = new Run({ registry: gameOf(rows, { tiers: [1, 1], offers: 20, roll: 0 }) });
    const names = Array.from({ length: 200 }, () => act(run, "roll").offers.map(({ name }) => name)).flat();
    // 100 is over three and a half standard deviations.
    for (const card of ["Ant", "Bee", "Cow", "Elk"])
      expect(Math.abs(names.filter((name) => name === card).length - 1000)).toBeLessThan(100);
  });

  test("follow a registry as it changes, while a run keeps those it began with", () => {
    const registry = gameOf(ANT, { offers: 1 });
    const early = new Run({ registry });
    registry.patch({ Ant: { damage: 7, cost: 5 } });
    expect(new Run({ registry }).offers).toMatchObject([{ damage: 7, price: 5 }]);
    expect(act(early, "roll").offers).toMatchObject([{ damage: 2, price: 3 }]);
  });

  test.each([
    ["no animal in the first tier", "Ant;;2;2;3\nHat;Item;1", {}, "No animal is of tier 1"],
    ["only a summon in the first tier", "Ant;;2;2;3\nImp;;1;1;1;;;yes", {}, "No animal is of tier 1"],
    ["a first tier that opens late", ANT, { tiers: [2] }, "The first tier must open in round 1"],
    ["a tier past the list", `${ANT}\nOx;;7;1;1`, {}, "Ox is of tier 7, which never opens"],
    ["a tier past the last round", `${ANT}\nHat;Item;3`, { rounds: 4 }, "Hat is of tier 3, which never opens"],
    ["a cost that no round can pay", `${ANT}\nOx;;;1;1;11`, {}, "Ox costs 11, but no round"],
    ["a cost that only earlier rounds can pay", `${ANT}\nOx;;2;1;1;11`, { gold: [20, 20, 10] }, "more than 10 gold"],
    ["a price that no round can pay", ANT, { price: 11 }, "Ant costs 11, but no round"],
    ["a Tier in words", `${ANT}\nOx;;S;1;1`, {}, 'Ox\'s Tier, "S", must be a whole number from 1'],
    ["a Tier of 0", `${ANT}\nOx;;0;1;1`, {}, 'Ox\'s Tier, "0", must be a whole number from 1'],
    ["a Tier with a fraction", `${ANT}\nHat;Item;1.5`, {}, 'Hat\'s Tier, "1.5", must be a whole number from 1'],
    ["a number as text", ANT, { lives: "5" }, 'rules.shop.lives must be a whole number from 1 to 1000, but is "5".'],
    ["endless lives", ANT, { lives: Infinity }, "but is Infinity."],
    ["a list with a NaN", ANT, { gold: [1, NaN] }, "or a list of those, but is [1, NaN]."],
    ["no rounds", ANT, { rounds: 0 }, "rules.shop.rounds must be a whole number from 1"],
    ["a list where a number must be", ANT, { roll: [1] }, "rules.shop.roll must be a whole number"],
    ["an empty list", ANT, { offers: [] }, "rules.shop.offers must be"],
    ["a number where a list must be", ANT, { tiers: 1 }, "rules.shop.tiers must be a rising list"],
    ["tiers that fall", ANT, { tiers: [1, 5, 3] }, "rules.shop.tiers must be a rising list"],
    ["two levels at once", ANT, { levels: [3, 3] }, "rules.shop.levels must be a rising list"],
    ["a misspelt rule", ANT, { live: 3 }, 'Did you mean "lives"?'],
    ["a shop that is no object", ANT, true, "shop must be an object"],
  ])("with %s are refused", (_, rows, shop, message) => {
    expect(refusal(() => new Run({ registry: gameOf(rows, shop) })).message).toContain(message);
  });

  test("with a budget beside the shop are refused", () => {
    expect(refusal(() => gameOf(ANT, {}, { rules: { budget: 9 } })).message).toContain("both a shop and a budget");
  });

  test("may give a summon any Tier, and a card a cost that only a later round can pay", () => {
    const registry = gameOf(`${ANT}\nImp;;token;1;1;99;;yes\nOx;;;1;1;11`, { gold: [10, 11] });
    expect(new Run({ registry }).round).toBe(1);
  });
});

test.each([
  [undefined, "takes an object of options"],
  [{}, "A run needs a registry."],
  [{ registry: new Registry() }, "This game has no shop."],
  [{ registry: game, seed: -1 }, "The seed must be a whole number"],
  [{ registry: game, sed: 1 }, 'Did you mean "seed"?'],
])("a run with wrong options is refused (%#)", (options, message) => {
  expect(refusal(() => new Run(options)).message).toContain(message);
});

test("a seed decides the offers", () => {
  const offers = (seed) => shown(new Run({ registry: game, seed }).offers);
  expect(offers(1)).toBe(offers(1));
  expect(offers(1)).not.toBe(offers(2));
});

describe("a fight", () => {
  test.each([
    ["that is won counts 1", "Ant", "fight Bee", { wins: 1, lives: 5 }],
    ["that is drawn counts a half, and costs no life", "Bee", "fight Bee", { wins: 0.5, lives: 5 }],
    ["that is lost costs a life", "Bee", "fight Ant", { wins: 0, lives: 4 }],
    ["is lost by an empty team", "", "fight Weak", { wins: 0, lives: 4 }],
    ["is lost by an empty team, even to another", "", "fight", { wins: 0, lives: 4 }],
    ["is won against an empty team", "Bee", "fight", { wins: 1, lives: 5 }],
    ["loses the gold that was left", "Ant", "sell 0; fight Weak", { gold: 10 }],
  ])("%s", (_, text, script, expected) => {
    expect(act(scene(game, text), script)).toMatchObject({ round: 2, isOver: false, ...expected });
  });

  test("has each animal with its numbers, level and item, after the end of shopping", () => {
    const registry = gameWith("At the end of shopping, give itself +3 damage for one battle.");
    expect(eventsOf(scene(registry, "X, Ant*3 7/8 +Honey"), "fight Bee").find(({ team }) => team).team).toEqual([
      { animal: "X", damage: 4, maxHp: 2 },
      { animal: "Ant", damage: 7, maxHp: 8, traits: { Level: { level: 2 }, Honey: {} } },
    ]);
  });

  test("leaves everyone as they were", () => {
    const registry = gameWith("At the start, give all allies +5 damage and +5 HP. At the start, give Melon to itself.");
    expect(shown(act(scene(registry, "X, Ant +Honey"), "fight Giant").team)).toBe("X 1/2, Ant 2/3 +Honey");
  });

  test("is from either seat, and gives a game that can be recorded", () => {
    const seats = Array.from({ length: 60 }, (_, seed) => {
      const run = scene(game, "Ant", { seed });
      const battle = run.fight(["Bee"]);
      const { winner } = recordBattle(new Game({ registry: game, ...battle.setup })).result;
      expect([run.wins, recordBattle(battle).result.winner]).toEqual([1, winner]);
      return winner;
    });
    for (const seat of [1, 2]) expect(seats.filter((each) => each === seat).length).toBeGreaterThan(18);
  });

  test.each([
    ["an unknown animal", ["Yak"]],
    ["too many animals", Array(6).fill("Ant")],
    ["more than Max per team", ["Elk", "Elk"]],
    ["an item", ["Honey"]],
    ["an unknown trait", [{ animal: "Ant", traits: { Jam: {} } }]],
    ["text", "Ant"],
    ["nothing", undefined],
    ["a battle that never ends", ["Y", "Y"]],
  ])("against %s is refused, and changes nothing", (_, opponent) => {
    const echo =
      "When hurt, heal itself by 9. When hurt, deal 1 damage to all other allies. At the start, deal 1 damage to itself.";
    const run = scene(gameWith(["At the end of shopping, give itself +1 HP.", echo]), "X");
    const [before, heard] = [run.toJSON(), []];
    run.on((event) => heard.push(event));
    refusal(() => run.fight(opponent));
    expect([run.toJSON(), heard]).toEqual([before, []]);
    expect(shown(act(run, "fight Weak").team)).toBe("X 1/3");
  });
});

test.each([
  ["its last round", "fight Weak; fight Bee; fight Giant", "The run ends after round 3, with 1.5 wins and 1 life."],
  ["its last life", "fight Giant; fight Giant", "The run ends after round 2, with 0 wins and 0 lives."],
])("a run ends with %s", (_, script, words) => {
  const run = scene(gameWith([], { rounds: 3, lives: 2 }), "Bee");
  expect(formatRunEvent(eventsOf(run, script).at(-1))).toBe(words);
  expect([run.isOver, run.moves()]).toEqual([true, []]);
  for (const more of ["roll", "fight Bee"]) expect(refusal(() => act(run, more)).code).toBe("game-over");
});

test("a listener hears of a fight once the next round has begun, until it unsubscribes", () => {
  const [run, heard] = [scene(game, "Ant"), []];
  const stop = run.on(({ type }) => heard.push(`${type} ${run.round}`));
  act(run, "fight Bee");
  stop();
  act(run, "roll");
  expect(heard).toEqual(["battle 2", "round 2", "offers 2"]);
});

test("one run's slots are an opponent for another", () => {
  const [strong, weak] = [scene(game, "Ant*3 5/9 +Honey"), scene(game, "Bee")];
  expect(strong.slots).toEqual([{ animal: "Ant", damage: 5, maxHp: 9, traits: { Level: { level: 2 }, Honey: {} } }]);
  weak.fight(strong.slots);
  expect(weak.lives).toBe(4);
});
