import { describe, expect, test } from "vitest";
import { folder } from "../cli.ts";
import { open } from "./chromium.ts";
import {
  button,
  downloaded,
  expectEveryTurn,
  expectInSight,
  HOME,
  json,
  lineupIn,
  region,
  SCREENS,
  show,
  text,
  type,
} from "./playground.ts";

const box = (page, name) => page.getByRole("textbox", { name });
const value = (locator) => expect.poll(() => locator.inputValue());
const tick = (page, name) => page.getByRole("checkbox", { name }).press("Space");
const card = (page) => region(page, "Its rating").locator(".card");

async function make(page, name) {
  await button(page, "New animal").press("Enter");
  await type(box(page, "Name"), name);
}

describe.each(SCREENS)("the Workshop on %s", (_, screen) => {
  test("a box keeps what is typed, and refuses what is out of range beside it", async () => {
    const page = await open(`${HOME}#workshop`, screen);
    await make(page, "Dogfish");
    const hp = box(page, "Max HP");
    for (const keys of ["2.5", "22.5", "0", "99999999999"]) {
      await type(hp, keys);
      await value(hp).toBe(keys);
      await text(page.getByRole("alert")).toContain("Use a whole number from 1 to 1,000.");
      await expectInSight(page.getByRole("alert"));
    }
    await type(hp, "105");
    for (const key of ["Home", "Delete", "2"]) await page.keyboard.press(key);
    await value(hp).toBe("205");
    await page.keyboard.press("ArrowUp");
    await text(card(page)).toMatch(/Dogfish\s+206 HP/);
    await type(box(page, "Name"), "dog");
    await text(page.getByRole("alert")).toBe("There is an animal named Dog already. It is still do.");
  });

  test("traits keep their numbers and say which has the last word, and no box is covered", async () => {
    const page = await open(`${HOME}#workshop`, screen);
    await make(page, "Crab");
    await tick(page, "Armored");
    await type(box(page, "Takes"), "35");
    await tick(page, "Armored");
    await page.reload();
    await tick(page, "Armored");
    await value(box(page, "Takes")).toBe("35");
    for (const trait of ["Peaceful", "FireBreathing"]) await tick(page, trait);
    const fire = page.getByRole("group", { name: "FireBreathing" });
    await text(fire).toContain("Peaceful also changes whom it attacks. FireBreathing has the last word.");
    await button(fire, "Give it to Peaceful").press("Enter");
    await text(fire).toContain("Peaceful has the last word.");

    for (const trait of ["Swimming", "Colonial", "Legendary"]) await tick(page, trait);
    await box(page, "Name").focus();
    for (let presses = 0; presses < 26; presses++) {
      await page.keyboard.press("Tab");
      await expectInSight(page.locator(":focus"));
    }
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(screen.viewport.width);
  });

  test("work survives a reload, Back, another's link and a removal", async () => {
    const page = await open(HOME, screen);
    await show(page, "Workshop");
    await make(page, "Crab");
    await type(box(page, "Damage"), "9");
    const expectCrab = () => text(card(page)).toMatch(/Crab\s+25 HP · 9 damage/);
    await page.reload();
    await expectCrab();
    await page.goBack();
    await show(page, "Workshop");
    await expectCrab();

    const theirs = encodeURIComponent(JSON.stringify({ species: { name: "Crab", maxHp: 3, damage: 1 } }));
    await page.goto(`${HOME}#battle?v=1&p1=Crab${"&p1=Dog".repeat(4)}${"&p2=Cat".repeat(5)}&animal=${theirs}`);
    await page.reload();
    await text(page.locator(".tile").first()).toContain("3 HP");
    await button(page, "Copy to my Workshop").press("Enter");
    await text(page.locator(".tile").first()).toMatch(/Crab 2\s+3 HP/);
    await show(page, "Workshop");
    await button(page, /^Crab new/).press("Enter");
    await button(page, "Remove").press("Enter");
    await page.reload();
    await button(page, "Bring back Crab").press("Enter");
    await expectCrab();
  });

  test("several animals are fielded, renamed and downloaded, and the command plays the same battle", async () => {
    const [page, cwd] = [await open(`${HOME}#workshop`, screen), folder()];
    await make(page, "Émile");
    await tick(page, "Reborn");
    expect(await downloaded(page, "Download as a plugin", cwd)).toBe("émile.ts");
    await button(page, "Field it").press("Enter");
    await expectInSight(page.locator(".field"));
    await show(page, "Workshop");
    await make(page, "Crab");
    await button(page, "Field it").press("Enter");
    await expectInSight(page.locator(".field"));
    await show(page, "Workshop");
    await type(box(page, "Name"), "Object");
    await page.getByLabel("Where").selectOption({ label: "at P2:4, in place of Hawk" });
    await button(page, "Field it").press("Enter");
    await expectInSight(page.locator(".field"));
    await show(page, "Workshop");
    await button(page, /^Cat/).press("Enter");
    await type(box(page, "Max HP"), "40");
    await tick(page, "Piercing");
    const [plugin, patch] = [
      await downloaded(page, "Download as a plugin", cwd),
      await downloaded(page, "Download my changes", cwd),
    ];
    await show(page, "Battle");
    await page.reload();
    expect(lineupIn(page).join(" ")).toBe("Émile Object Bat Dog Shark Cat Turtle Shark Cat Object");
    await expectEveryTurn(
      page,
      await json(["battle", "--plugin", plugin, "--patch", patch, ...lineupIn(page)], { cwd }),
    );
  });

  test("the rating is the command's, with its interval and the bonus that it depends on", async () => {
    const [page, cwd] = [await open(`${HOME}#workshop`, screen), folder()];
    await make(page, "Crab");
    await tick(page, "Armored");
    await tick(page, "Bonus animals");
    const plugin = await downloaded(page, "Download as a plugin", cwd);
    const [{ verdict, score, low, high }] = (await json(["rate", "Crab", "--bonus", "--plugin", plugin], { cwd }))
      .animals;
    const [mid, from, to] = [score, low, high].map((share) => (100 * share).toFixed(1));
    await text(region(page, "Its rating").getByRole("status")).toBe(
      `Crab is ${verdict} with the bonus: a team with it scores ${mid}% (${from}%–${to}%).`,
    );
  });
});

test("work that cannot be read is set aside, and the page says so", async () => {
  const page = await open(`${HOME}#workshop`);
  await make(page, "Crab");
  await page.evaluate("localStorage.setItem(localStorage.key(0), '{')");
  await page.reload();
  await text(page.getByRole("alert")).toContain("Your stored work cannot be read.");
  await make(page, "Crab");
  expect(await page.evaluate("Object.values(localStorage)")).toContain("{");
});
