import { Armored } from "@war/animals";
import { Animal, descriptionAt, line, Registry, traitsOf } from "@war/core";
import { describe, expect, test } from "vitest";
import { after, base, eventsOf, game, refusal } from "../../../test/battle.ts";
import { animal, outcomes, play, result } from "../../../test/cards.ts";
import { board, boardAfter, card, lineGame, lineRules } from "../../../test/line.ts";
import { Ability, defineAbility } from "./index.ts";

const Pup = animal("0/2 Beast", "", "Pup");
const rules = lineRules.clone().register(Pup);
const fixed = base.clone().register(Pup);

const textsOf = (Class) => traitsOf(Class).map(({ trait, description }) => `${trait.name}: ${description}`);

describe("events", () => {
  test.each([
    ["At the start", "*0/9, *0/9 | 0/9", "1/9, 1/9 | 0/7"],
    ["Each turn", "*0/9, *0/9 | 0/9", "2/9, 2/9 | 0/6"],
    ["At the end of each turn", "*0/9, *0/9 | 0/9", "2/9, 2/9 | 0/8"],
    ["Before attacking", "*0/9, *0/9 | 0/9", "2/9, 0/9 | 0/6"],
    ["After attacking", "*1/9, *0/9 | 0/9", "3/9, 0/9 | 0/6"],
    ["After the ally ahead attacks", "*1/9, *0/9, *0/9 | 0/9", "1/9, 2/9, 0/9 | 0/7"],
    ["After a kill", "*1/9, *0/9 | 0/1, 0/9", "2/9, 0/9 | 0/7"],
    ["When hurt", "*0/9, *0/9 | 2/9", "2/5, 0/9 | 2/8"],
    ["When an ally dies", "0/1, *0/9, *0/9 | 1/9", "1/8, 1/9 | 1/8"],
    ["When the ally ahead dies", "0/1, *0/9, *0/9 | 1/9", "1/8, 0/9 | 1/8"],
    ["When an enemy dies", "1/9, *0/9 | 0/1, 0/1, *0/9", "1/9, 2/9 | 0/9"],
    ["When a Mech ally dies", "0/1 Beast, 0/1 Mech, *0/9 | 1/9", "1/9 | 1/9"],
    ["After the Mech ally ahead attacks", "1/9 Mech, *0/9 | 1/9, *0/9", "1/7, 2/9 | 1/7, 0/9"],
  ])("%s: two turns of gaining 1 damage make %s into %s", (event, teams, expected) => {
    expect(result(`${event}, give itself +1 damage.`, teams, { turns: 2 })).toBe(expected);
  });

  test.each([
    ["On death, deal 3 damage to all enemies.", "*0/1, 0/9 | 1/9, 0/9", "0/9 | 1/6, 0/6"],
    ["When hurt, deal 3 damage to the attacker.", "*0/1, 0/9 | 1/9, 0/9", "0/9 | 1/6, 0/9"],
    ["After the ally ahead attacks, give that ally +2 HP.", "1/9, *0/9 | 0/9", "1/11, 0/9 | 0/8"],
    ["When an ally dies, give that ally +2 HP.", "0/1, *0/9 | 1/9", "0/9 | 1/9"],
  ])("%s makes %s into %s", (ability, teams, expected) => expect(result(ability, teams)).toBe(expected));

  test.each([
    ["When an ally is summoned, give that ally +1 damage.", "Pup 1/2"],
    ["When a Beast ally is summoned, give that ally +1 damage.", "Pup 1/2"],
    ["When a Mech ally is summoned, give that ally +1 damage.", "Pup 0/2"],
    ["When summoned, give all allies +1 damage.", "Pup 0/2"],
  ])("%s leaves a newcomer at %s", (ability, pup) => {
    expect(result(`At the start, summon Pup at the back. ${ability}`, "*0/9 | 0/9")).toBe(`0/9, ${pup} | 0/9`);
  });

  test('"When summoned" is the newcomer\'s own', () => {
    const registry = rules.clone().register(animal("0/1", "When summoned, give itself +4 HP.", "Imp"));
    const caller = animal("0/9", "At the start, summon Imp at the back.");
    expect(boardAfter([caller], ["Imp"], { registry })).toBe("X 0/9, Imp 0/5 | Imp 0/1");
  });

  test("the attacker may have done it by an ability", () => {
    const sniper = animal("0/9", "At the start, deal 1 damage to the first enemy.");
    const thorn = animal("0/9", "When hurt, deal 3 damage to the attacker.");
    expect(boardAfter([thorn], [Pup, sniper])).toBe("X 0/8 | Pup 0/2, X 0/6");
  });
});

describe("conditions and limits", () => {
  test.each([
    ["if it is alone, give itself +1 HP", "*0/5 | *0/5, 0/5", "0/8 | 0/5, 0/5"],
    ["if it is in front, give itself +1 HP", "*0/5, *0/5 | 0/5", "0/8, 0/5 | 0/5"],
    ["if it has less than 5 HP, give itself +1 HP", "*0/3, *0/5 | 0/5", "0/5, 0/5 | 0/5"],
    ["100% of the time, give itself +1 HP", "*0/5 | 0/5", "0/8 | 0/5"],
    ["0% of the time, give itself +1 HP", "*0/5 | 0/5", "0/5 | 0/5"],
    ["give itself +1 HP, once", "*0/5, *0/5 | 0/5", "0/6, 0/6 | 0/5"],
    ["give itself +1 HP, up to 2 times", "*0/5 | 0/5", "0/7 | 0/5"],
    ["give itself +1 HP, once. Each turn, give itself +10 HP, up to 2 times", "*0/5 | 0/5", "0/26 | 0/5"],
  ])("Each turn, %s: three turns make %s into %s", (rest, teams, expected) => {
    expect(result(`Each turn, ${rest}.`, teams, { turns: 3 })).toBe(expected);
  });

  test("25% of the time is one time in four", () => {
    const [walls, turns] = ["*0/9, *0/9, *0/9, *0/9, *0/9 | 1/999", 8];
    const gains = Array.from({ length: 10 }, (_, seed) =>
      play("Each turn, 25% of the time, deal 1 damage to the first enemy.", walls, { turns, seed }),
    ).reduce((sum, { teams }) => sum + 999 - teams[1].at(0).hp, 0);
    expect(Math.abs(gains - 100)).toBeLessThan(26);
  });

  test("a time does not count while the condition fails", () => {
    expect(result("Each turn, if it is alone, give itself +5 HP, once.", "0/1, *0/5 | 1/9", { turns: 3 })).toBe(
      "0/8 | 1/9",
    );
  });

  test("a time counts even if there is nobody to choose", () => {
    const ability = "Each turn, give the ally behind +5 HP, once. After attacking, summon Pup at the back, once.";
    expect(result(ability, "*1/5 | 0/9", { turns: 2 })).toBe("1/5, Pup 0/2 | 0/7");
  });

  test("a limit starts afresh in each battle", () => {
    const Once = animal("0/5", "Each turn, give itself +1 HP, once.");
    expect([boardAfter([Once], [Pup]), boardAfter([Once], [Pup])]).toEqual(Array(2).fill("X 0/6 | Pup 0/2"));
  });
});

describe("effects", () => {
  test.each([
    ["At the start, deal 3 damage to the first enemy.", "*0/5 | 0/9", "0/5 | 0/6"],
    ["At the start, give itself +2 damage.", "*0/5 | 0/9", "2/5 | 0/5"],
    ["At the start, give itself +3 HP.", "*0/5 | 0/9", "0/8 | 0/9"],
    ["At the start, give itself +2 damage and +3 HP.", "*0/5 | 0/9", "2/8 | 0/5"],
    ["At the start, give the first enemy -2 damage and -3 HP.", "*0/5 | 3/9", "0/3 | 1/6"],
    ["At the start, give the first enemy -9 HP.", "*0/5 | 1/9, 0/4", "0/3 | 1/1, 0/4"],
    ["When hurt, heal itself by 3.", "*0/20 | 5/9", "0/16 | 5/9"],
    ["When hurt, heal itself by 30.", "*0/20 | 5/9", "0/20 | 5/9"],
    ["At the start, give itself +3 HP. When hurt, heal itself by 30.", "*0/20 | 5/9", "0/23 | 5/9"],
    ["When hurt, heal itself by 30.", "*0/5, 0/9 | 5/9", "0/4 | 5/9"],
    ["At the start, shield the first enemy. At the start, destroy the first enemy.", "*0/5 | 7/99, 0/4", "0/5 | 0/4"],
    ["At the start, destroy itself. When hurt, give all allies +1 HP.", "*0/5, 0/5 | 0/9", "0/6 | 0/9"],
    ["At the start, poison the last enemy for 2.", "*0/5 | 0/9, 0/9", "0/5 | 0/9, 0/5"],
    ["At the start, stun the first enemy.", "*1/9 | 2/9", "1/7 | 2/7"],
    ["At the start, shield itself.", "*0/9 | 4/9", "0/5 | 4/9"],
    ["At the start, summon Pup at the front.", "0/4, *0/5 | 0/9", "Pup 0/2, 0/4, 0/5 | 0/9"],
    ["At the start, summon 2 Pups at the back.", "*0/4, 0/5 | 0/9", "0/4, 0/5, Pup 0/2, Pup 0/2 | 0/9"],
    ["At the start, summon Pup in its place.", "0/4, *0/5 | 0/9", "0/4, Pup 0/2, 0/5 | 0/9"],
    [
      "At the start, destroy itself. On death, summon 3 Pup in its place.",
      "0/3, *0/1, 0/4, 0/5 | 0/9",
      "0/3, Pup 0/2, Pup 0/2, 0/4, 0/5 | 0/9",
    ],
    [
      "At the start, destroy the last ally. When an ally dies, summon Pup in its place.",
      "*0/3, 0/4, 0/5 | 0/9",
      "0/3, 0/4, Pup 0/2 | 0/9",
    ],
  ])("%s: two turns make %s into %s", (ability, teams, expected) => {
    expect(result(ability, teams, { turns: 2 })).toBe(expected);
  });

  test("dealt damage passes by defend", () => {
    const dodger = card("Eel 0/9", { defend() {} });
    expect(boardAfter([animal("1/5", "At the start, deal 3 damage to all enemies.")], [dodger])).toBe(
      "X 1/5 | Eel 0/6",
    );
  });
});

describe("targets", () => {
  // Allies are a to e, of which c has the ability, and enemies are v to z.
  const teams = "0/20 Mech, 3/10, *9/30 Beast, 3/10 Beast, 1/25 Mech | 0/15, 4/40, 4/5, 0/40, 2/5";
  const chosen = (whom, seed = 1) => {
    const hps = (battle) => battle.teams.flatMap((team) => team.living().map(({ hp }) => hp));
    const [before, now] = [0, 1].map((turns) => hps(play(`Each turn, give ${whom} +1 HP.`, teams, { turns, seed })));
    return now.map((hp, at) => "abcdevwxyz"[at].repeat(hp - before[at])).join("");
  };

  test.each([
    ["itself", "c"],
    ["all allies", "abcde"],
    ["all other allies", "abde"],
    ["all enemies", "vwxyz"],
    ["everyone", "abcdevwxyz"],
    ["the first ally", "a"],
    ["the last ally", "e"],
    ["the first enemy", "v"],
    ["the last enemy", "z"],
    ["the ally ahead", "b"],
    ["the ally behind", "d"],
    ["its neighbours", "bd"],
    ["the one ahead", "b"],
    ["the ally with the most HP", "e"],
    ["the ally with the least HP", "b"],
    ["the ally with the most damage", "b"],
    ["the ally with the least damage", "a"],
    ["the enemy with the most HP", "w"],
    ["the enemy with the least HP", "x"],
    ["the enemy with the most damage", "w"],
    ["the enemy with the least damage", "v"],
    ["itself and the last enemy", "cz"],
    ["itself and all Beast allies and the first enemy", "cdv"],
    ["all mech allies", "ae"],
    ["all other Beast allies", "d"],
    ["the first Beast ally", "c"],
    ["the last Beast ally", "d"],
    ["the Mech ally ahead", "a"],
    ["the Mech ally behind", "e"],
    ["the Mech ally with the least HP", "a"],
    ["a random Beast ally", "d"],
    ["3 random Mech allies", "ae"],
    ["all Ghost allies", ""],
  ])('%s chooses "%s"', (whom, expected) => expect(chosen(whom)).toBe(expected));

  test.each([
    ["a random enemy", "v w x y z"],
    ["a random ally", "a b d e"],
    ["2 random allies", "ab ad ae bd be de"],
    ["4 random enemies", "vwxy vwxz vwyz vxyz wxyz"],
  ])("%s chooses any of %s", (whom, expected) => {
    const all = new Set(Array.from({ length: 30 }, (_, seed) => chosen(whom, seed)));
    expect([...all].sort().join(" ")).toBe(expected);
  });

  test.each([
    ["At the start, give the one ahead +1 HP.", "*0/5 | 0/9, 0/9", "0/5 | 0/10, 0/9"],
    ["At the start, give the first ally and the last ally +1 HP.", "*0/5 | 0/9", "0/6 | 0/9"],
    ["At the start, give its neighbours and a random ally +1 HP.", "*0/5 | 0/9", "0/5 | 0/9"],
    ["On death, give the ally behind +1 HP.", "*0/1, 0/5, 0/7 | 1/9", "0/6, 0/7 | 1/9"],
    ["At the start, destroy itself. On death, give its neighbours +1 HP.", "0/3, *0/1, 0/5 | 0/9", "0/4, 0/6 | 0/9"],
    [
      "At the start, destroy the first enemy. At the start, deal 1 damage to the first enemy.",
      "*0/5 | 0/3, 0/9",
      "0/5 | 0/8",
    ],
    ["At the start, destroy the first enemy and the enemy with the least HP.", "*0/5 | 0/3, 0/9", "0/5 | 0/9"],
  ])("%s makes %s into %s", (ability, teams, expected) => expect(result(ability, teams)).toBe(expected));

  test("chance never chooses the dying", () => {
    const ability = "At the start, destroy the first enemy. At the start, deal 1 damage to a random enemy.";
    expect(outcomes(ability, "*0/5 | 0/3, 0/9, 0/9")).toEqual(["0/5 | 0/8, 0/9", "0/5 | 0/9, 0/8"]);
  });
});

describe("auras", () => {
  test.each([
    ["its neighbours have +2 damage", "0/5, *0/5, 0/5, 0/5 | 0/9", "2/5, 0/5, 2/5, 0/5 | 0/7"],
    ["the ally behind has +3 HP", "*0/5, 0/5 | 0/9", "0/5, 0/8 | 0/9"],
    ["all other Mech allies have +2 damage and +3 HP", "*0/5 Mech, 0/5, 0/5 Mech | 0/9", "0/5, 0/5, 2/8 | 0/9"],
    ["all enemies have -1 damage", "*0/5 | 3/9, 2/9", "0/3 | 2/9, 1/9"],
    ["all allies have +2 damage", "*0/1, 0/5 | 1/9", "0/5 | 1/7"],
    ["the first ally has +2 damage", "0/1, 0/5, *0/5 | 1/9", "2/5, 0/5 | 1/7"],
    [
      "the ally ahead has +2 damage. After the ally ahead attacks, summon Pup in its place",
      "1/5, *0/5 | 0/9",
      "1/5, Pup 2/2, 0/5 | 0/6",
    ],
  ])("While it lives, %s: makes %s into %s", (rest, teams, expected) => {
    expect(result(`While it lives, ${rest}.`, teams)).toBe(expected);
  });

  test("an aura follows a move and a revival", () => {
    const Flag = animal("0/1", "While it lives, the ally behind has +2 damage.", "Flag");
    const mover = card("Ox 0/9", {
      onBattleStart() {
        this.allies.swap(1, 2);
      },
      onAllyDeath(ally) {
        this.allies.revive(ally, 1);
      },
    });
    expect(boardAfter([Flag, Pup, mover], [animal("1/9")])).toBe("Flag 0/1, Ox 2/9, Pup 0/2 | X 1/9");
  });
});

describe("in other turns", () => {
  test.each([
    ["fixed", "Each turn, give itself +1 HP.", "*0/5 | *0/5", 3, "0/7 | 0/6"],
    ["fixed", "At the end of each turn, give itself +1 HP.", "*0/5 | *0/5", 3, "0/7 | 0/6"],
    ["fixed", "At the start, give itself +1 HP.", "*0/5 | *0/5", 1, "0/6 | 0/6"],
    ["fixed", "Before attacking, if it is alone, give itself +5 damage.", "*1/5 | 0/9", 1, "6/5 | 0/3"],
    ["fixed", "When hurt, deal 1 damage to the attacker, up to 3 times.", "*1/20 | *0/20", 1, "1/17 | 0/16"],
    ["fixed", "At the start, give its neighbours +1 HP.", "0/3, -, *0/4, -, 0/5 | 0/9", 1, "0/4, 0/4, 0/6 | 0/9"],
    ["fixed", "While it lives, the ally behind has +2 damage.", "*0/4, -, 0/5 | 0/9", 1, "0/4, 2/5 | 0/7"],
    ["tavern", "On death, summon 2 Pup in its place.", "*1/1, 0/5 | 3/9", 1, "Pup 0/2, Pup 0/2, 0/5 | 3/8"],
    ["tavern", "After a kill, give all allies +1 HP.", "*3/5, 0/5, 0/5 | 0/1, 0/1", 1, "3/6, 0/6, 0/6 | 0/1"],
    ["tavern", "When hurt, deal 1 damage to the attacker.", "1/5, 0/5 | *0/9", 1, "1/4, 0/5 | 0/8"],
    ["tavern", "Each turn, give itself +1 HP.", "*0/5, 0/5 | *0/5", 1, "0/6, 0/5 | 0/5"],
  ])("%s: %s", (under, ability, teams, turns, expected) => {
    expect(result(ability, teams, { under, turns })).toBe(expected);
  });

  test.each([
    ["Pup at the front", "20 20 2 20"],
    ["2 Pup at the back", "20 20 2 20 2"],
    ["Pup in its place", "20 20 2 20"],
    ["3 Pup in its place", "20 20 2 20 2"],
  ])("in fixed positions, summoning %s takes the nearest that is free", (what, expected) => {
    const [wall, caller] = [animal("0/20"), animal("0/20", `At the start, summon ${what}.`)];
    expect(after([wall, caller, null, wall], "Post", { registry: fixed })).toBe(`${expected} | 50`);
  });

  test("in fixed positions, a summon takes the position of the dead", () => {
    const egg = animal("0/1", "On death, summon Pup in its place.");
    const battle = game("Dog", [null, null, egg], { registry: fixed });
    battle.playTurn();
    expect(battle.teams[1].at(2).name).toBe("Pup");
  });
});

describe("as a trait", () => {
  const THORNS = "When hurt, deal 1 damage to the attacker, up to 2 times.";
  const [Burr, Ox] = [animal("0/9", THORNS, "Burr"), animal("2/9", "", "Ox")];
  const registry = rules.clone().register(Burr);

  test("it mixes with traits, and runs before the class's own method", () => {
    const onHurt = function () {
      this.changeStats({ damage: this.enemies.at(0).hp });
    };
    const Crab = card("Crab 0/9", { onHurt }, Armored({ takes: 50 }), Ability(THORNS));
    expect(boardAfter([Crab], [Ox])).toBe("Crab 8/8 | Ox 2/8");
  });

  test("two on one class both act, with their own limits and knobs", () => {
    class Twin extends Animal.with(Ability(THORNS), Ability("When hurt, deal 3 damage to the attacker, once.")) {
      static species = { name: "Twin", maxHp: 9, damage: 0 };
    }
    expect(boardAfter([Twin], [Ox], { turns: 3 })).toBe("Twin 0/3 | Ox 2/4");
    const patched = new Registry().register(Twin).patch({ Twin: { traits: { Ability2: { damage: 4 } } } });
    expect(textsOf(patched.animal("Twin").Class)).toEqual([
      `Ability: ${THORNS}`,
      "Ability2: When hurt, deal 4 damage to the attacker, once.",
    ]);
  });

  test("each number is a knob, and the second of a kind is numbered", () => {
    const { trait } = Ability(`${THORNS} Each turn, 50% of the time, give 2 random allies +3 damage and -4 HP.`);
    expect(trait.defaults).toEqual({ damage: 1, times: 2, chance: 50, targets: 2, damage2: 3, hp: -4 });
  });

  test("a patch turns the numbers, in the battle and in the sentence, of its own registry alone", () => {
    const patched = registry.clone().patch({ Burr: { traits: { Ability: { damage: 4, times: 1 } } } });
    expect(boardAfter(["Burr"], [Ox], { registry: patched, turns: 2 })).toBe("Burr 0/5 | Ox 2/5");
    expect(textsOf(patched.animal("Burr").Class)).toEqual([
      "Ability: When hurt, deal 4 damage to the attacker, up to 1 time.",
    ]);
    expect(boardAfter(["Burr"], [Ox], { registry, turns: 2 })).toBe("Burr 0/5 | Ox 2/7");
  });

  test("a slot turns the numbers, and the battle announces the sentence with them", () => {
    const battle = lineGame([{ animal: "Burr", traits: { Ability: { damage: 5 } } }], [Ox], { registry });
    expect(eventsOf(battle, "announce").map(({ text }) => text)).toEqual([THORNS.replace("1", "5")]);
    expect(board(battle)).toBe("Burr 0/7 | Ox 2/4");
  });

  test.each([
    [{ Burr: { traits: { Ability: { heal: 1 } } } }, /heal/],
    [{ Burr: { traits: { Ability: { times: 0 } } } }, /times/],
    [{ Pup: { traits: { Ability: { damage: 1 } } } }, /Ability/],
  ])("the patch %j is refused", (patch, message) => {
    expect(refusal(() => registry.clone().patch(patch)).message).toMatch(message);
  });

  test("a named ability is an item that any slot may be given, beside its own", () => {
    const Salve = defineAbility("Salve", "When hurt, heal itself by 1, once.");
    const items = new Registry().use({
      name: "items",
      rules: { ...line, teamSize: 1 },
      animals: [Burr],
      traits: [Salve],
    });
    const withSalve = (options) =>
      boardAfter([{ animal: "Burr", traits: { Salve: options } }], [Ox], { registry: items, turns: 2 });
    expect([withSalve({}), withSalve({ heal: 2 })]).toEqual(["Burr 0/6 | Ox 2/7", "Burr 0/7 | Ox 2/7"]);
  });
});

test.each([
  ["1/2 Chicks", 1, "1 Chick"],
  ["1/2 Chicks", 2, "2 Chicks"],
  ["1/2 Octopus", 1, "1 Octopus"],
])("a card that summons %s says at level %i that it summons %s", (summoned, level, said) => {
  const [held] = traitsOf(Animal.with(Ability(`On death, summon ${summoned} in its place.`)));
  expect(descriptionAt(held, level)).toBe(`On death, summon ${said} in its place.`);
});
