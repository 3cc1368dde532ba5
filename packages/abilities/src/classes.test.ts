// What classes and turn rules can do with the levels, items and keywords of cards.
import { allyAhead, allyBehind, Game, lastDamageOf, narrateBattle, profileOf, recordBattle } from "@war/core";
import { describe, expect, test } from "vitest";
import { eventsOf, refusal } from "../../../test/battle.ts";
import { animal, registries, setUp } from "../../../test/cards.ts";
import { board, card } from "../../../test/line.ts";

const game = (first, second, registry = registries.line) => new Game({ registry, teams: [first, second] });

test("a class knows an animal's level, tier, item and keywords", () => {
  const [[fox], [pup]] = setUp("", "Fox +Level:3 +Soap | Pup").teams.map((team) => team.living().map(profileOf));
  expect([fox.level, fox.species.tier, fox.item, fox.has("bubble")]).toEqual([3, 2, "Soap", true]);
  expect([pup.level, pup.species.tier, pup.item, pup.has("Bubble")]).toEqual([1, 1, undefined, false]);
});

test("a snapshot has the level and the item", () => {
  expect(setUp("", "Fox +Level:3 +Meat | Pup").snapshot().teams[0][0]).toMatchObject({ level: 3, item: "Meat" });
});

test("the roster is as patched", () => {
  const [{ roster }] = game(["Fox"], ["Pup"], registries.line.clone().patch({ Fox: { maxHp: 7 } })).teams;
  expect([[...roster.keys()], roster.get("Fox").species.maxHp]).toEqual([["Pup", "Fox", "Cog", "Chick"], 7]);
});

test("the ally ahead and the one behind are the nearest that live and fit", () => {
  const [pup, fox, cog] = setUp("", "Pup, -, Fox, Cog | Pup", { under: "fixed" }).teams[0].living();
  const found = [allyAhead(pup), allyAhead(fox), allyBehind(pup), allyBehind(pup, (ally) => ally !== fox), allyBehind(cog)]; // prettier-ignore
  expect(found.map((ally) => ally?.name)).toEqual([undefined, "Pup", "Fox", "Cog", undefined]);
});

test("a dead animal's last damage includes its auras", () => {
  const battle = setUp("While it lives, the ally ahead has +2 damage.", "1/1, *0/9 | 1/9");
  const front = battle.teams[0].at(0);
  battle.playTurn();
  expect([front.isDead, lastDamageOf(front)]).toEqual([true, 3]);
});

test("giving and taking are told, and a loss is reacted to", () => {
  const heard = [];
  const Cook = card("Cook 0/9", {
    onBattleStart() {
      for (const trait of ["Meat", "Honey", "Bubble", "Bubble"]) this.allies.give(this, trait);
      for (const trait of ["Bubble", "Deadly"]) this.allies.take(this, trait);
    },
    onTraitLost: (trait) => void heard.push(trait),
  });
  const Guest = card("Guest 0/9", { onAllyTraitLost: (trait, ally) => void heard.push(`${ally.name}'s ${trait}`) });
  const told = eventsOf(game([Cook, Guest], ["Pup"])).filter(({ type }) => type.startsWith("trait-"));
  expect(told.map(({ type, name }) => `${type} ${name}`)).toEqual([
    ...["trait-given Meat", "trait-lost Meat", "trait-given Honey"],
    ...["trait-given Bubble", "trait-lost Bubble"],
  ]);
  expect(heard).toEqual(["Bubble", "Cook's Bubble"]);
});

test("an unknown trait, or an animal of the other team, is refused", () => {
  const [first, second] = game(["Fox"], ["Pup"]).teams;
  expect(refusal(() => first.give(first.at(0), "Buble")).message).toMatch(/Bubble/);
  expect(refusal(() => first.give(second.at(0), "Bubble")).code).toBe("invalid-argument");
});

test("a class hears of an ally's hurt and of its own overkill", () => {
  const heard = [];
  const Lion = card("Lion 5/9", { onOverkill: () => void heard.push("overkill") });
  const Cub = card("Cub 0/1", { onAllyHurt: (amount, ally) => void heard.push(`${ally.name} ${amount}`) });
  game([Lion, Cub], [animal("2/1")]).playTurn();
  expect(heard).toEqual(["overkill", "Lion 2"]);
});

test("a card's reaction can be called by hand", () => {
  const Parrot = card("Parrot 0/9", {
    onBattleStart() {
      allyBehind(this).onDeath(undefined);
    },
  });
  const battle = game([Parrot, animal("0/1", "On death, summon Pup at the back.")], ["Fox"]);
  battle.playTurn();
  expect(board(battle)).toBe("Parrot 0/9, X 0/1, Pup 0/2 | Fox 0/3");
});

describe("the record", () => {
  test("says which events happened at once, and by which trait", () => {
    const events = eventsOf(setUp("", "1/1 +Honey | 1/9"));
    const [[blow, answer], [summon]] = ["damage", "summon"].map((kind) => events.filter(({ type }) => type === kind));
    expect(answer.step).toBe(blow.step);
    expect(summon.step).toBeGreaterThan(blow.step);
    expect(summon.trait).toBe("Honey");
  });

  test.each([
    ["Meat", 4, "strike", "line"],
    ["Meat", 4, "strike", "tavern"],
    ["Deadly", 8, "damage", "line"],
  ])("says that %s adds %i to the %s under %s", (trait, change, type, under) => {
    const events = eventsOf(setUp("", `1/9 +${trait}, Pup | 0/9`, { under }), type);
    expect(events.find(({ source }) => source === 0).modifiers).toEqual([{ by: "trait", trait, change }]);
  });

  test("tells of an item that is used up", () => {
    const [first] = narrateBattle(recordBattle(setUp("", "Pup +Melon | 3/9"))).turns;
    expect(first.join("\n")).toMatch(/Pup .* loses Melon\./);
  });
});

describe("a turn rule", () => {
  const playing = (turn, first, second) => {
    function* turns(battle) {
      for (;;) yield turn(battle, ...battle.teams.map((team) => team.at(0)));
    }
    const battle = game(
      first,
      second,
      registries.fixed.clone().use({ name: "own", rules: { closeRanks: true, turns } }),
    );
    battle.playTurn();
    return battle;
  };

  test("can have reactions run at once", () => {
    const turn = (battle, a, b) => {
      battle.runAtOnce(["onHurt"]);
      expect(battle.step(() => battle.attack(a, b))).toEqual([]);
    };
    const thorn = animal("0/1", "When hurt, deal 2 damage to the attacker.");
    expect(board(playing(turn, [animal("1/9")], [thorn]))).toBe("X 1/7 | ");
  });

  test("hears of each summon and removal", () => {
    const heard = [];
    const hear = (what) => (team, ...numbers) => heard.push([what, team.number, ...numbers].join(" ")); // prettier-ignore
    const turn = (battle, a, b) => {
      battle.watchLines({ joined: hear("joined"), left: hear("left") });
      battle.step(() => [a.allies.summon("Pup", 0), b.allies.destroy(b)]);
    };
    playing(turn, ["Fox"], ["Fox", "Cog"]);
    expect(heard).toEqual(["joined 1 0", "left 2 0 2"]);
  });

  test("can answer the blows of an attack with a given damage, before the attack ends", () => {
    const turn = (battle, a, b) => battle.attack(a, b, ([struck]) => battle.strikeBack(struck, a, 4));
    const boaster = animal("1/9", "After attacking, set the damage of itself to its HP.");
    expect(board(playing(turn, [boaster], ["Fox"]))).toBe("X 5/5 | Fox 0/2");
  });

  test("can call a draw, unless a team has lost", () => {
    const turn = (battle, a, b) => [battle.callDraw(), battle.attack(a, b)];
    expect(playing(turn, [animal("1/9")], ["Fox"]).result).toEqual({ winner: null, reason: "stalemate", turns: 1 });
    expect(playing(turn, [animal("3/9")], ["Fox"]).result.winner).toBe(1);
  });
});
