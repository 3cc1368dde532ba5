import { animals } from "@war/animals";
import { Animal, defineTrait, Registry } from "@war/core";
import { describe, expect, test } from "vitest";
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
const GOALS = { maxTeam: 0.7, minPick: 0.12, knobs: ["*.Vigorous.vigour"], battles: 250_000 };
const stock = (...plugins) => new Lab(new Registry().use(animals, ...plugins));

test("a game with code and dice is mended through a trait's option, within its battles", async () => {
  const { met, changes, battles, notes } = await duellists(ROCK_RULES).balance({
    ...GOALS,
    lock: ["Paper", "Scissors"],
  });
  expect([met, battles <= GOALS.battles]).toEqual([true, true]);
  // With vigour v over the others', Scissors is picked (20 − v) ÷ 60 of the time.
  expect(changes).toMatchObject([{ animal: "Rock", trait: "Vigorous", from: 70 }]);
  expect((40 - changes[0].to) / 60).toBeGreaterThanOrEqual(0.1);
  expect(notes).toEqual([`Rock: 70 → ${changes[0].to} Vigorous vigour`]);
});

test("a game that meets the goals gets an empty patch", async () => {
  expect(await duellists().balance(GOALS)).toMatchObject({ met: true, patch: {}, size: 0, changes: [] });
});

test("a range that rules out every cure gives the nearest patch, and the goals that it misses", async () => {
  const knobs = [{ name: "Rock.Vigorous.vigour", min: 60, max: 80 }];
  const { met, goals, changes } = await duellists(ROCK_RULES).balance({ ...GOALS, knobs, battles: 60_000 });
  expect([met, changes.every(({ to }) => to >= 60)]).toEqual([false, true]);
  expect(goals.filter((goal) => !goal.met).map(({ kind, subject }) => `${kind} ${subject}`)).toContain("pick Scissors");
});

test("a check changes nothing, and names what fails", async () => {
  const { met, patch, goals } = await stock().balance({ check: true });
  expect([met, patch]).toEqual([false, {}]);
  expect(goals).toContainEqual({ kind: "pick", subject: "Cat", value: 0, min: 0.1, max: 1, met: false });
});

test("a job that is stopped gives its best patch so far, and does not call it met", async () => {
  const stop = new AbortController();
  const onProgress = ({ done, stage }) => stage.startsWith("steering") && done > 2e6 && stop.abort();
  const answer = await stock().balance({ signal: stop.signal, onProgress });
  expect(answer).toMatchObject({ stopped: true, met: false, after: { converged: false } });
  expect(answer.patch.Dragon.maxHp).toBeLessThan(40);
});

describe("it refuses at once", () => {
  test.each([
    [{ minPick: 0.6 }, "a team holds at most 5 of the 9 animals, so minPick can be at most 0.555"],
    [{ maxTeam: 0.00001 }, "only 53248 teams are legal"],
    [{ knobs: ["Dog.speed"] }, 'There is no knob "Dog.speed"'],
    [{ knobs: [{ name: "Dog.maxHp", min: 9, max: 3 }] }, "The range 9..3 of Dog.maxHp is empty"],
    [{ knobs: [{ name: "Hawk.Armored.takes", min: 200 }] }, "is empty. It must reach values from 1 to 100"],
    [{ knobs: ["ArmyAntQueen.damage"] }, "a 0 stays as it is"],
    [{ knobs: ["Dog.maxHp"], lock: ["dog"] }, "every knob is locked"],
    [{ lock: ["Dargon"] }, "Did you mean Dragon?"],
  ])("%j", async (options, message) => {
    const onProgress = () => expect.fail("It played battles first.");
    await expect(stock().balance({ ...options, onProgress })).rejects.toThrow(message);
  });
});
