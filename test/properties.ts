// What must hold in any battle, whatever its animals.
import { Game, readReplay, recordBattle } from "@war/core";
import fc from "fast-check";
import { expect, test } from "vitest";

export function battleProperties(registry, numRuns = 200) {
  const pool = registry.animals.filter(({ Class }) => !Class.species.summonOnly);
  const slot = fc.constantFrom(...pool).chain(({ name, Class }) =>
    fc.oneof(
      { weight: 6, arbitrary: fc.constant(name) },
      {
        weight: 2,
        arbitrary: fc.record({ animal: fc.constant(name), hp: fc.integer({ min: 1, max: Class.species.maxHp }) }),
      },
      { weight: 1, arbitrary: fc.constant(null) },
    ),
  );
  const team = fc
    .array(slot, { minLength: 5, maxLength: 5 })
    .filter(
      (slots) => slots.some(Boolean) && slots.filter((each) => (each?.animal ?? each) === "ArmyAntQueen").length < 2,
    );
  const setups = fc.record({ teams: fc.tuple(team, team), seed: fc.nat() });
  const holds = (title, check) =>
    test(title, () => {
      fc.assert(
        fc.property(setups, (setup) => void check(() => new Game({ registry, ...setup }))),
        { seed: 2012, numRuns },
      );
    });

  holds("HP stays within 0 and max, and the dead stay dead", (make) => {
    const [game, dead, seen] = [make(), new Set(), new Set()];
    let isSound = true;
    game.on(() => {
      for (const animal of game.teams.flatMap((side) => side.living())) seen.add(animal);
      for (const animal of seen) {
        if (animal.isDead) dead.add(animal);
        isSound &&=
          animal.hp >= 0 && animal.hp <= animal.maxHp && (!dead.has(animal) || (animal.isDead && animal.hp === 0));
      }
    });
    game.run();
    expect(isSound).toBe(true);
  });

  holds("a battle ends, with a result that fits the board", (make) => {
    const game = make();
    const { winner, reason, turns } = game.run();
    const standing = game.teams.filter((side) => side.living().length > 0).map(({ number }) => number);
    expect(turns).toBeLessThanOrEqual(1000);
    expect(standing).toEqual(reason !== "elimination" ? [1, 2] : winner ? [winner] : []);
  });

  holds("a setup repeats exactly, with or without a listener, and its replay is plain JSON", (make) => {
    const [replay, quiet] = [recordBattle(make()), make()];
    expect(JSON.stringify(recordBattle(make()))).toBe(JSON.stringify(replay));
    expect(JSON.parse(JSON.stringify(replay))).toStrictEqual(replay);
    expect(readReplay(replay)).toBe(replay);
    expect(quiet.run()).toEqual(replay.result);
    expect(quiet.teams.flatMap((side) => [0, 1, 2, 3, 4].map((at) => side.at(at)?.hp ?? 0))).toEqual(
      replay.turns.at(-1).hp,
    );
  });

  holds("the events add up to the HP shown, and nobody attacks twice in a turn", (make) => {
    const { start, turns } = recordBattle(make());
    const sums = new Map(start.occupants.map((instance, at) => [instance, start.hp[at]]));
    for (const { events, occupants, hp } of turns) {
      for (const { type, target, amount, species } of events) {
        if (type === "summon") sums.set(target, species.maxHp);
        if (amount !== undefined) sums.set(target, sums.get(target) + (type === "damage" ? -amount : amount));
      }
      expect(occupants.map((instance) => sums.get(instance) ?? 0).join()).toBe(hp.join());
      const attackers = events.filter(({ type }) => type === "attack").map(({ source }) => source);
      expect(new Set(attackers).size).toBe(attackers.length);
    }
  });
}
