import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folder } from "../cli.ts";
import { open, openBeside } from "./chromium.ts";
import { kennel } from "./games.ts";
import { button, expectInSight, HOME, region, SCREENS, show, text } from "./playground.ts";

const [[, DESKTOP], [, PHONE]] = SCREENS;
const spot = (page, name) => page.locator(`[data-spot="${name}"]`);
const report = (page) => text(page.locator(".report"));
const standing = (page) => expect.poll(async () => (await page.locator(".standing dd").allInnerTexts()).join(" "));
const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};
const sheetFile = (cards) => ({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(cards) });

let html;
/** Exporting is slow, so each test gets a copy of the first file. */
async function game() {
  html ??= readFileSync(new URL(await kennel()));
  return pathToFileURL(join(folder({ "game.html": html }), "game.html")).href;
}

const click = (locator) => locator.click();
const tap = (locator) => locator.tap();
async function byKeys(locator) {
  const { keyboard } = locator.page();
  const whereIs = (element) => {
    const focused = element.ownerDocument.activeElement;
    if (focused === element) return "Enter";
    if (focused.dataset.spot && element.dataset.spot) return "ArrowRight";
    return focused.compareDocumentPosition(element) & element.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
  };
  for (let key; key !== "Enter";) await keyboard.press((key = await locator.evaluate(whereIs)));
}
const inTurn = (press) => async (card, place) => {
  await press(card);
  await press(place);
};
async function byFinger(card, place) {
  const session = await card.page().context().newCDPSession(card.page());
  const [from, to] = [await middleOf(card.locator(".art")), await middleOf(place)];
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", from);
  for (const part of [0.5, 1, 1])
    await send("touchMove", { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) });
  await send("touchEnd");
}
const buy = (page) => inTurn(click)(spot(page, "offer 0"), spot(page, "team 4"));

test.each([
  ["dragging", DESKTOP, click, (card, place) => card.dragTo(place)],
  ["tapping", PHONE, tap, inTurn(tap)],
  ["keys alone", DESKTOP, byKeys, inTurn(byKeys)],
])("a shared file opens on Play, and a whole run is played by %s", async (_, screen, press, putOn) => {
  const page = await open(await game(), screen);
  const put = (card, place) => putOn(spot(page, card), spot(page, place));
  const expectFocus = () => expect.poll(() => page.locator(".run :focus").count()).toBe(1);
  await standing(page).toBe("13 5 0 1/2");
  for (const each of [spot(page, "offer 3"), spot(page, "team 4"), button(page, "Fight")]) await expectInSight(each);

  await put("offer 3", "team 0");
  await report(page).toContain("is an item, so it needs an animal");
  await put("offer 0", "team 0");
  await text(page.locator(".fires mark")).toContain("give itself +1 HP");
  await put("offer 0", "team 0");
  await text(spot(page, "team 0")).toMatch(/Lv 2\s2\/4[^]*give itself \+5 HP/);
  await put("offer 0", "team 3");
  await put("offer 0", "team 1");
  await text(spot(page, "team 1")).toContain("<i>Bone</i> It deals 2 more damage.");
  await expectFocus();
  await put("team 0", "team 4");
  await text(spot(page, "team 0")).toContain("Bone");
  await press(button(page, "Roll"));
  await put("offer 0", "team 2");
  await report(page).toBe("Pup costs 3 gold, and you have 0.");
  await put("offer 1", "freeze");
  await put("team 0", "sell");
  await standing(page).toBe("1 5 0 1/2");

  await press(button(page, "Fight"));
  await text(region(page, "The battle")).toMatch(/The bot/i);
  await expectFocus();
  await press(button(page, /Skip|Continue/));
  await text(spot(page, "offer 0")).toContain("Frozen");
  await expectFocus();
  await put("offer 1", "team 1");
  await put("team 1", "team 0");
  await text(spot(page, "team 0")).toMatch(/Lv 2\s3\/4/);
  await press(button(page, "Fight"));
  await press(button(page, /Skip|Continue/));
  await text(page.getByRole("list", { name: "The rounds" })).toMatch(
    /Round 1: (Won|Drawn|Lost)[^]*Bought Pup, Pup, Pup, <i>Bone<\/i>\.[^]*Round 2: [^]*Bought Pup\./,
  );
  await expectFocus();
  expect(await page.locator("html").evaluate((html) => html.scrollWidth)).toBe(screen.viewport.width);
  await press(button(page, "Play again"));
  await standing(page).toBe("13 5 0 1/2");
});

test("a finger drags a card, and the hint marks the bot's move without making it", async () => {
  const page = await open(await game(), PHONE);
  await button(page, "Hint").tap();
  await report(page).toBe("The bot’s move: Buys Pup, at 3 gold.");
  await byFinger(page.locator(".stall .hinted"), page.locator(".meadow .hinted"));
  await standing(page).toBe("10 5 0 1/2");
  await byFinger(spot(page, "team 0"), spot(page, "sell"));
  await standing(page).toBe("11 5 0 1/2");
});

test("a reload keeps the run and its lost battle, and New run asks first", async () => {
  const page = await open(await game());
  await buy(page);
  await button(page, "Fight").click();
  await page.reload();
  await page.getByRole("slider", { name: "Moment" }).press("End");
  await text(page.locator(".banner h2")).toBe("Round 1: You lose a life");
  await button(page, "Continue").click();
  await button(page, "New run").click();
  await button(page, "Keep it").click();
  await page.reload();
  await standing(page).toBe("13 4 0 2/2");
  await button(page, "New run").click();
  await button(page, "Drop it").click();
  await standing(page).toBe("13 5 0 1/2");
});

test("a tab follows another, and one that missed a move cannot store over it", async () => {
  const page = await open(await game());
  const second = await openBeside(page);
  await buy(page);
  await standing(second).toBe("10 5 0 1/2");
  // A tab is not told of what it stores itself.
  await second.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.includes(":run:"));
    localStorage.setItem(key, localStorage.getItem(key).replace('"gold":10', '"gold":4'));
  });
  await button(second, "Roll").click();
  await report(second).toContain("Another tab has played on");
  for (const tab of [page, second]) await standing(tab).toBe("4 5 0 1/2");
});

test.each([
  ["full", ["setItem"]],
  ["forbidden", ["setItem", "getItem"]],
])("play goes on where storage is %s", async (_, methods) => {
  const page = await open(await game());
  await page.addInitScript((names) => {
    for (const name of names)
      Storage.prototype[name] = () => {
        throw new Error("Refused");
      };
  }, methods);
  await page.reload();
  await buy(page);
  await show(page, "Battle");
  await show(page, "Play");
  await buy(page);
  await standing(page).toBe("7 5 0 1/2");
  await text(page.locator("main")).toContain("a reload loses it");
});

test("a card or a bot that throws shows its error, and the run goes on", async () => {
  const page = await open(
    await kennel(`bot() { throw new Error("No idea"); }, animals: [class extends Animal {
      static species = { name: "Imp", maxHp: 1, damage: 1 };
      static onSold() { throw new Error("Not for sale"); }
    }]`),
  );
  await button(page, "Hint").click();
  await report(page).toContain("The bot of kennel failed in round 1: No idea");
  const imp = button(region(page, "Offers"), "Imp").first();
  while (!(await imp.count())) await page.evaluate(() => localStorage.clear()).then(() => page.reload());
  await imp.dragTo(spot(page, "team 0"));
  await spot(page, "team 0").dragTo(spot(page, "sell"));
  await report(page).toBe("Imp failed in the shop, in round 1: Not for sale");
  await standing(page).toBe("10 5 0 1/2");
  await button(page, "Fight").click();
  await report(page).toContain("you meet a copy of yours");
});

test("the first screen leads to the gallery's game, and each sheet has a run of its own", async () => {
  const page = await open(HOME, PHONE);
  await expectInSight(page.getByRole("link", { name: "Try Orchard" }));
  await page.getByRole("link", { name: "Try Orchard" }).tap();
  await text(page.locator("main")).toContain("This is Orchard");
  await buy(page);
  await page.locator(".play-view input").setInputFiles(sheetFile("Name,Tier,Damage,HP\nYak,1,2,3\nElk,2,4,4"));
  await text(spot(page, "offer 0")).toContain("Yak");
  await standing(page).toBe("10 5 0 1/12");
  await show(page, "Workshop");
  await button(page, /^Undo/).click();
  await show(page, "Play");
  await standing(page).toBe("7 4 0 1/10");
  await button(page, "Edit Orchard in the Workshop").click();
  await text(page.locator("h1").first()).toContain("orchard");
  await show(page, "Play");
  await standing(page).toBe("7 4 0 1/10");
});

test("a run that does not fit the game says why, and is kept until it is dropped", async () => {
  const page = await open(await game());
  await buy(page);
  const rename = (from, to) =>
    page.evaluate(
      ([old, name]) => {
        const key = Object.keys(localStorage).find((each) => each.includes(":run:"));
        localStorage.setItem(key, localStorage.getItem(key).replaceAll(old, name));
      },
      [from, to],
    );
  await rename("Pup", "Cub");
  await page.reload();
  await text(page.getByRole("alert")).toContain("it has Cub, which this shop does not sell");
  await button(page, "New run").click();
  await button(page, "Keep it").click();
  await rename("Cub", "Pup");
  await page.reload();
  await standing(page).toBe("10 5 0 1/2");
});

test("a run says that its cards keep their numbers through an edit, until that is undone", async () => {
  const page = await open(`${HOME}#play`);
  await page.locator(".play-view input").setInputFiles(sheetFile("Name,Tier,Damage,HP\nYak,1,2,3"));
  await text(spot(page, "offer 0")).toContain("Yak");
  await buy(page);
  await show(page, "Workshop");
  await page.getByLabel("Max HP").fill("9");
  await show(page, "Play");
  await button(page, "Roll").click();
  await text(page.locator("main")).toMatch(/edited the game since this run began[^]*♥.?9[^]*♥.?3/);
  await show(page, "Workshop");
  await button(page, /^Undo/).click();
  await show(page, "Play");
  await text(page.locator("main")).not.toContain("edited the game");
});
