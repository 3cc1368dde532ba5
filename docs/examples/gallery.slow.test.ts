import { tavern } from "@war/abilities";
import { Game, line } from "@war/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { registry } from "../../test/gallery.ts";
import { battleProperties } from "../../test/properties.ts";
import { setups } from "../../test/setups.ts";
import frontLine from "./front-line.ts";
import initiative from "./initiative.ts";
import reef from "./reef.ts";
import speedOrder from "./speed-order.ts";

// The reef's animals come without its rules, and under other names, since Animal War has a Shark too.
const everyone = registry.clone();
for (const Class of reef.animals) everyone.register(Class, { name: `Reef ${Class.species.name}` });
const ofEachSize = (rules, ...plugins) =>
  [1, 2, 3, 4, 5, 6, 7, 8].map((teamSize) =>
    everyone.clone().use({ name: "rules", rules: { ...rules, teamSize } }, ...plugins),
  );

describe("in Animal War's turn, with the whole gallery and teams of 1 to 8", () => {
  const rules = [{}, { stopAtWipeOut: true }, { closeRanks: true }];
  const orders = [[], [frontLine], [speedOrder]];
  battleProperties(
    rules.flatMap((each) => orders.flatMap((order) => ofEachSize(each, ...order))),
    300,
  );
});

describe("in other turns", () => battleProperties([...ofEachSize(tavern), ...ofEachSize({}, initiative)], 150));

describe("in a line", () => {
  const registries = ofEachSize(line);
  battleProperties(registries, 300);

  const holds = (title, numRuns, check) =>
    test(title, () => fc.assert(fc.property(setups(registries), check), { seed: 2012, numRuns }));
  const mirrored = (winner) => winner && 3 - winner;

  holds("a mirror match that rolls no dice is a draw", 1500, ({ teams: [team], ...setup }) => {
    const game = new Game({ ...setup, teams: [team, team] });
    return game.run().winner === null || game.usedRandomness;
  });

  holds("swapping the seats swaps the odds", 400, ({ teams, registry }) => {
    const play = (order, seed) => new Game({ registry, teams: order, seed });
    const [game, swapped] = [play(teams, 0), play(teams.toReversed(), 0)];
    const [result, other] = [game.run(), swapped.run()];
    if (!game.usedRandomness) return void expect(other).toEqual({ ...result, winner: mirrored(result.winner) });

    // If the odds are swapped, Player 1's edges in the two seatings add up to 0 on average.
    const BATTLES = 100;
    let [gap, variance] = [0, 0];
    const edge = (order, seed) => [0, 1, -1][play(order, seed).run().winner ?? 0];
    for (let seed = 0; seed < BATTLES; seed++) {
      const sum = edge(teams, seed) + edge(teams.toReversed(), BATTLES + seed);
      [gap, variance] = [gap + sum, variance + sum ** 2];
    }
    expect(Math.abs(gap)).toBeLessThanOrEqual(4.5 * Math.sqrt(variance));
  });
});
