import { Game, recordBattle } from "@war/core";
import { checkPlugin } from "@war/core/testing";
import { describe, expect, test } from "vitest";
import { base, eventsOf } from "../../test/battle.ts";
import { board, card } from "../../test/line.ts";
import initiative, { Runner, Spider } from "./initiative.ts";
import tavern, { Taunt } from "./tavern.ts";

const seeds = Array.from({ length: 40 }, (_, seed) => seed);
const under = (plugin) => {
  const registry = base.clone().use(plugin, { name: "short", rules: { minTeamSize: 1 } });
  return (first, second, seed = 0) => new Game({ registry, teams: [first, second], seed });
};

describe("in the tavern", () => {
  const game = under(tavern);
  const [Wall, Pawn] = [card("Wall 0/99"), card("Pawn 1/9")];

  test("the longer line starts, and each team's animals attack in rotation", () => {
    const attacks = eventsOf(game([Wall, Wall], [Pawn, Pawn, Pawn]), "attack", 8);
    expect(attacks.map(({ source }) => source)).toEqual([5, 0, 6, 1, 7, 0, 5, 1]);
  });

  test.each([
    ["any enemy may be the target", [Wall, Wall], [5, 6]],
    ["a taunt comes first", [Wall, card("Guard 0/99", {}, Taunt())], [6]],
  ])("%s", (_, enemies, targets) => {
    const struck = seeds.map((seed) => eventsOf(game([Pawn, Pawn, Pawn], enemies, seed), "strike")[0].target);
    expect(new Set(struck)).toEqual(new Set(targets));
  });

  test("a target that dies still strikes back", () => {
    const battle = game([card("Lion 5/4"), Wall], [card("Asp 4/1")]);
    battle.playTurn();
    expect(board(battle)).toBe("Wall 0/99 | ");
  });

  test("deaths come in rounds: those of a blow together, and then those of what they set off", () => {
    const bomb = (text) =>
      card(text, {
        onDeath() {
          this.announce("goes off");
          this.allies.at(0)?.takeDamage(1);
        },
      });
    const line = [bomb("Front 1/1"), bomb("Back 0/1")];
    const [first] = recordBattle(game([...line, Wall], [card("Guard 1/1", {}, Taunt()), bomb("Rear 0/9")])).turns;
    const told = first.events.filter(({ type }) => type === "death" || type === "announce");
    expect(told.map(({ type, source, target }) => `${type} ${target ?? source}`)).toEqual([
      ...["death 0", "death 5", "announce 0"],
      ...["death 1", "announce 1"],
    ]);
  });
});

test("with initiative, an animal that is slowed waits in that very turn", () => {
  const runner = (name, speed) =>
    class extends Runner {
      static species = { name, maxHp: 50, damage: 1 };
      speed = speed;
    };
  const battle = under(initiative)([Spider], [runner("Hare", 6), runner("Boar", 4)]);
  expect(eventsOf(battle, "attack").map(({ source }) => source)).toEqual([0, 6, 5]);
});

test.each([tavern, initiative])("$name passes checkPlugin", (plugin) => {
  expect(checkPlugin(plugin, { registry: base, battles: 10 }).subjects).toContain("Dragon");
});
