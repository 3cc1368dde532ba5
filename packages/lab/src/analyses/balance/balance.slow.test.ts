import { fromSheet } from "@war/abilities";
import { animals } from "@war/animals";
import { Animal, defineTrait, line, Registry } from "@war/core";
import { expect, test } from "vitest";
import { gameOf } from "../../../../../test/shop.ts";
import { Lab } from "../../index.ts";

// Rock, paper and scissors with dice. Each has an edge over the one before it, and its vigour adds to its chances.
const Vigorous = defineTrait({ name: "Vigorous", defaults: { vigour: 20 }, ranges: { vigour: { min: 0, max: 200 } }, apply: (Base, options) => class extends Base { get vigour() { return options(this).vigour; } } }); // prettier-ignore
const hands = ["Rock", "Paper", "Scissors"].map(
  (name, hand) =>
    class extends Animal.with(Vigorous()) {
      static species = { name, maxHp: 1, damage: 0 };
      hand = hand;
      attack() {
        const enemy = this.enemies.at(0);
        const edge = [0, 20, -20][(3 + hand - enemy.hand) % 3];
        (this.random.chance(Math.max(0, 50 + edge + this.vigour - enemy.vigour), 100) ? enemy : this).die();
      }
    },
);
const duellists = (patch = {}) =>
  new Lab(new Registry().use({ name: "hands", animals: hands, rules: { teamSize: 1 }, patch }));
const ROCK_RULES = { Rock: { traits: { Vigorous: { vigour: 70 } } } };
// A low skill keeps the walks short.
const GOALS = { skill: 8, minPick: 0.2, knobs: ["*.Vigorous.vigour"], battles: 1_200_000 };
const stock = (...plugins) => new Lab(new Registry().use(animals, ...plugins));

test("a game with code and dice is mended through a trait's option, within its battles", async () => {
  const lab = duellists(ROCK_RULES);
  const { verdict, changes, battles, notes, before } = await lab.balance({ ...GOALS, lock: ["Paper", "Scissors"] });
  expect([verdict, battles <= GOALS.battles]).toEqual(["met", true]);
  expect(before.goals).toContainEqual(expect.objectContaining({ subject: "Scissors", verdict: "missed" }));
  expect(changes).toMatchObject([{ animal: "Rock", trait: "Vigorous", from: 70 }]);
  expect(notes).toEqual([`Rock: 70 → ${changes[0].to} Vigorous vigour`]);
});

test("a small game with dice is measured well enough before its patch to name the card that is too strong", async () => {
  class Hare extends Animal {
    static species = { name: "Hare", maxHp: 9, damage: 5 };
    defend(attacker, damage) {
      if (!this.random.chance(1, 3)) super.defend(attacker, damage);
    }
  }
  const sheet = fromSheet(`Name,Damage,HP,Ability
Boar,5,18,
Wasp,10,5,"On death, deal 4 damage to the first enemy."
Newt,6,10,"When hurt, deal 2 damage to the attacker."
Crow,2,4,"When an ally dies, give itself +3 damage and +3 HP."`);
  const registry = new Registry().use(sheet, { name: "hare", animals: [Hare], rules: { ...line, teamSize: 3 } });
  const { before } = await new Lab(registry).balance({ battles: 600_000, knobs: ["Boar.maxHp"] });
  expect(before.goals[0]).toMatchObject({ subject: "Boar", verdict: "missed" });
});

test("a game that meets the goals gets an empty patch", async () => {
  expect(await duellists().balance(GOALS)).toMatchObject({ met: true, patch: {}, size: 0, changes: [] });
});

test("a run that is carried on keeps the patch that it starts from, if that is sound", async () => {
  const from = { Rock: { traits: { Vigorous: { vigour: 21 } } } };
  expect(await duellists(ROCK_RULES).balance({ ...GOALS, from })).toMatchObject({ met: true, patch: from });
});

test("a range that rules out every cure gives the nearest patch, and the goals that it misses", async () => {
  const knobs = [{ name: "Rock.Vigorous.vigour", min: 60, max: 80 }];
  const { verdict, goals, changes } = await duellists(ROCK_RULES).balance({ ...GOALS, knobs, battles: 600_000 });
  expect([verdict, changes.every(({ to }) => to >= 60)]).toEqual(["missed", true]);
  expect(goals).toContainEqual(expect.objectContaining({ subject: "Scissors", verdict: "missed" }));
});

test("a check changes nothing, and names what fails", async () => {
  const { verdict, patch, goals } = await stock().balance({ check: true, battles: 2e6 });
  expect([verdict, patch]).toEqual(["missed", {}]);
  expect(goals[0]).toMatchObject({ kind: "pick", subject: "Dragon", verdict: "missed" });
  expect(goals[0].low).toBeGreaterThan(0.95);
});

test("a job that is stopped gives its latest patch to carry on from, and does not call it met", async () => {
  const stop = new AbortController();
  const onProgress = ({ stage }) => /, [1-9] cards changed/.test(stage) && stop.abort();
  const answer = await stock().balance({ signal: stop.signal, onProgress, battles: 15e6 });
  expect(answer).toMatchObject({ stopped: true, verdict: "undecided", patch: { Dragon: {} } });
  expect(answer.before.picks[0].name).toBe("Dragon");
});

test("in a game with a shop, a number that acts only in the shop is mended, and the patch passes on another seed", async () => {
  const rows = "Ant;;;4;8\nBee;;;4;8\nCod;;;4;8\nDoe;;;3;7;;;;;When bought, give itself +1 damage and +20 HP.";
  const labOf = (patch) =>
    new Lab(gameOf(rows, { rounds: 3, gold: 3, offers: 1 }, { rules: { teamSize: 2 } }).patch(patch));
  const { met, patch, before } = await labOf({}).balance({ maxGain: 0.3, knobs: ["Doe.Ability.hp"] });
  expect([before.goals[0], met]).toMatchObject([{ subject: "Doe", verdict: "missed" }, true]);
  expect(patch.Doe.traits.Ability.hp).toBeLessThanOrEqual(5);
  expect((await labOf(patch).balance({ check: true, maxGain: 0.3, seed: 7 })).verdict).toBe("met");
});
