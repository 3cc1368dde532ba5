import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { folder, root, war } from "../cli.ts";
import { open } from "./chromium.ts";
import {
  button,
  downloaded,
  draft,
  expectInSight,
  json,
  lineupIn,
  region,
  SCREENS,
  show,
  text,
  type,
} from "./playground.ts";

const GAME = ["hedgerow.csv", "hedgerow.ts"].flatMap((file) => ["--plugin", join(root, "docs/examples", file)]);
const link = (first, second) => `#battle?v=3&p1=${first.split(",").join("&p1=")}&p2=${second.split(",").join("&p2=")}`;

let html;
/** Opens the game's page from disk, in a folder of the test's own. */
async function openGame(hash, screen) {
  const cwd = folder();
  const file = join(cwd, "game.html");
  if (html) writeFileSync(file, html);
  else await war(["playground", ...GAME, "--html", file]);
  html = readFileSync(file, "utf8");
  return { cwd, file, page: await open(pathToFileURL(file).href + hash, { ...screen, reducedMotion: "reduce" }) };
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** With a finger where the screen has touch, and else with the mouse. */
async function drag(page, from, to, hasTouch) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  if (!hasTouch) return from.dragTo(to);
  const session = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [["touchStart", start], ["touchMove", end], ["touchEnd"]])
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

describe.each(SCREENS)("a line game on %s", (_, screen) => {
  test("fronts clash, the dead leave, summons push in, and a card lights up as it fires", async () => {
    const { page } = await openGame(link("Spider,Squirrel,,,", "Hare,Midge,Toad,,"), screen);
    const names = (side) => expect.poll(() => page.locator(`.queue.${side} .name`).allInnerTexts());
    const now = page.locator(".story [aria-current]");
    const stepTo = async (words) => {
      do await button(page, "Next blow").press("Enter");
      while (!(await now.last().innerText()).match(`${words}|after \\d+ turns`));
      await text(now).toContain(words);
    };
    expect(await page.title()).toBe("hedgerow · @war playground");
    await text(page.locator(".tile").first()).toMatch(/Spider\s+4 HP\s+3 dmg/);
    const [front, behind, enemy] = await Promise.all([0, 1, 2].map((at) => centreOf(page.locator(".tile").nth(at))));
    const distance = ({ x, y }) => Math.hypot(x - enemy.x, y - enemy.y);
    expect([front.y === enemy.y, distance(front) < distance(behind)]).toEqual([true, true]);

    await stepTo("It now has 5");
    await text(now).toContain("Squirrel (P1:1) gives Spider (P1:0) +2 damage and +3 HP.");
    await text(page.locator("mark")).toBe("At the start, give the ally ahead +2 damage and +3 HP.");
    await expectInSight(page.locator(".story h2"));
    await stepTo("hits");
    await text(now).toMatch(/Spider \(P1:0\) hits Hare[^]*Hare \(P2:0\) hits Spider|Hare .* hits[^]*Spider .* hits/);
    await text(page.locator(".front")).toBe("⇄");
    await stepTo("Spider leaves");
    await names("first").toEqual(["Squirrel"]);
    await stepTo("summons");
    await names("first").toEqual(["Spiderling", "Spiderling", "Squirrel"]);
    await text(page.locator("mark")).toContain("summon 2 Spiderlings");

    const smallest = (all) => Math.min(...all.map((each) => parseFloat(globalThis.getComputedStyle(each).fontSize)));
    expect(await page.locator(".viewer *, .slots *").evaluateAll(smallest)).toBeGreaterThanOrEqual(12);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(screen.viewport.width);
    await show(page, "Guide");
    await page.getByRole("heading", { name: "Links" }).waitFor();
  });

  test("a tile has its level and item, badges leave the names clear, and an outcome plays in sight", async () => {
    const items = encodeURIComponent('{"P1:0":{"Level":{"level":2},"Thorn":{}}}');
    const { page } = await openGame(
      `${link("Stag,Hare,Hare,Adder,", "Adder,Adder,Hare,Midge,")}&items=${items}`,
      screen,
    );
    await text(page.locator(".tile .held").first()).toBe("Lv 2, Thorn");
    await text(page.locator(".card-texts")).toContain("Stag Lv 2 At the start, give all other Furry allies +2 damage");
    await button(page, "Next blow").press("Enter");
    await text(page.locator(".tile .marks").nth(1)).toMatch(/\+2 dmg\s+\+3 HP/);
    for (const name of await page.locator(".tile .name").all()) await expectInSight(name);

    await page.locator(".outcomes button:enabled").first().click();
    await button(page, "Pause").waitFor();
    await expectInSight(page.locator(".sides"));
  });

  test("a level that is typed is kept by whatever is clicked next, and a new card keeps the position's item", async () => {
    const { page } = await openGame(link("Shrew,Hare,Snail,,", "Hare,Hedgehog,Shrew,,"), screen);
    const level = page.getByRole("textbox", { name: "Level" });
    await page.getByText("Items and levels of Shrew").click();
    await page.getByRole("checkbox", { name: "Level" }).check();
    await page.getByRole("checkbox", { name: "Thorn" }).check();
    await draft(level, "3");
    await button(page, "Position 2: Snail").click();
    await page.getByText("Items and levels of Snail").waitFor();
    await button(page, "Position 0: Shrew+Level:3+Thorn").click();

    await draft(level, "2");
    await button(page, /^Play$/).click();
    await text(page.locator(".tile .held").first()).toBe("Lv 2, Thorn");
    await text(page.locator(".story h2")).not.toBe("Ready");

    await button(page, /^Toad/).click();
    await button(page, /^Position 0: Toad.*\+Thorn/).waitFor();
  });

  test("a team is searched for, emptied, moved, given items and put in its best order, and the link keeps it", async () => {
    const { page } = await openGame(link("Shrew,Hare,Snail,,", "Hare,Hedgehog,Shrew,,"), screen);
    const positions = page.getByRole("group", { name: "Player 1's positions" }).getByRole("button");
    const team = () => expect.poll(() => lineupIn(page).slice(0, 5).join());
    const titles = () =>
      expect.poll(async () =>
        (await page.locator(".offer .card-title").allInnerTexts()).map((title) => title.split(" ")[1]),
      );
    await page.getByLabel("Sort the cards").selectOption("tag");
    await titles().toSatisfy((all) => all[0] === "Wren" && all.at(-1) === "Adder");
    await page.getByLabel("Sort the cards").selectOption("cost");
    await positions.nth(3).press("Enter");
    await type(page.getByLabel("Search the cards"), "furry HURT");
    await titles().toEqual(["Hedgehog", "Badger"]);

    const badger = button(page, /^Badger/);
    await badger.dblclick();
    await team().toBe("Shrew,Hare,Snail,Badger,Badger");
    // A third one breaks the budget, and the messages must not move its card.
    await positions.nth(0).press("Enter");
    await badger.scrollIntoViewIfNeeded();
    const before = await badger.boundingBox();
    await badger.click();
    await text(page.getByRole("alert")).toContain("over the budget");
    expect((await badger.boundingBox()).y).toBeCloseTo(before.y, -0.5);
    for (const at of [3, 4]) await positions.nth(at).press("Delete");
    await positions.nth(0).press("ArrowRight");
    await team().toBe("Hare,Badger,Snail,,");
    await page.keyboard.press("ArrowRight");
    await team().toBe("Hare,Snail,Badger,,");
    await drag(page, positions.nth(2), positions.nth(0), screen.hasTouch);
    await team().toBe("Badger,Hare,Snail,,");

    await page.getByText("Items and levels of Badger").press("Enter");
    await page.getByRole("checkbox", { name: "Level" }).press("Space");
    await type(page.getByRole("textbox", { name: "Level" }), "3");
    await page.getByRole("checkbox", { name: "Thorn" }).press("Space");
    await page.reload();
    await button(page, "Position 0: Badger+Level:3+Thorn").waitFor();

    await button(page, "Best order for Player 1").press("Enter");
    const orders = region(page, "Orders");
    await text(orders.getByRole("status")).toContain("The best of 6 orders");
    const best = await orders.locator(".card b").last().innerText();
    await orders.locator(".card").last().press("Enter");
    await expect
      .poll(() => positions.evaluateAll((all) => all.map(({ title }) => title).join(", ")))
      .toBe(`${best}, empty, empty`);
    expect(best).toContain("Badger+Level:3+Thorn");
  });
});

test("Back returns to the turn, an export repeats with its rolls, and a stopped search keeps the focus", async () => {
  const items = `&items=${encodeURIComponent('{"P1:0":{"Acorn":{}}}')}`;
  const { page, cwd } = await openGame(`${link("Adder,Adder,Hare,,", "Adder,Adder,Hare,Midge,")}${items}&roll=99-1`);
  await text(page.getByRole("alert")).toContain("The roll after turn 99 is not used");
  await button(page, "Next turn").press("Enter");
  await button(page, "Next blow").press("Enter");
  const moment = await page.getByLabel("Moment").inputValue();
  await button(page, "Player 2 wins").click();
  await button(page, "Pause").waitFor();

  const file = await downloaded(page, "Export", cwd);
  const replay = JSON.parse(readFileSync(join(cwd, file), "utf8"));
  expect(replay).toMatchObject({ setup: { reseeds: [{ turn: 1 }] }, result: { winner: 2 } });
  writeFileSync(join(cwd, "setup.json"), JSON.stringify(replay.setup));
  const [shown, played] = await Promise.all([
    json(["battle", file], { cwd }),
    json(["battle", "setup.json", ...GAME], { cwd }),
  ]);
  expect([shown.turns, played.turns]).toEqual([replay.turns, replay.turns]);

  await page.goBack();
  await button(page, /^Play$/).waitFor();
  expect(await page.getByLabel("Moment").inputValue()).toBe(moment);

  const counters = region(page, "Counters");
  await button(page, "Find a counter to Player 1").press("Enter");
  await text(counters).toMatch(/[1-9][\d,]* battles/);
  await button(counters, "Stop").press("Enter");
  await text(counters).toMatch(/stopped early[^]*Not measured/);
  await text(page.locator(":focus")).toBe("Find a counter to Player 1");
});

test("an edit to a cost or the team size keeps the teams, and Math.random is warned of", async () => {
  const { page, file } = await openGame("");
  await expect.poll(() => lineupIn(page)).toHaveLength(10);
  const lineup = lineupIn(page);
  const rules = "minTeamSize: 3, budget: 16";
  const edit = async (...changes) => {
    writeFileSync(
      file,
      changes.reduce((all, [from, to]) => all.replace(from, to), html),
    );
    await page.reload();
  };
  await edit(["2,5,1,,Furry", "2,5,15,,Furry"]);
  await text(region(page, "The battle")).toContain("over the budget");
  expect(lineupIn(page)).toEqual(lineup);

  await edit([rules, `${rules}, teamSize: 3, *turns() { for (;;) yield void Math.random(); }`]);
  await text(page.getByRole("alert")).toMatch(/^⚠ Player 1: It has 5 animals, and this game has teams of 3\./);
  await button(page, "Keep the first 3").press("Enter");
  await expect.poll(() => lineupIn(page)).toEqual([...lineup.slice(0, 3), ...lineup.slice(5, 8)]);
  await text(page.getByRole("alert")).toContain("A plugin used Math.random");
});
