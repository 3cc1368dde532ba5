import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../cli.ts";
import { open } from "./chromium.ts";
import { button, expectInSight, HOME, json, lineupIn, region, SCREENS, show, text } from "./playground.ts";

const link = (first, second, rest = "") =>
  `${HOME}#battle?v=1&p1=${first.replaceAll(" ", "&p1=")}&p2=${second.replaceAll(" ", "&p2=")}${rest}`;
const CATS = "Cat Cat Cat Cat Cat";

describe.each(SCREENS)("the Battle view on %s", (_, screen) => {
  test("a link that ends a sentence has its bonus, and unticking that keeps the Phoenix and says why it cannot play", async () => {
    const page = await open(link("Phoenix Hawk Bat Dog Shark", CATS, "&bonus=1."), screen);
    const bonus = region(page, "Teams").getByLabel("Bonus animals");
    expect(await bonus.isChecked()).toBe(true);
    await bonus.press("Space");
    await text(page.getByRole("alert")).toContain("Player 1: Phoenix needs the bonus.");
    await expectInSight(page.getByRole("alert"));
    await page.reload();
    await bonus.press("Space");
    await text(page.locator(".tile .name").first()).toBe("Phoenix");
  });

  test("a card says why it is refused and when its move fires, and the slots stay in sight", async () => {
    const page = await open(link("Dog Dog Dog Dog Dog", CATS), screen);
    const queen = button(page, /^ArmyAntQueen/);
    await text(queen).toContain("“March and conquer” fires after a team’s attacks while it has 5 Colonial alive.");
    await queen.press("Enter");
    await text(queen).toContain("A team may have only 1 ArmyAntQueen.");
    await queen.press("Enter");
    await button(page, /^Dragon/).press("Enter");
    await expectInSight(button(page, "Position 1: Dragon"));
    expect(lineupIn(page).slice(0, 3)).toEqual(["ArmyAntQueen", "Dragon", "Dog"]);
    await page.goBack();
    await button(page, "Position 1: Dog").waitFor();
  });

  test("tiles show their positions and every badge, and moves are told in words", async () => {
    const page = await open(link("ArmyAntQueen ArmyAnt ArmyAnt ArmyAnt ArmyAnt", "Dragon Dog Dog Dog Dog"), screen);
    await text(page.locator(".tile").nth(6)).toContain("P2:1");
    await button(page, "Next turn").press("Enter");
    await text(page.locator(".move")).toBe("★ March and conquer");
    await text(page.locator(".story")).toContain("Special move March and conquer");
    await button(page, "Next blow").press("Enter");
    await text(page.locator(".tile").nth(5).locator(".marks")).toMatch(/−2.* ×4/);
  });

  test("it offers only counters that win, and says so when there are none", async () => {
    const page = await open(link("Dragon Dragon Dragon Dragon Dragon", CATS), screen);
    const counters = region(page, "Counters");
    expect((await json("counter 8 8 8 8 8".split(" "))).movingSecond.wins).toBe(0);
    await button(page, "Find a counter to Player 1").press("Enter");
    await text(counters.getByRole("status")).toContain("Nothing beats it");
    expect(await counters.locator(".card").count()).toBe(0);
  });

  test("a damaged link is explained in the page's words, where the user is looking", async () => {
    const page = await open(HOME, screen);
    await button(page, /^Dragon/).focus();
    await page.goto(link("Dog Dog", CATS));
    await text(page.getByRole("alert")).toMatch(/Player 1 needs 5 animals, but has 2\.$/);
    await expectInSight(page.getByRole("alert"));
  });

  test("a link from the release opens, and its animal can be copied to the Workshop", async () => {
    const stored = readFileSync(join(root, "packages/playground/fixtures/link-v1.txt"), "utf8").trim();
    const page = await open(HOME + stored, screen);
    await text(page.locator(".tile").first()).toMatch(/Sea & Otter\s+26 HP\s+5 dmg/);
    await button(page, "Copy to my Workshop").press("Enter");
    await show(page, "Workshop");
    await expect.poll(() => page.getByLabel("Takes").inputValue()).toBe("80");
  });
});
