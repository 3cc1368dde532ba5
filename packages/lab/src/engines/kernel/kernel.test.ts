import { animals, Armored, Dog, Flying, Frenzied, Guarded, Hawk } from "@war/animals";
import { bonus } from "@war/bonus";
import { Animal, defineTrait, Random, Registry } from "@war/core";
import { expect, test } from "vitest";
import Porcupine from "../../../../../docs/examples/porcupine.ts";
import { compareEngines } from "../../../../../scripts/engines.ts";
import { beast } from "../../../../../test/battle.ts";
import { MAX_BATTLES } from "../../../assembly/layout.ts";
import { Lab } from "../../index.ts";
import { admit } from "./admission.ts";
import { Kernel } from "./kernel.ts";

const base = () => new Registry().use(animals);

test.each([
  ["the nine animals", base()],
  ["all eleven", base().use(bonus)],
])("the kernel matches the class engine on winner, reason, turns and HP for %s", (_, registry) => {
  expect(Object.keys(compareEngines(registry, 10_001, new Random(1)))).toEqual(["elimination", "stalemate"]);
});

test("a batch larger than the kernel's memory gives each battle the result it has in a small one", () => {
  const random = new Random(9);
  const { tables } = admit(
    base(),
    base().animals.map(({ name }) => name),
    "auto",
  );
  const lineups = Uint16Array.from({ length: 10 * (MAX_BATTLES + 1000) }, () => random.int(9));
  const whole = Kernel.shared().play(tables, lineups, true);
  const tail = Kernel.shared().play(tables, lineups.subarray(-20_000), true);
  expect([whole.winners.slice(-2000), whole.hpLeft.slice(-4000)]).toEqual([tail.winners, tail.hpLeft]);
});

const species = { name: "Odd", maxHp: 20, damage: 4 };
const odd = (Class) => Object.assign(Class, { species });

test.each([
  ["a new mix of stock traits", odd(class extends Animal.with(Flying(), Armored({ takes: 3 })) {}), undefined],
  ["new options on a built-in", odd(class extends Hawk.with(Flying({ heal: 999 })) {}), undefined],
  [
    "a method",
    odd(
      class extends Dog {
        onHurt() {}
      },
    ),
    "it has its own onHurt",
  ],
  [
    "a getter in a parent",
    odd(
      class extends class extends Dog {
        get damage() {
          return 1;
        }
      } {},
    ),
    "it has its own damage",
  ],
  [
    "a constructor",
    odd(
      class extends Dog {
        constructor() {
          super();
          this.changeStats({ damage: 1 });
        }
      },
    ),
    "constructor",
  ],
  ["a field", odd(eval("(Dog) => class extends Dog { mood = this.changeStats({ damage: 1 }); }")(Dog)), "fields"],
  [
    "a #private field",
    odd(eval("(Dog) => class extends Dog { #mood = this.changeStats({ damage: 1 }); }")(Dog)),
    "fields",
  ],
  ["a namesake of a stock trait", beast("Odd", 9, 1, defineTrait({ name: "Piercing" })()), "not a stock one"],
  ["too much HP", beast("Odd", 256, 1), "max HP is over 255"],
  ["too much frenzy", beast("Odd", 9, 128, Frenzied({ below: 3, deals: 200 })), "damage can be over 255"],
  ["too much revenge", beast("Odd", 9, 1, Guarded({ damage: 64 })), "revenge can be over 255"],
])("the allow-list judges %s", (_, Class, reason) => {
  const { slowPath } = admit(base().register(Class), ["Dog", "Odd"], "auto");
  expect(slowPath).toEqual(reason ? [{ name: "Odd", reason: expect.stringContaining(reason) }] : []);
});

test("battles with a slow animal, or a move that is not modelled, get the same answers", async () => {
  const roost = { name: "roost", family: Flying, needs: 4, act: (bird) => bird.heal(3) };
  const lab = new Lab(
    base()
      .register(Porcupine)
      .use({ name: "roost", specialMoves: [roost] }),
  );
  const options = { ban: [0, 1, 4, 5, 6, 7, 8], maxCopies: 2 };
  const [mixed, classes] = [await lab.census(options), await lab.census({ ...options, engine: "classes" })];
  expect(mixed.slowPath.map(({ name }) => name)).toEqual(["Porcupine", "roost"]);
  expect({ ...mixed, slowPath: [] }).toEqual({ ...classes, slowPath: [] });
  const counter = async (engine) =>
    (await lab.counter([2, 3, 0, 0, 0], { ban: [0, 1, 4, 5, 6, 7], engine, top: 50 })).best;
  expect(await counter("auto")).toEqual(await counter("classes"));
});
