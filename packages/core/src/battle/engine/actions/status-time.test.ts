import { describe, expect, test } from "vitest";
import { base, beast, eventsOf, game } from "../../../../../../test/battle.ts";
import { Boosted, Poisoned, Status, Stunned } from "../../../index.ts";

class Frozen extends Status {
  preventsActing = true;
}

/** An animal that gives the enemy in front one status, the first time that `method` is called. */
function giver(method, make) {
  const Giver = class extends beast("Giver", 500, 1) {};
  Giver.prototype[method] = function (...args) {
    Object.getPrototypeOf(Giver.prototype)[method].apply(this, args);
    if (!this.hasGiven) this.enemies.at(0).addStatus(make());
    this.hasGiven = true;
  };
  return Giver;
}

const orders = {
  "Animal War's order": undefined,
  "both teams in every turn": ({ team, enemies }) => [...team.living(), ...enemies.living()],
  "two attacks each": ({ team }) => [...team.living(), ...team.living()],
  "one turn in three": ({ team, turn }) => (turn % 3 === 0 ? team.living() : []),
};

describe.each(Object.keys(orders))("with %s", (order) => {
  const registry = base.clone().use({ name: "order", rules: { attackers: orders[order] } });
  const statuses = [
    [1, () => new Stunned()],
    [1, () => new Stunned({ fromNextTurn: true })],
    [3, () => new Frozen({ turns: 3 })],
  ];

  test.each(["defend", "strike", "onBattleStart", "onTurnEnd"])(
    "a stun given in %s costs its turns in attacks",
    (method) => {
      for (const [attacks, make] of statuses) {
        const battle = game([beast("Ox", 500, 1)], [giver(method, make)], { registry });
        expect(eventsOf(battle, "held", 40)).toHaveLength(attacks);
        expect(battle.teams[0].at(0).statuses).toEqual([]);
      }
    },
  );
});

test("a weakening given in revenge weakens the next attack", () => {
  const battle = game("Dog", [giver("defend", () => new Boosted({ damage: -2, turns: 1 }))]);
  const bites = eventsOf(battle, "strike", 5).filter(({ source }) => source === 0);
  expect(bites.map(({ damage }) => damage)).toEqual([5, 3, 5]);
});

test("a poison given in revenge ticks from the same turn", () => {
  expect(eventsOf(game("Dog", [giver("defend", () => new Poisoned({ turns: 1 }))]), "status-tick")).toHaveLength(1);
});
