// A standalone game with dice, three a side and a budget.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { folder, root, war } from "../cli.ts";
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
  text,
  type,
} from "./playground.ts";

const REEF = ["--plugin", join(root, "docs/examples/reef.ts")];
let home;
beforeAll(async () => {
  const path = mkdtempSync(join(tmpdir(), "war-test-"));
  await war(["playground", ...REEF, "--html", join(path, "reef.html")]);
  home = pathToFileURL(join(path, "reef.html")).href;
  return () => rmSync(path, { recursive: true });
});

describe.each(SCREENS)("a game of one's own on %s", (_, screen) => {
  test("costs are shown against the budget, and a team may go over it on the way to another", async () => {
    const page = await open(home, screen);
    const slots = page.getByRole("group", { name: "Player 1's positions" });
    await text(slots).toContain("Costs 9 of 9");
    await text(button(page, /^Octopus/)).toContain("3 over the budget");
    await button(page, /^Octopus/).press("Enter");
    await text(page.getByRole("alert")).toContain("Player 1: It costs 12, which is 3 over the budget.");
    await expectInSight(page.getByRole("alert"));
    await button(page, /^Shrimp/).press("Enter");
    await text(slots).toContain("Costs 8 of 9");
    await expectEveryTurn(page, await json(["battle", ...REEF, ...lineupIn(page)]));
  });

  test("the odds follow the turns, and the dice roll again from there to each outcome", async () => {
    const page = await open(home, screen);
    const odds = region(page, "Odds");
    const { first } = await json([
      "odds",
      ...REEF,
      ..."Shrimp Shark Coral Octopus Dolphin Remora --precision 0.02".split(" "),
    ]);
    await text(button(odds, "Player 1 wins")).toContain(`${(100 * first.low).toFixed(1)}%–`);
    for (let turn = 0; turn < 2; turn++) await button(page, "Next turn").press("Enter");
    await text(odds.getByRole("heading")).toBe("Odds after turn 2");
    const board = await page.locator(".field").textContent();
    await button(odds, "Roll again from here").press("Enter");
    expect(page.url()).toMatch(/&roll=2-\d+&v=3$/);

    for (const player of [1, 2]) {
      await page.reload();
      expect(await page.locator(".field").textContent()).toBe(board);
      await button(odds, `Player ${player} wins`).click();
      await page.getByLabel("Moment").press("End");
      await text(page.locator(".story h2")).toBe(`Player ${player} Wins!`);
    }
  });
});

test("a new animal takes the game's own traits to the command, and is stored apart from other games' work", async () => {
  const [page, cwd] = [await open(`${home}#workshop`), folder()];
  await button(page, "New animal").press("Enter");
  await type(page.getByRole("textbox", { name: "Cost" }), "1");
  await page.getByRole("checkbox", { name: "Slippery" }).press("Space");
  await type(page.getByRole("textbox", { name: "Dodge" }), "70");
  const plugin = await downloaded(page, "Download as a plugin", cwd);
  await button(page, "Field it").press("Enter");
  await expectEveryTurn(page, await json(["battle", ...REEF, "--plugin", plugin, ...lineupIn(page)], { cwd }));

  const [other] = await Promise.all([page.waitForEvent("popup"), page.evaluate("void open()")]);
  await other.goto(`${HOME}#workshop`);
  expect(await other.evaluate("Object.values(localStorage).join()")).toContain("Hedgehog");
  await text(region(other, "Roster")).toSatisfy((all) => all.includes("Dog") && !all.includes("Hedgehog"));
});

test("a balancing of a tiny sheet gives pick rates with their bands, and a patch that outlasts the next one", async () => {
  const cwd = folder({ "duel.csv": "Name,Damage,HP\nOx,9,30\nHen,2,9\nRam,3,8\n" });
  const page = await open(`${HOME}#workshop`);
  const [balance, box] = [region(page, "Balance"), (name) => page.getByRole("textbox", { name })];
  await page.getByLabel("Open a sheet").setInputFiles(join(cwd, "duel.csv"));
  await type(box("Team size"), "2");
  await balance.getByLabel("Time").selectOption("10");
  await button(balance, "Balance").press("Enter");
  await text(balance).toMatch(/Measuring the game|Round \d|Checking the patch|Result 1/);
  await balance.getByLabel("Result").waitFor();
  await text(page.locator(":focus")).toBe("Balance");
  for (const mark of ['[aria-label="bar"] rect', '[aria-label="rule"] line'])
    await expect.poll(() => balance.locator(mark).count()).toBe(3);

  await page.keyboard.press("Enter");
  await text(page.locator(":focus")).toBe("Stop");
  await page.keyboard.press("Enter");
  await text(page.locator(":focus")).toBe("Balance");
  // Whether ten seconds find a patch depends on the machine, so the first result is given one.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.endsWith("]"));
    const stored = JSON.parse(localStorage[key]);
    stored.balancings[0].answer.changes = [{ animal: "Ox", key: "damage", from: 9, to: 1 }];
    localStorage[key] = JSON.stringify(stored);
  });
  await page.reload();
  await balance.getByLabel("Result").selectOption({ index: 0 });
  const read = async (name) => readFileSync(join(cwd, await downloaded(page, name, cwd)), "utf8");
  const [original, patched] = [await read("Download the sheet"), await read("Download the patched sheet")];
  expect(patched).toBe(original.replace("Ox,9", "Ox,1"));
  await button(balance, "Apply the patch").press("Enter");
  expect(await read("Download the sheet")).toBe(patched);

  await type(box("Max HP"), "77");
  for (const key of ["z", "z"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  expect(await read("Download the sheet")).toBe(original);
  for (const key of ["y", "y"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  expect(await box("Max HP").inputValue()).toBe("77");
});
