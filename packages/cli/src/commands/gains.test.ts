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
  expect(stdout).toMatch(/^name,kind,tier,gain,low,high,bought,verdict\nAnt,animal,1,-\d.*\n.*\nPear,item,1,.*\n$/);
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
