import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, root } from "../cli.ts";
import { open, openBeside } from "./chromium.ts";
import {
  button,
  downloaded,
  draft,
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

const box = (page, name) => page.getByRole("textbox", { name: new RegExp(`^${name}( \\(was.*)?$`) }).first();
const value = (locator) => expect.poll(() => locator.inputValue());
const tick = (page, name) => page.getByRole("checkbox", { name }).press("Space");
const card = (page) => region(page, "Its rating").locator(".card");

const top = (locator) => locator.evaluate((element) => element.getBoundingClientRect().top + scrollY);

async function make(page, name) {
  await button(page, "New animal").press("Enter");
  await type(box(page, "Name"), name);
}

describe.each(SCREENS)("the Workshop on %s", (_, screen) => {
  test("a refused value leaves what the box had, and its message moves nothing", async () => {
    const page = await open(`${HOME}#workshop`, screen);
    await make(page, "Dogfish");
    const hp = box(page, "Max HP");
    await type(hp, "22");
    const place = await top(box(page, "Ability"));
    for (const keys of ["2.5", "0", "1,00", "99999"]) {
      await hp.blur();
      await draft(hp, keys);
      await value(hp).toBe(keys);
      await text(page.getByRole("alert")).toBe("Use a whole number from 1 to 1,000. It is still 22.");
      expect(await top(box(page, "Ability"))).toBe(place);
    }
    await type(hp, "1,000");
    await text(card(page)).toMatch(/1,?000 HP/);
    await draft(hp, "105");
    for (const key of ["Home", "Delete", "2", "ArrowUp"]) await page.keyboard.press(key);
    await value(hp).toBe("206");
    await draft(box(page, "Name"), "Shark");
    await text(page.getByRole("alert")).toBe("There is a card named Shark already. It is still Dogfish.");
    await page.keyboard.press("Tab");
    await text(card(page)).toContain("Dogfish");
    await text(region(page, "History")).toContain("“Shark” is not stored.");
    await page.keyboard.press("ControlOrMeta+z");
    await value(hp).toBe("1000");
    await page.reload();
    await page.keyboard.press("ControlOrMeta+Shift+z");
    await value(hp).toBe("206");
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

  test("work survives a reload, Back, another's link and a double click on Remove", async () => {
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

    await button(page, /^Dog/).press("Enter");
    await type(box(page, "Damage"), "8");

    const patch = encodeURIComponent(JSON.stringify({ Dog: { maxHp: 77 } }));
    const theirs = encodeURIComponent(JSON.stringify({ species: { name: "Crab", maxHp: 3, damage: 1 } }));
    await page.goto(
      `${HOME}#battle?v=2&patch=${patch}&p1=Crab${"&p1=Dog".repeat(4)}${"&p2=Cat".repeat(5)}&animal=${theirs}`,
    );
    await page.reload();
    await text(page.getByRole("note")).toContain("calls its Crab “Crab 2”, and replaces your changes to Dog");
    await button(page, "Copy to my Workshop").press("Enter");
    await text(page.locator(".tile").first()).toMatch(/Crab 2\s+3 HP/);
    await show(page, "Workshop");
    await button(page, /^Crab new/).press("Enter");
    await button(page, "Remove").dblclick();
    await text(card(page)).toMatch(/Dog\s+77 HP · 5 damage/);
    await text(page.locator(":focus")).toContain("Dog");
    await page.reload();
    await button(page, "Undo").press("Enter");
    await expectCrab();
    await page.keyboard.press("Enter");
    await text(card(page)).toMatch(/Dog\s+30 HP · 8 damage/);
  });

  test("one tab edits while the others follow, and any of them can take over", async () => {
    const one = await open(`${HOME}#workshop`, screen);
    await make(one, "Crab");
    const two = await openBeside(one);
    await text(two.getByRole("note")).toContain("Another tab is editing");
    await button(two, "Undo").press("Enter");
    await text(region(two, "History")).toContain("Nothing was changed");
    await type(box(one, "Damage"), "9");
    await value(box(two, "Damage")).toBe("9");
    expect(await box(two, "Damage").isDisabled()).toBe(true);

    await draft(box(one, "Max HP"), "4");
    await button(two, "Edit here instead").press("Enter");
    await text(one.getByRole("note")).toContain("Another tab is editing");
    await value(box(two, "Max HP")).toBe("4");
    await type(box(two, "Name"), "Lobster");
    await text(card(one)).toMatch(/Lobster\s+25 HP · 9 damage/);
    await two.reload();
    for (let steps = 0; steps < 2; steps++) await button(one, "Undo").press("Enter");
    await text(card(two)).toMatch(/Crab\s+25 HP · 4 damage/);
  });
});

test("several animals are fielded, renamed and downloaded, and the command plays the same battle", async () => {
  const [page, cwd] = [await open(`${HOME}#workshop`), folder()];
  await make(page, "Émile");
  await tick(page, "Reborn");
  await type(box(page, "Ability"), "When hurt, deal 1 damage to the attacker");
  await type(box(page, "Ability’s damage"), "2");
  expect(await downloaded(page, "Download as a plugin", cwd)).toBe("émile.ts");
  await button(page, "Field it").press("Enter");
  await expectInSight(page.locator(".field"));
  await text(page.locator(":focus")).toBe("Battle");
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
  await expectEveryTurn(page, await json(["battle", "--plugin", plugin, "--patch", patch, ...lineupIn(page)], { cwd }));
});

test("the rating is the command's, with its interval and the bonus that it depends on", async () => {
  const [page, cwd] = [await open(`${HOME}#workshop`), folder()];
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

test("a balancing from version 1 of the storage is shown, and its patch follows a renamed animal", async () => {
  const [page, cwd] = [await open(`${HOME}#workshop`), folder()];
  const stored = JSON.parse(readFileSync(join(root, "packages/playground/fixtures/workshop-v1-balanced.json"), "utf8"));
  stored.drafts = stored.balance.roster.drafts = [{ name: "Crab", isNew: true, changes: { maxHp: 9, damage: 1 } }];
  stored.balance.answer.changes.push({ animal: "Crab", key: "maxHp", from: 9, to: 30 });
  await page.evaluate((text) => {
    localStorage.setItem('war-workshop:["@war/animals","@war/players","@war/bonus"]', text);
  }, JSON.stringify(stored));
  await page.reload();
  await text(region(page, "Balance")).toMatch(/Dog: 30 → 54 HP[^]*Turtle is picked .* and 65.8% after/);
  await button(page, /^Crab/).press("Enter");
  await type(box(page, "Name"), "Lobster");
  const plugin = await downloaded(page, "Download as a plugin", cwd);
  expect(await downloaded(page, "Download the patch", cwd)).toBe("balance-patch.json");
  const listed = await json(["list", "--plugin", plugin, "--patch", "balance-patch.json"], { cwd });
  expect(listed.animals).toContainEqual(expect.objectContaining({ name: "Lobster", maxHp: 30 }));
});

test("work that cannot be read is set aside, and the page says so", async () => {
  const page = await open(`${HOME}#workshop`);
  await make(page, "Crab");
  await page.evaluate("localStorage.setItem(Object.keys(localStorage).find((key) => key.endsWith(']')), '{')");
  await page.reload();
  await text(page.getByRole("alert")).toContain("Your stored work cannot be read.");
  await make(page, "Crab");
  expect(await page.evaluate("Object.values(localStorage)")).toContain("{");
});
