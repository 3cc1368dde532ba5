import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { war } from "../../../../test/cli.ts";
import { CARDS, inShop, rulesWith, shopFolder } from "../../../../test/shop-game.ts";

const linesOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("war run tells each round, with both teams' numbers, levels and items", async () => {
  const script = `bot: ({ team: [ant], gold, offers }) => {
    const name = ant && !ant.item ? "Spur" : "Ant";
    const offer = offers.findIndex((each) => each.name === name && each.price <= gold);
    if (offer >= 0 && ant?.level !== 2) return { type: ant?.item ? "merge" : "buy", offer, position: 0 };
  }`;
  const cwd = shopFolder({
    "cards.csv": "Name,Kind,Damage,HP,Cost,Ability\nAnt,,1,3,,\nSpur,Item,,,1,It deals 9 more damage.",
    "rules.mjs": rulesWith("", script),
  });
  expect((await inShop("run --threads 1", cwd)).stdout).toBe(`Round 1, with 4 gold, 0 wins and 5 lives.
  On offer: Ant, Spur.
  Buys Ant, at 3 gold.
  Buys Spur for Ant, at 1 gold.
  Fields  Ant 1/3 +Spur
  against Ant 1/3 +Spur
  Draws the battle.

Round 2, with 4 gold, 0.5 wins and 5 lives.
  On offer: Ant, Spur.
  Buys Ant to merge, at 3 gold.
    Ant reaches level 2.
  Fields  Ant 2/4 L2 +Spur
  against Ant 2/4 L2 +Spur
  Draws the battle.

The run ends after round 2, with 1 win and 5 lives.

Teams read from the front, as damage/HP.
This is for the bot of rules. Other players may find otherwise.
`);
});

test.each([
  ["a sheet", "--plugin cards.csv --plugin rules.mjs"],
  ["classes", "--plugin shop.mjs"],
])("--teams reads back the runs of a game of %s, short teams too", async (_, game) => {
  const cwd = shopFolder({ "shop.mjs": 'export default { name: "shop", rules: { shop: { rounds: 2 } } };' });
  const { stdout, stderr } = await war(`run --runs 20 --threads 1 ${game}`, { cwd });
  const lines = linesOf(stdout);
  expect(lines.map(({ run, round }) => [run, round])).toEqual(
    Array.from({ length: 40 }, (_, at) => [1 + (at >> 1), 1 + (at % 2)]),
  );
  expect(lines[0].team.at(-1)).toBe(null);
  expect(stderr).toMatch(/20 runs.\nThis is for a bot/);
  writeFileSync(join(cwd, "teams.jsonl"), stdout);
  const rate = `rate ${lines[0].team[0].animal} --teams teams.jsonl --precision 0.2 --threads 1 ${game}`;
  expect((await war(rate, { cwd })).stdout).toContain("among 40 listed teams");
});

test("war run --json gives the teams of one run", async () => {
  expect(linesOf((await inShop("run --json --threads 1")).stdout)).toMatchObject([
    { run: 1, round: 1, outcome: expect.stringMatching(/^(win|draw|loss)$/) },
    { run: 1, round: 2 },
  ]);
});

test("war run says how to give a game a shop", async () => {
  expect(await war("run --threads 1")).toMatchObject({ status: 2, stderr: expect.stringContaining("shop: {}") });
});

test("war list shows each card's price, and the shop's rules with their defaults", async () => {
  expect((await inShop("list")).stdout).toMatch(
    /Price +Tier[^]*Ant +1 +1 +3 +1\n[^]*Pear +1 +1 [^]*Rounds +2\nLives +5\n/,
  );
  expect(JSON.parse((await inShop("list --json")).stdout)).toMatchObject({
    animals: [{ price: 3 }, { price: 3 }],
    items: [{ price: 1 }],
    rules: { shop: { rounds: 2, lives: 5 } },
  });
});

describe.each([
  ["a price that no round can pay", { "rules.mjs": rulesWith("price: 5") }, "Ant costs 5"],
  [
    "no card in the first tier",
    { "cards.csv": "Name,Tier,Damage,HP\nAnt,2,1,1", "rules.mjs": rulesWith("tiers: [1, 2]") },
    "No animal is of tier 1",
  ],
  ["a misspelt rule", { "rules.mjs": rulesWith("live: 3") }, "lives"],
])("%s", (_, files, message) => {
  test.each(["run", "rate", "list", "playground --html game.html", "check rules.mjs"])(
    "is refused by war %s",
    async (command) => {
      expect(await inShop(command, shopFolder(files))).toEqual({
        status: 2,
        stdout: "",
        stderr: expect.stringContaining(message),
      });
    },
  );
});

describe("war check", () => {
  const check = async (cwd, source = "cards.csv", flags = "") => {
    const { status, stdout } = await war(`check ${source} --plugin rules.mjs --battles 2 --json${flags}`, { cwd });
    return { status, ...JSON.parse(stdout) };
  };

  test("passes a sound shop", async () => {
    expect(await check(shopFolder())).toMatchObject({ status: 0, subjects: expect.arrayContaining(["the shop"]) });
  });

  test("names an endless chain in the shop, with a command that repeats it", async () => {
    const cards = `${CARDS}Hog,,1,1,1,,"When given an item, give Spur to itself."\nSpur,Item,1,,,1,It deals 1 more damage.`;
    const cwd = shopFolder({ "cards.csv": cards });
    const { status, problems } = await check(cwd);
    expect([status, problems]).toMatchObject([1, [{ kind: "runaway-chain", message: expect.stringContaining("Hog") }]]);
    const again = await war(`${problems[0].command.slice("war ".length)} --threads 1`, { cwd });
    expect(again.stderr).toContain(problems[0].message);
  });

  test.each([
    ["never stops shopping", '() => ({ type: "freeze", offer: 0 })', "still shopping"],
    ["never returns", "() => { for (;;); }", "did not end within 1 s"],
  ])("reports a bot that %s", async (_, bot, message) => {
    const cwd = shopFolder({ "bot.mjs": `export default { name: "mine", bot: ${bot} };` });
    expect(await check(cwd, "bot.mjs", " --plugin cards.csv --timeout 1")).toMatchObject({
      status: 1,
      problems: [{ subject: "the shop", message: expect.stringContaining(message) }],
    });
  });
});
