// Games whose truth is known, each on several seeds.
import { Armored, Colonial, marchAndConquer, Piercing } from "@war/animals";
import { Animal, Registry } from "@war/core";
import { describe, expect, test } from "vitest";
import { gameOf } from "../../../../../test/shop.ts";
import { Lab } from "../../index.ts";
import { openLab } from "../../node.ts";

const plain = (species, ...traits) =>
  class extends Animal.with(...traits) {
    static species = species;
  };
const labOf = (plugin) => new Lab(new Registry().use({ name: "known", ...plugin }));
const missed = ({ goals }) =>
  goals.filter(({ verdict }) => verdict === "missed").map(({ kind, subject }) => `${kind} ${subject}`);

/** Teams of one, on a ring: each beats those in the half ahead of it, `percent` times in 100. */
function ring(size, percent, places = Array.from({ length: size }, (_, place) => place)) {
  const duellists = places.map(
    (place, index) =>
      class extends Animal {
        static species = { name: `Ring${index}`, maxHp: 1, damage: 0 };
        place = place;
        attack() {
          const enemy = this.enemies.at(0);
          const gap = (enemy.place - place + size) % size;
          const chance = gap === 0 ? 50 : gap < size / 2 ? percent : 100 - percent;
          ((percent === 100 ? chance > 0 : this.random.chance(chance, 100)) ? enemy : this).die();
        }
      },
  );
  return labOf({ animals: duellists, rules: { teamSize: 1 } });
}

const EVEN = {
  Dog: { maxHp: 36, damage: 7 },
  Cat: { maxHp: 27, damage: 9 },
  Hawk: { maxHp: 24 },
  Bat: { maxHp: 23 },
  Shark: { maxHp: 23, damage: 5 },
  ArmyAnt: { maxHp: 28 },
  ArmyAntQueen: { maxHp: 25 },
  Dragon: { maxHp: 20, damage: 2 },
};
/** On threads, which run the built code several times as fast. */
async function balanceStock(patches, options) {
  const lab = await openLab({ plugins: ["@war/animals"], patches });
  return lab.balance(options).finally(() => lab.close());
}

describe.each([1, 2])("on seed %i", (seed) => {
  test("an animal that wins alone is a must, whatever the dice and its filler", async () => {
    class Giant extends Animal {
      static species = { name: "Giant", maxHp: 99, damage: 0, maxPerTeam: 1 };
      attack() {
        for (const enemy of this.enemies.living()) if (this.random.chance(7, 8)) enemy.die();
      }
    }
    const filler = [1, 2, 3].map((maxHp) => plain({ name: `Filler${maxHp}`, maxHp, damage: maxHp - 1 }));
    const lab = labOf({ animals: [Giant, ...filler], rules: { teamSize: 2 } });
    expect(missed(await lab.balance({ check: true, seed, battles: 400_000 }))).toContain("pick Giant");
  });

  test("a fair ring with dice meets the goals", async () => {
    expect((await ring(9, 60).balance({ check: true, seed })).verdict).toBe("met");
  });

  test("twins are picked alike", async () => {
    const { verdict, after } = await ring(7, 100, [0, 1, 2, 3, 4, 5, 6, 0]).balance({ check: true, seed });
    const twins = after.picks.filter(({ name }) => name === "Ring0" || name === "Ring7");
    expect(verdict).toBe("met");
    // The whole matrix gives each 0.085.
    for (const { rate } of twins) expect(Math.abs(rate - 0.085)).toBeLessThan(0.025);
  });

  test("a team that wins only as a whole is found among thirty animals", async () => {
    const traits = [[], [Armored({ takes: 80 })], [Piercing()]];
    const others = Array.from({ length: 27 }, (_, at) =>
      plain({ name: `Other${at}`, maxHp: Math.round(150 / (4 + (at % 5))), damage: 4 + (at % 5) }, ...traits[at % 3]),
    );
    const ants = [1, 2, 3].map((at) =>
      plain({ name: `Ant${at}`, maxHp: 18, damage: 1, maxPerTeam: 2 }, Colonial({ damage: 12 })),
    );
    const lab = labOf({ animals: [...others, ...ants], specialMoves: [marchAndConquer] });
    const answer = await lab.balance({ check: true, seed, battles: 1_500_000 });
    expect(missed(answer)).toContainEqual(expect.stringMatching(/^unbeaten Ant\d(, Ant\d){4}$/));
  });

  test("an evened Animal War meets the goals, with the ants' orders counted together", async () => {
    const { verdict, after } = await balanceStock([EVEN], { check: true, seed });
    expect(verdict).toBe("met");
    expect(after.lineups[0].team).toEqual(["ArmyAnt", "ArmyAnt", "ArmyAnt", "ArmyAnt", "ArmyAntQueen"]);
    expect(after.lineups[0].low).toBeGreaterThan(0.12);
  });

  test.each([1000, 50_000])("%i battles leave that game undecided", async (battles) => {
    expect((await balanceStock([EVEN], { check: true, seed, battles })).verdict).toBe("undecided");
  });
});

// Only six teams are all ants. They are played an eighth of the time, but are not among the very strongest.
test.each([3, 4, 5])("a kind of team that no small change leads to is counted, on seed %i", async (seed) => {
  const patch = {
    Dog: { maxHp: 35, damage: 9 },
    Cat: { maxHp: 20, damage: 14 },
    Turtle: { maxHp: 43, damage: 3 },
    Shark: { maxHp: 24 },
    ArmyAnt: { maxHp: 32 },
    ArmyAntQueen: { maxHp: 30 },
    Dragon: { maxHp: 18 },
  };
  const answer = await balanceStock([patch], { check: true, seed, battles: 1_000_000 });
  expect(missed(answer)).toEqual([]);
  expect(answer.after.picks.find(({ name }) => name === "ArmyAnt").rate).toBeGreaterThan(0.08);
});

test("one more HP that would wreck a sound game is named as fragile", async () => {
  const { verdict, fragile, fragileSteps } = await balanceStock([EVEN], { check: true, from: { Hawk: EVEN.Hawk } });
  expect([verdict, fragileSteps]).toEqual(["met", { tried: 2, total: 2 }]);
  expect(fragile).toContainEqual(expect.objectContaining({ animal: "Hawk", key: "maxHp", from: 24, to: 25 }));
});

test("one planted number is mended, and the patch passes on another seed", async () => {
  const planted = [EVEN, { Cat: { maxHp: 60 } }];
  const { met, changes, patch, before } = await balanceStock(planted, { knobs: ["Cat.maxHp"], battles: 80e6 });
  expect([before.picks[0].name, met, changes.length]).toEqual(["Cat", true, 1]);
  expect((await balanceStock([...planted, patch], { check: true, seed: 7 })).verdict).toBe("met");
});

describe.each([1, 2, 3, 4, 5])("a game with a shop, on seed %i,", (seed) => {
  const check = (ability) => {
    const rows = `Ant;;;2;3\nBee;;;2;3\nCod;;;2;3\nDoe;;;2;3;;;;;${ability}`;
    const registry = gameOf(rows, { rounds: 3, gold: 3, offers: 1 }, { rules: { teamSize: 2 } });
    return new Lab(registry).balance({ check: true, seed, maxGain: 0.3 });
  };

  test("passes if its cards are alike", async () => {
    expect((await check("")).verdict).toBe("met");
  });

  test("fails if a card grows without bound", async () => {
    const answer = await check("At the end of shopping, give itself +2 damage and +2 HP.");
    expect([answer.verdict, answer.goals[0]]).toMatchObject([
      "missed",
      { kind: "gain", subject: "Doe", verdict: "missed", tier: 1, isItem: false },
    ]);
  });
});
