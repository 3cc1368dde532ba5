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
    expect(page.url()).toMatch(/&roll=2-\d+$/);

    for (const player of [1, 2]) {
      await page.reload();
      expect(await page.locator(".field").textContent()).toBe(board);
      await button(odds, `Player ${player} wins`).click();
      await page.getByLabel("Moment").press("End");
      await text(page.locator(".story h2")).toBe(`Player ${player} Wins!`);
    }
  });

  test("a balancing can be stopped, and its patch applied, undone and downloaded", async () => {
    const [page, cwd] = [await open(`${home}#workshop`, screen), folder()];
    const balance = region(page, "Balance");
    await button(page, /^Shark/).press("Enter");
    await type(page.getByRole("textbox", { name: "Max HP" }), "90");
    await button(balance, "Balance").press("Enter");
    // It is stopped after some steps of its search, however long this machine takes to make them.
    const searched = async () => {
      const [, battles] = (await balance.innerText()).match(/(?:goals|a patch.*): ([\d,]+) battles/) ?? ["", "0"];
      return Number(battles.replaceAll(",", ""));
    };
    await expect.poll(searched).toBeGreaterThan(0);
    await expect.poll(searched).toBeGreaterThan((await searched()) + 20_000);
    await button(balance, "Stop").press("Enter");
    await text(balance.getByRole("status")).toContain("the best patch so far");
    await page.reload();
    await balance.locator("svg").waitFor();
    const [, name, to, unit] = (await page.getByRole("list", { name: "Patch notes" }).innerText()).match(
      /(\w+): \d+ → (\d+) (\w+)/,
    );
    const { animals } = JSON.parse(readFileSync(join(cwd, await downloaded(page, "Download the patch", cwd)), "utf8"));
    expect(animals[name][unit === "HP" ? "maxHp" : unit]).toBe(Number(to));
    expect((await war(["list", ...REEF, "--patch", "patch.json"], { cwd })).status).toBe(0);

    const mine = async () => readFileSync(join(cwd, await downloaded(page, "Download my changes", cwd)), "utf8");
    await button(balance, "Apply the patch").press("Enter");
    expect(JSON.parse(await mine()).animals).toEqual(animals);
    await page.reload();
    await button(balance, "Undo the patch").press("Enter");
    expect(JSON.parse(await mine()).animals).toEqual({ Shark: { maxHp: 90 } });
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
  expect(await other.evaluate("localStorage.length")).toBe(1);
  await text(region(other, "Roster")).toSatisfy((all) => all.includes("Dog") && !all.includes("Hedgehog"));
});
