// What must hold in any battle, whatever its animals and rules.
import { Game, readReplay, recordBattle, ReplayStepper } from "@war/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setups } from "./setups.ts";

const text = JSON.stringify;

/** Plays `turns` more turns, or to the end if that comes first. */
function play(game, turns) {
  for (let turn = 0; turn < turns && !game.result; turn++) game.playTurn();
  return game;
}

/** Plays to the end, and gives all that can be seen on the way as text. */
function future(game) {
  const seen = [game.snapshot()];
  game.on((event) => seen.push(event));
  return text([seen, game.run(), game.snapshot()]);
}

/** A few turns, then a fork with new dice, and so on. Its last step may be a fork or a turn. */
const histories = fc.array(fc.record({ turns: fc.nat(6), seed: fc.option(fc.nat(), { nil: undefined }) }), {
  maxLength: 4,
});
const follow = (game, history) =>
  history.reduce(
    (now, { turns, seed }) => (seed === undefined ? play(now, turns) : play(now, turns).fork({ seed })),
    game,
  );

/** @param registries - A registry, or a list from which each battle takes one. */
export function battleProperties(registries, numRuns = 200) {
  const anySetup = setups([registries].flat());
  const holds = (title, check, extra = fc.constant(undefined)) =>
    test(title, () => {
      fc.assert(
        fc.property(anySetup, extra, (setup, value) => void check(() => new Game(setup), setup.registry, value)),
        { seed: 2012, numRuns },
      );
    });

  holds("HP stays within 0 and max, and the dead stay dead unless a revive event says otherwise", (make) => {
    const [game, dead, seen] = [make(), new Set(), new Set()];
    let isSound = true;
    game.on(({ type, target }) => {
      if (type === "revive") dead.delete(target);
      for (const animal of game.teams.flatMap((side) => side.living())) seen.add(animal);
      for (const { instance, isDead, hp, maxHp } of seen) {
        if (isDead) dead.add(instance);
        isSound &&= hp >= 0 && hp <= maxHp && (!dead.has(instance) || (isDead && hp === 0));
      }
    });
    game.run();
    expect(isSound).toBe(true);
  });

  holds(
    "a battle ends with a result that fits the board, and stopAtWipeOut lets nothing new begin",
    (make, { rules }) => {
      const game = make();
      const standing = () => game.teams.filter((side) => side.living().length > 0).map(({ number }) => number);
      const late = [];
      game.on(({ type }) => {
        if (["attack", "special-move", "status-tick"].includes(type) && standing().length < 2) late.push(type);
      });
      const { winner, reason, turns } = game.run();
      expect(turns).toBeLessThanOrEqual(rules.maxTurns);
      expect(standing()).toEqual(reason !== "elimination" ? [1, 2] : winner ? [winner] : []);
      if (rules.stopAtWipeOut) expect(late).toEqual([]);
    },
  );

  holds("a setup repeats exactly, with or without a listener, and its replay is plain JSON", (make, registry) => {
    const [replay, quiet] = [recordBattle(make()), make()];
    expect(text(recordBattle(new Game({ registry, ...JSON.parse(text(replay.setup)) })))).toBe(text(replay));
    expect(JSON.parse(text(replay))).toStrictEqual(replay);
    expect(readReplay(replay)).toBe(replay);
    expect(quiet.run()).toEqual(replay.result);
    expect(quiet.snapshot().teams.flatMap((team) => team.map((each) => each?.hp ?? 0))).toEqual(replay.turns.at(-1).hp);
  });

  holds("the events add up to the HP shown, and only Twice attacks twice in a turn", (make) => {
    const { setup, start, turns } = recordBattle(make());
    const slots = setup.teams.flat();
    const sums = new Map(start.occupants.map((instance, at) => [instance, start.hp[at]]));
    for (const { events, occupants, hp } of turns) {
      for (const { type, target, amount, species, hp: given } of events) {
        if (type === "summon") sums.set(target, given ?? species.maxHp);
        if (amount !== undefined) sums.set(target, sums.get(target) + (type === "damage" ? -amount : amount));
      }
      expect(occupants.map((instance) => sums.get(instance) ?? 0).join()).toBe(hp.join());
      const attackers = events.filter(({ type }) => type === "attack").map(({ source }) => source);
      for (const attacker of attackers)
        expect(attackers.filter((each) => each === attacker).length).toBeLessThanOrEqual(
          slots[attacker]?.traits?.Twice ? 2 : 1,
        );
    }
  });

  holds("the record is enough to draw the board after every turn, damage included", (make) => {
    const [replay, game] = [recordBattle(make()), make()];
    const stepper = new ReplayStepper(replay);
    const tile = (animal) => (animal?.hp ? [animal.instance, animal.hp, animal.maxHp, animal.damage].join() : "");
    for (const { events } of replay.turns) {
      events.forEach((event) => stepper.apply(event));
      game.playTurn();
      expect(stepper.board.map(tile)).toEqual(game.snapshot().teams.flat().map(tile));
    }
  });

  holds(
    "a fork at any turn ends as the original does, and never touches it",
    (make, _, point) => {
      const turns = point % (make().run().turns + 1);
      const [original, unforked] = [play(make(), turns), play(make(), turns)];
      const heard = [];
      original.on((event) => heard.push(event));
      const forked = future(original.fork());
      original.fork({ seed: point }).run();
      expect([heard, original.setup]).toEqual([[], unforked.setup]);
      expect([future(original), future(unforked)]).toEqual([forked, forked]);
    },
    fc.nat(),
  );

  holds(
    "a save at any turn, after any reseeds, loads to the same future",
    (make, registry, history) => {
      const game = follow(make(), history);
      const loaded = Game.fromJSON(JSON.parse(text(game)), registry);
      expect(text(loaded)).toBe(text(game));
      expect(future(loaded)).toBe(future(game));
      expect(text(Game.fromJSON(JSON.parse(text(game)), registry))).toBe(text(game));
    },
    histories,
  );

  holds(
    "the setup of a fork or a loaded game repeats its whole battle",
    (make, registry, history) => {
      const fork = follow(make(), history);
      for (const game of [Game.fromJSON(JSON.parse(text(fork)), registry), fork]) {
        const again = new Game({ registry, ...JSON.parse(text(game.setup)) });
        expect(text(recordBattle(again))).toBe(text(recordBattle(game)));
      }
    },
    histories,
  );
}
