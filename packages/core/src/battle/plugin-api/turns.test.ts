import { expect, test } from "vitest";
import { after, base, eventsOf, game, refusal } from "../../../../../test/battle.ts";
import { card } from "../../../../../test/line.ts";
import { Game, line } from "../../index.ts";

const using = (rules) => ({ registry: base.clone().use({ name: "own", rules }) });
const eachTurn = (play) =>
  using({
    *turns(battle) {
      for (;;) {
        play(battle, ...battle.teams.map((team) => team.at(0)));
        yield;
      }
    },
  });
const Thorn = card("Thorn 1/1000000", {
  onHurt(_, source) {
    source.takeDamage(1);
  },
});

test("an attack goes to the target that the rule fixed, and says whom it struck", () => {
  const rules = eachTurn((battle, a) =>
    battle.attack(a, a.enemies.at(1)).forEach((struck) => battle.strikeBack(struck, a)),
  );
  expect(after("Dog", "Post Cat", rules)).toBe("24 | 50 20");
});

test("a return blow is no attack, and the dying still deal it", () => {
  const battle = game(
    "Dog",
    "Shark:1",
    eachTurn((battle, a, b) => battle.step(() => (battle.attack(a), battle.strikeBack(b, a)))),
  );
  expect([eventsOf(battle, "attack").length, battle.teams[0].at(0).hp]).toEqual([1, 23]);
});

test("a step returns what is due, and runs none of it", () => {
  let due;
  expect(
    after(
      "Dog",
      [Thorn],
      eachTurn((battle, a) => (due = battle.step(() => battle.attack(a)))),
    ),
  ).toBe("30 | 999995");
  expect(due.map(({ animal, reaction }) => `${animal.name}.${reaction}`)).toEqual(["Thorn.onHurt"]);
});

test("a rule says whose turn it is, if anyone's", () => {
  const battle = game(
    "Dog",
    "Dog",
    eachTurn((battle, a) => (battle.turn === 1 ? battle.giveTurnTo(battle.teams[1]) : a.takeDamage(1))),
  );
  const told = eventsOf(battle, undefined, 2).map(({ type, team }) => `${type} ${team}`);
  expect(told).toEqual(["turn-start 2", "turn-end 2", "turn-start null", "damage undefined", "turn-end null"]);
});

test.each([
  ["Animal War's turn", {}],
  ["a rule that does not raise them", eachTurn((battle, a) => battle.attack(a))],
  ["the line", using(line)],
])("onBeforeAttack and onAfterAttack run around an attack, once, in %s", (_, rules) => {
  const Ram = card("Ram 1/9", {
    onBeforeAttack() {
      this.changeStats({ damage: 2 });
    },
    onAfterAttack() {
      this.enemies.at(0).takeDamage(10);
    },
  });
  expect(after([Ram], "Post", rules)).toBe("9 | 37");
});

test("closeRanks works with Animal War's turn", () => {
  expect(after("- Dog Dog", "Post:1 - Post Post", using({ closeRanks: true }))).toBe("30 30 | 50 45");
});

test("the attackers rule has dice, which count as used only if it asks", () => {
  const usesDice = (attackers) => {
    const battle = game("Dog Cat", "Dog", using({ attackers }));
    battle.run();
    return battle.usedRandomness;
  };
  expect([usesDice(({ team }) => team.living()), usesDice(({ team, random }) => [random.pick(team.living())])]).toEqual(
    [false, true],
  );
});

test.each([
  ["throws", eachTurn(() => JSON.parse("")), "The turns rule failed on turn 1: Unexpected end"],
  [
    "returns",
    using({
      *turns() {
        yield;
      },
    }),
    "The turns rule failed on turn 2: It returned.",
  ],
  ["is no generator", using({ turns() {} }), "It must be a generator"],
  [
    "is async",
    using({
      async *turns() {
        yield;
      },
    }),
    "and not async",
  ],
  [
    "never yields",
    eachTurn((battle) => {
      for (;;) battle.step(() => {});
    }),
    "steps in one turn: The turns rule",
  ],
  ["nests steps", eachTurn((battle) => battle.step(() => battle.step(() => {}))), "inside another"],
  [
    "yields in a step",
    eachTurn((battle) =>
      battle.step(function* () {
        yield;
      }),
    ),
    "A step cannot yield",
  ],
  ["clashes outside a step", eachTurn((battle, a, b) => battle.clash(a, b)), "must be inside a step"],
  ["clashes allies", eachTurn((battle, a) => battle.step(() => battle.clash(a, a))), "one animal of each team"],
  [
    "runs a reaction outside a step",
    eachTurn((battle, a) => battle.step(() => battle.attack(a))[0].run()),
    "Thorn.onHurt was run outside a step",
  ],
  [
    "runs a reaction twice",
    eachTurn((battle, a) =>
      battle.step(() => battle.attack(a)).forEach(({ run }) => battle.step(() => [run(), run()])),
    ),
    "run twice",
  ],
  ["raises a death", eachTurn((battle) => battle.raise("onDeath")), 'not "onDeath"'],
  ["names the team late", eachTurn((battle, a) => (a.heal(1), battle.giveTurnTo(a.allies))), "must come first"],
])("a rule that %s is told so", (_, rules, message) => {
  expect(refusal(() => game("Dog", [Thorn], rules).run()).message).toContain(message);
});

test("a runaway chain of due reactions is stopped by name", () => {
  expect(refusal(() => game([Thorn], [Thorn], using(line)).run())).toMatchObject({
    code: "runaway-chain",
    message: expect.stringContaining("… → Thorn.onHurt → Thorn.onHurt"),
  });
});

test.each([{ stopAtWipeOut: true }, { attackers: () => [] }])("turns is refused beside %o", (rules) => {
  expect(refusal(() => using({ ...line, ...rules })).code).toBe("clash");
});

test.each(["turns", "closeRanks"])("a save records the rule %s", (rule) => {
  const saved = game("Dog", "Dog", using({ [rule]: line[rule] })).toJSON();
  expect(refusal(() => Game.fromJSON(saved, base)).message).toContain(`It had the rule ${rule}`);
});
