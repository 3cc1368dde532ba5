import { Game } from "@war/core";
import { describe, expect, test } from "vitest";
import { base } from "../../../../test/battle.ts";
import { lucky, registry } from "../../../../test/dice-games.ts";
import { Lab } from "../index.ts";

const lab = new Lab(registry);

describe("odds", () => {
  test("with no dice are exact, from one battle", async () => {
    expect(await new Lab(base).odds([0, 2, 3, 0, 5], [1, 4, 5, 1, 2])).toMatchObject({
      exact: true,
      battles: 1,
      first: { probability: 0, high: 0, seed: null },
      second: { probability: 1, low: 1 },
    });
  });

  test("give a seed that replays each outcome, from teams or from a game that stays as it was", async () => {
    const teams = [["Ace"], ["Trey"]];
    const game = new Game({ registry, teams });
    const [fresh, forked] = [await lab.odds(...teams, { precision: 0.1 }), await lab.odds(game, { precision: 0.1 })];
    expect([fresh.first, fresh.second].map(({ seed }) => new Game({ registry, teams, seed }).run().winner)).toEqual([
      1, 2,
    ]);
    expect([forked.first, forked.second].map(({ seed }) => game.fork({ seed }).run().winner)).toEqual([1, 2]);
    expect([fresh.draw.seed, game.turn]).toEqual([null, 0]);
  });

  test("of a saved battle are those of the game that was saved", async () => {
    const game = new Game({ registry, teams: [["Ace"], ["Trey"]] });
    expect(await lab.odds(game.toJSON(), { precision: 0.05 })).toEqual(await lab.odds(game, { precision: 0.05 }));
  });

  test("never rest on one roll, however loose the precision", async () => {
    expect((await lab.odds(["Ace"], ["Trey"], { precision: 0.5 })).battles).toBeGreaterThan(100);
  });

  test("of a game whose dice are all rolled are exact", async () => {
    const game = new Game({ registry, teams: [["Ace"], ["Trey"]] });
    game.run();
    expect((await lab.odds(game)).exact).toBe(true);
  });

  test("of a plugin with dice of its own are not exact, and have no seeds", async () => {
    class Cheat extends lucky("Cheat", 1) {
      attack() {
        (Math.random() < 0.5 ? this : this.enemies.at(0)).die();
      }
    }
    const answer = await lab.odds([Cheat], ["Ace"], { precision: 0.1 });
    expect(answer).toMatchObject({
      exact: false,
      first: { seed: null },
      unrepeatable: expect.arrayContaining(["Cheat"]),
    });
  });
});

test("counter races the teams when there are more than it lists", async () => {
  const { best } = await lab.counter(["Ace"], { top: 1, ban: ["Ace", "Deuce"] });
  expect(best).toMatchObject([{ team: ["Trey"], score: expect.closeTo(0.3, 1), movingFirst: "loss" }]);
});

describe("a tournament", () => {
  test("with dice gives each team's expected score against the others", async () => {
    const { standings, matrix, exact } = await lab.tournament({ low: ["Jinx"], high: ["Ace"], mid: ["Trey"] });
    expect([exact, standings.map(({ name }) => name)]).toEqual([false, ["high", "mid", "low"]]);
    expect(standings[0].score).toBeCloseTo((7 / 8 + 0.7) / 2, 1);
    expect(matrix[0]).toEqual([0.5, expect.closeTo(1 / 8, 1), expect.closeTo(1 / 4, 1)]);
    expect(matrix[0][1] + matrix[1][0]).toBeCloseTo(1, 9);
  });

  test("with none plays each pair once in each seat", async () => {
    const teams = ["Dog", "Dragon", "Turtle"].map((name) => ({ name, team: Array(5).fill(name) }));
    expect(await new Lab(base).tournament(teams)).toMatchObject({
      exact: true,
      battles: 6,
      standings: { 0: { name: "Dragon", score: 1, low: 1, high: 1 } },
    });
  });

  test.each([
    [{ solo: ["Ace"] }, "from 2 to 256 teams"],
    [{ a: ["Ace"], b: ["Ace", "Ace"] }, 'The team "b": Team 1 needs 1 slot'],
    [["Ace", "Trey"].map((name) => ({ name: "twin", team: [name] })), '"twin" is listed twice'],
  ])("of %j is refused", (teams, message) => expect(lab.tournament(teams)).rejects.toThrow(message));
});
