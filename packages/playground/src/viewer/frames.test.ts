import { readFileSync } from "node:fs";
import { Ability } from "@war/abilities";
import { Boosted, defineAnimal, defineTrait, Game, line, readReplay, recordBattle, Registry } from "@war/core";
import { expect, test } from "vitest";
import Boa from "../../../../docs/examples/boa.ts";
import { Cricket } from "../../../../docs/examples/cricket.ts";
import { beast, game, withBonus } from "../../../../test/battle.ts";
import { animal, setUp } from "../../../../test/cards.ts";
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

const framesFor = (...given) => framesOf(recordBattle(setUp(...given))).frames;
const frameWith = (frames, words) => frames.find(({ lines }) => lines.join().includes(words));

test("a level's boost is no part of the sentence that fired before it", () => {
  const Level = defineTrait({
    name: "Level",
    apply: (Base) =>
      class extends Base {
        onBattleStart() {
          this.addStatus(new Boosted({ damage: 1 }));
        }
      },
  });
  const animals = [animal("9/9", "At the start, give itself +2 HP.", "Ox"), animal("1/1", "", "Ant")];
  const registry = new Registry().use({ name: "levels", rules: { ...line, minTeamSize: 1 }, animals, traits: [Level] });
  const frames = framesFor("", "Ox | Ant +Level", { registry });
  expect(frameWith(frames, "+2 HP").lines).toHaveLength(2);
  expect(frameWith(frames, "+1 damage").firing).toBeUndefined();
});

test("a sentence lights again as it goes on after another's reaction", () => {
  const sentences = ["At the start, deal 1 damage to all enemies.", "When hurt, give itself +1 damage."];
  const frames = framesFor(sentences, "*1/9 | **1/9, 1/9", { under: "tavern" });
  expect(frames.slice(1, 4).map(({ firing }) => firing.sentence)).toEqual([...sentences, sentences[0]]);
});

test("an aura lights, whether it is a card's or an item's", () => {
  const card = "On death, give the ally behind +1 HP. While it lives, the ally behind has +2/3 damage.";
  const frames = framesFor(card, "*1/1 +Level:2, 1/2 +Drum, 1/1 | 2/4");
  expect(frames.slice(1, 3).map(({ firing }) => [firing.animal.instance, firing.sentence])).toEqual([
    [0, "While it lives, the ally behind has +3 damage."],
    [1, "While it lives, the ally behind has +2 damage."],
  ]);
});

test.each(["+1 damage", "damage equal to its HP"])("a limit that is spent on nobody lights, with %s", (gift) => {
  const sentence = `When hurt, give the ally behind ${gift}, once.`;
  const lit = framesFor(sentence, "*1/3 | 1/9").filter(({ firing }) => firing);
  expect(lit.map(({ firing, lines }) => [firing.sentence, lines])).toEqual([
    [sentence, [`X (P1:0): ${sentence} It comes to nothing, but counts towards the limit.`]],
  ]);
});

test("an item that is given in the battle lights, on a card of its own", () => {
  const { firing } = frameWith(framesFor("At the start, give Honey to itself.", "*1/1 | 1/9"), "summons");
  expect(firing).toMatchObject({ given: "Honey", sentence: "On death, summon a Chick in its place." });
});

test("the aura of an item that is given is not taken for the card's own", () => {
  const card = "At the start, give Drum to itself. While it lives, the ally ahead has +1 HP.";
  expect(frameWith(framesFor(card, "*1/1, 1/1 | 1/9"), "The aura").firing.given).toBe("Drum");
});

test("a keyword that acts by itself lights its own line", () => {
  const frames = framesFor("On death, summon a Pup in its place.", "*1/1 +Undying | 9/9", { under: "tavern" });
  expect(frameWith(frames, "by its Undying").firing.sentence).toBe("Undying: comes back once, with 1 HP");
});

test("a tile has its level and what it holds, as that comes and goes", () => {
  const frames = framesFor("When hurt, give Honey to itself, once.", "*1/9 +Level:2 +Bubble +Meat | 1/30");
  const held = frames.flatMap(({ figures }) => (figures[0]?.instance === 0 ? figures[0].held.join() : []));
  expect([...new Set(held)]).toEqual(["Lv 2,Meat,Bubble", "Lv 2,Meat", "Lv 2,Honey"]);
});

test("outside a line, a tile has only the traits that its slot gave it", () => {
  const { frames } = framesOf(recordBattle(game("Hawk Dog Dog Dog Dog", "Dog Dog Dog Dog Dog")));
  expect(frames[0].figures[0].held).toEqual([]);
  expect(framesFor("", "1/9 +Level:3 +Meat | 1/1", { under: "fixed" })[0].figures[0].held).toEqual(["Lv 3", "Meat"]);
});

test("in the tavern, a cleaving attack and its answer are one frame", () => {
  const frames = framesFor("", "1/9 +Cleave, 0/9, 0/9 | 1/9 +Taunt, 1/9", { under: "tavern" });
  expect(frames[1].arrows.map(String)).toEqual(["0,5", "0,6", "5,0"]);
});
