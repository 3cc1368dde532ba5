import { readFileSync } from "node:fs";
import { Ability } from "@war/abilities";
import { Boosted, defineAnimal, Game, line, readReplay, recordBattle, Registry } from "@war/core";
import { expect, test } from "vitest";
import Boa from "../../../../docs/examples/boa.ts";
import { Cricket } from "../../../../docs/examples/cricket.ts";
import { beast, game, withBonus } from "../../../../test/battle.ts";
import { setUp } from "../../../../test/cards.ts";
import { framesOf } from "./frames.ts";

class Dancer extends beast("Dancer", 30, 2) {
  onHurt() {
    this.allies.swap(this.position, (this.position + 1) % 5);
  }
}

test("the last frame of each turn is the board that the engine recorded", () => {
  const replay = recordBattle(
    game([Boa, Cricket, Dancer, null, "Phoenix"], "Dragon Bat Hawk Shark Cat", { registry: withBonus }),
  );
  const { frames } = framesOf(replay);
  for (const { turn, occupants, hp } of replay.turns) {
    const { figures } = frames.findLast((frame) => frame.turn === turn);
    expect([figures.map((figure) => figure?.instance ?? null), figures.map((figure) => figure?.hp ?? 0)]).toEqual([
      occupants,
      hp,
    ]);
  }
  expect(frames[1].figures[5].statuses).toEqual(["Grabbed"]);
});

test("an announcement is marked on its animal, and a status leaves the board with its bearer", () => {
  class Crier extends beast("Crier", 1, 1) {
    onBattleStart() {
      this.announce("cries");
      this.addStatus(new Boosted({ maxHp: 5 }));
    }
  }
  const battle = game([Crier, null, null, null, null], "Dog Dog Dog Dog Dog");
  const { frames } = framesOf(recordBattle(battle));
  expect(frames[1].figures[0]).toMatchObject({ statuses: ["Boosted"], marks: [{ text: "cries" }, {}] });
  expect(frames.at(-1).figures[0].statuses).toEqual([]);
});

test.each([
  ["", "Each turn, give itself +2 HP, up to 1 time."],
  [" +Level:2", "Each turn, give itself +3 HP, up to 2 times."],
])("a card%s shows its sentence at its level, which lights up", (level, sentence) => {
  const battle = setUp("Each turn, give itself +2/3/4 HP, up to 1/2 times.", `*0/1${level} | 9/9`);
  const { firing } = framesOf(recordBattle(battle)).frames.find((frame) => frame.firing);
  expect([firing.sentence, firing.animal.abilities[0]]).toEqual([sentence, sentence]);
});

test("a trait is marked on its animal as it comes and goes", () => {
  const { frames } = framesOf(recordBattle(setUp("At the start, give Bubble to itself.", "*0/1 | 1/9")));
  const marks = frames.flatMap(({ figures }) => figures[0]?.marks ?? []);
  expect(marks.map(({ text }) => text)).toEqual(["+Bubble", "−Bubble", "blocked", "−1"]);
});

test("in a line, a clash is one frame, the dead are seen before they leave, and their sentences still fire", () => {
  const sentence = "On death, summon Ram in its place.";
  const animals = [
    defineAnimal({ name: "Ram", maxHp: 2, damage: 2 }),
    defineAnimal({ name: "Ewe", maxHp: 1, damage: 1 }, Ability(sentence)),
  ];
  const registry = new Registry().use({ name: "fold", rules: { ...line, teamSize: 1 }, animals });
  const { frames } = framesOf(recordBattle(new Game({ registry, teams: [["Ewe"], ["Ram"]] })));
  const shown = frames
    .slice(1, 4)
    .map(({ figures, arrows, firing }) => [figures[0]?.hp, arrows.length, firing?.sentence]);
  expect(shown).toEqual([
    [0, 2, undefined],
    [undefined, 0, undefined],
    [2, 0, sentence],
  ]);
});

test.each([1, 2, 3])("a replay of version %i plays to its last board", (version) => {
  const file = new URL(`../../../core/fixtures/replay-v${version}.json`, import.meta.url);
  const replay = readReplay(JSON.parse(readFileSync(file, "utf8")));
  const { figures } = framesOf(replay).frames.at(-1);
  expect(figures.map((figure) => figure?.hp ?? 0)).toEqual(replay.turns.at(-1).hp);
});
