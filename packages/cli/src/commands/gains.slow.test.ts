import { expect, test } from "vitest";
import { inShop, shopFolder } from "../../../../test/shop-game.ts";

const BASIS = /Sampled: [\d,]+ runs\.\n`?This is for a bot that builds around no card[^\n]*\n$/;
const QUICKLY = "--precision 1 --threads 1";
const diff = (flags) =>
  inShop(
    `diff buff.json ${QUICKLY}${flags}`,
    shopFolder({ "buff.json": '{ "animals": { "Ant": { "maxHp": 40, "damage": 40 } } }' }),
  );

test("war rate gives gains by tier, and none for a card with no peer", async () => {
  const { stdout } = await inShop(`rate ${QUICKLY}`);
  expect(stdout).toMatch(
    /^Tier +Animal +Gain.*\n +1 +Great Northern Ox +\+\d\.\d\d .*│█.*overpowered.*%\n +Ant +−\d\.\d\d /,
  );
  expect(stdout).toMatch(/1 +Pear +none to compare/);
  expect(stdout).toMatch(BASIS);
});

test("war rate --csv has a row for each card", async () => {
  const { stdout, stderr } = await inShop(`rate ${QUICKLY} --csv`);
  expect(stdout).toMatch(
    /^name,kind,tier,gain,low,high,bought,verdict\nAnt,animal,1,-\d.*\n.*\nPear,item,1,0,0,0,[\d.]+,\n$/,
  );
  expect(stderr).toMatch(BASIS);
});

test("war tune aims at a gain, which may be negative", async () => {
  const { stdout } = await inShop(`tune Ant --hp 1..40:39 --damage 20 --target -0.5 ${QUICKLY}`);
  expect(stdout).toMatch(
    / 1 +−\d\.\d\d\*\n40 +\+\d\.\d\d\n\n\* Nearest -0.5 for Ant: maxHp 1, damage 20, gaining −\d\.\d\d wins/,
  );
  expect(stdout).toMatch(BASIS);
});

test("war diff --markdown gives the changes of gains, with their tiers", async () => {
  const { stdout } = await diff(" --markdown");
  expect(stdout).toMatch(/\| 1 \| `Ant` \| −\d\.\d\d \| \+\d\.\d\d \| \+\d\.\d\d \|[^]*2 of 3 gains clearly moved/);
  expect(stdout).toMatch(BASIS);
});

test("war diff --csv has each card's tier", async () => {
  expect((await diff(" --csv")).stdout).toMatch(/^name,tier,before,after,change,low,high,edit,notes\n[^]*Ant,1,-\d/);
});

const CHECK = "balance --check --max-gain 0.2 --battles 30000 --threads 1";

test("war balance names who gains too much and too little, and lists the cards by tier", async () => {
  const { status, stdout } = await inShop(CHECK);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^The game misses its goals: [^.]*\.\n\nToo strong: Great Northern Ox \+\d\.\d\d\.\nToo weak: Ant −\d\.\d\d\.\n/,
  );
  expect(stdout).toMatch(/\n +1 +✗ Great Northern Ox +\+.*±0\.20.*\n +✗ Ant .*\n +✓ Pear \(item\) +none to compare\n/);
  expect(stdout).toMatch(
    /Sampled: [\d,]+ battles, in [\d,]+ runs\.\nThis is for a bot that builds around no card[^\n]*\n$/,
  );
});

test("war balance --csv has each card's gain and goal", async () => {
  const { stdout, stderr } = await inShop(`${CHECK} --csv`);
  expect(stdout).toMatch(
    /^name,kind,tier,before,after,low,high,min,max,verdict,changes\n.*\nPear,item,1,.*\nAnt,animal,1,-.*,-0.2,0.2,missed,\n$/,
  );
  expect(stderr).toContain("✗ Ant gains −");
});

test("war balance gives no gain that it has not measured", async () => {
  const { status, stdout } = await inShop("balance --check --battles 1000 --threads 1");
  expect([status, stdout]).toEqual([3, expect.stringMatching(/\? Ant +unknown\n/)]);
  expect(stdout).toMatch(/Too strong: not measured\.[^]*too few battles to measure any card/);
});

test("war solve needs listed teams, and says which round it is about", async () => {
  const lines = [1, 2].flatMap((round) => ["Ant", "Great Northern Ox"].map((name) => ({ round, team: [name, null] })));
  const cwd = shopFolder({ "teams.jsonl": lines.map((line) => JSON.stringify(line)).join("\n") });
  expect(await inShop("solve --threads 1", cwd)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/war run --runs 1000.*--teams/),
  });
  const { stdout } = await inShop("solve --teams teams.jsonl --round 1 --threads 1", cwd);
  expect(stdout).toMatch(
    /Great Northern Ox +100\.0%\n\nThis is about 2 listed teams of round 1\.[^]*among 2 listed teams/,
  );
});
