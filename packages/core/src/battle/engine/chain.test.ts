import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { base, beast, game, refusal } from "../../../../../test/battle.ts";
import { Animal, Game } from "../../index.ts";

const faulty = (methods) => {
  class Echo extends beast("Echo", 1e9, 1) {}
  Object.assign(Echo.prototype, methods);
  return Echo;
};
const enemy = (self) => self.enemies.at(0);

test.each([
  [
    "reactions",
    {
      onHurt() {
        enemy(this).takeDamage(1);
      },
    },
    "Echo.onHurt → Echo.onHurt",
  ],
  [
    "defend",
    {
      defend(attacker, damage) {
        attacker.defend(this, damage);
      },
    },
    "Echo.defend → Echo.defend",
  ],
  [
    "takeDamage",
    {
      takeDamage(amount) {
        enemy(this).takeDamage(amount);
      },
    },
    "Echo.takeDamage → Echo.takeDamage",
  ],
  [
    "summons",
    {
      attack() {
        this.die();
      },
      onDeath() {
        this.allies.summon(this.constructor, 0);
      },
      onSummoned() {
        this.die();
      },
    },
    "Echo.onDeath → Echo.onSummoned",
  ],
  [
    "a wide chain",
    {
      takeDamage(n) {
        if (n < 40) for (const _ of "ab") enemy(this).takeDamage(n + _.length);
      },
    },
    "steps in one turn",
  ],
  [
    "a loop",
    {
      attack() {
        for (;;) this.heal(1);
      },
    },
    "Echo.attack",
  ],
  [
    "a plugin's own recursion",
    {
      attack() {
        const dig = () => dig() + 1;
        dig();
      },
    },
    "Echo.attack",
  ],
  [
    "a plugin that swallows the error",
    {
      onHurt() {
        try {
          enemy(this).takeDamage(1);
        } catch {
          /* carries on */
        }
      },
    },
    "Echo.onHurt",
  ],
])("endless answering through %s stops with an error that names the chain", (_, methods, chain) => {
  const Echo = faulty(methods);
  expect(refusal(() => game([Echo], [Echo]).run())).toMatchObject({
    code: "runaway-chain",
    message: expect.stringContaining(chain),
  });
});

test("600 calls may run inside each other, and no more", () => {
  const play = (depth) => {
    let left = depth;
    const Echo = faulty({
      onHurt() {
        if (--left > 0) this.strike(enemy(this), 1);
      },
    });
    return game([Echo], [Echo], { maxTurns: 1 }).run();
  };
  // Each round of this chain is a reaction and a defence.
  expect(play(300).turns).toBe(1);
  expect(refusal(() => play(301)).code).toBe("runaway-chain");
});

test.each([
  ["an async override", { async defend() {} }, "Echo.defend is async"],
  [
    "an override that returns a promise",
    { onTurnStart: () => Promise.reject(new Error("late")) },
    "Echo.onTurnStart is async",
  ],
])("%s is refused by name", (_, methods, message) => {
  expect(refusal(() => game([faulty(methods)], "Dog").run())).toMatchObject({
    code: "async-override",
    message: expect.stringContaining(message),
  });
});

test("a second copy of the package is named as the cause", () => {
  // The built package is a second copy beside the source under test.
  const other = createRequire(import.meta.url)("@war/core");
  class Stranger extends other.Animal {
    static species = { name: "Stranger", maxHp: 1, damage: 1 };
  }
  const attempts = [
    () => base.clone().register(Stranger),
    () => game([Stranger], "Dog"),
    () => Animal.with(other.defineTrait({ name: "Odd" })()),
    () => new Game({ registry: new other.Registry(), teams: [] }),
    () =>
      game(
        [
          faulty({
            attack() {
              this.addStatus(new other.Poisoned());
            },
          }),
        ],
        "Dog",
      ).run(),
  ];
  expect(attempts.map((attempt) => refusal(attempt).code)).toEqual(attempts.map(() => "duplicate-core"));
});
