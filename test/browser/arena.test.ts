import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { at } from "../arena.ts";
import { folder, root, war } from "../cli.ts";
import { open, openBeside } from "./chromium.ts";
import { button, downloaded, expectInSight, HOME, region, SCREENS, text } from "./playground.ts";

const ARENA = `${HOME}#arena`;
const game = (page) => region(page, "The game");
const title = (page) => game(page).getByRole("heading");
const turnOrder = (page) => page.getByRole("list", { name: "Turn order" });

async function load(page, scenario) {
  const file = join(folder(), "scenario.json");
  writeFileSync(file, JSON.stringify(scenario));
  await page.getByLabel("Load").setInputFiles(file);
}

describe.each(SCREENS)("the Arena on %s", (_, screen) => {
  test("a game, its sides and its colours survive a reload and a load, and New game asks first", async () => {
    const [page, cwd] = [await open(ARENA, screen), folder()];
    await text(game(page)).toContain("You play Camelot. The last army left wins.");
    await page.getByLabel("Bot plays Avalon").uncheck();
    await page.keyboard.press("ArrowUp");
    await page.getByLabel("Bot plays Camelot").check();
    const saved = await downloaded(page, "Save", cwd);
    await page.reload();
    await text(title(page)).toContain("Urien of Avalon");

    await button(page, "New game").click();
    await expectInSight(button(page, "Keep playing"));
    await button(page, "Keep playing").click();
    await text(title(page)).toContain("Urien of Avalon");
    await button(page, "New game").click();
    await button(page, "Discard it").press("Enter");
    await text(game(page)).toContain("You play Camelot.");
    await text(page.locator(":focus")).toBe("New game");
    await page.getByLabel("Load").setInputFiles(join(cwd, saved));
    await text(game(page)).toContain("You play Avalon.");
    const legend = page.getByRole("list", { name: "Armies" });
    await text(legend.locator("li:has(.army-0)")).toBe("Camelot (bot): 3 left");
    await text(legend.locator("li:has(.army-1)")).toBe("Avalon (you): 3 left");
    expect(await page.locator(".board .army-0").first().getAttribute("title")).toContain("of Camelot");
    expect(await region(page, "Your other games").count()).toBe(0);
    expect((await war(["arena", saved, "--moves", "U"], { cwd })).stdout).toContain('"Urien" from "Avalon" is at');
  });

  test("a held key is one move, the page tells how to force a fight, and a death is told in sight", async () => {
    const page = await open(ARENA, screen);
    await load(page, { players: [at(0, 0, "a"), at(30, 2, "B", { health: 9 })] });
    await text(game(page).getByRole("status")).toContain("This file does not say who plays which army.");
    await text(game(page)).toMatch(/walking into the bottom edge[^]*Off the board: B of S at \(30,2\)/);
    for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("u");
    await page.keyboard.up("u");
    await text(title(page)).toBe("Cycle 1: B of S to move");
    await button(page, /^Up/).focus();
    for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await text(title(page)).toBe("Cycle 2: a of n to move");
    await text(page.getByRole("log")).toContain("Cycle 1 ends, and everyone rests.");

    const players = [at(0, 0, "a", { health: 9 }), at(1, 1, "B"), at(5, 5, "c")];
    await load(page, { players, sides: { armies: ["n", "S"], bots: ["S"] } });
    await button(page, "Discard it").click();
    await page.evaluate("scrollTo(0, 0)");
    await page.keyboard.press("ArrowUp");
    await text(game(page).getByRole("status")).toBe("⚔ B attacks a. a of n dies.");
    await expectInSight(game(page).getByRole("status"));
  });
});

test("two tabs keep a game each, through reloads, a new game in the other, and closing", async () => {
  const first = await open(ARENA);
  await first.getByLabel("Bot plays Avalon").uncheck();
  await first.keyboard.press("ArrowUp");
  await text(title(first)).toContain("Urien of Avalon");
  const second = await openBeside(first);
  await text(title(second)).toContain("Urien of Avalon");
  await second.keyboard.press("ArrowLeft");
  await text(region(second, "Your other games")).toContain("cycle 1, move 2");
  await first.keyboard.press("ArrowDown");
  await first.keyboard.press("ArrowDown");
  await text(region(second, "Your other games")).toContain("cycle 1, move 4");
  await Promise.all([first.reload(), second.reload()]);
  await text(turnOrder(first)).toMatch(/\(7,4\)\s+Urien/);
  await text(turnOrder(second)).toMatch(/\(6,5\)\s+Urien/);

  await first.close();
  await button(second, "Resume").click();
  await text(turnOrder(second)).toMatch(/\(7,4\)\s+Urien/);
  await button(second, "New game").click();
  await button(second, "Discard it").click();
  const third = await openBeside(second);
  await text(turnOrder(third)).toMatch(/\(6,5\)\s+Urien/);
  await third.close();
  await button(second, "Forget").click();
  await button(second, "Forget it for good").click();
  await expect.poll(() => region(second, "Your other games").count()).toBe(0);
});

test("the game that version 1.1 stored opens whole, and one that is damaged is kept", async () => {
  const [[key, stored]] = Object.entries(
    JSON.parse(readFileSync(join(root, "packages/playground/fixtures/arena-v1.json"), "utf8")),
  );
  const [page, cwd] = [await open(ARENA), folder()];
  const store = (value) => page.evaluate((entry) => localStorage.setItem(...entry), [key, value]);
  await store("{");
  await page.reload();
  await text(page.getByRole("alert")).toContain("Your last game cannot be opened");
  await text(region(page, "Your other games")).toContain("A game that cannot be opened");

  await store(JSON.stringify(stored));
  await page.reload();
  await text(page.getByRole("log")).toBe(stored.log.join("\n"));
  const saved = JSON.parse(readFileSync(join(cwd, await downloaded(page, "Save", cwd)), "utf8"));
  expect(saved).toEqual({ ...stored.arena, sides: { armies: stored.armies, bots: ["Camelot"] } });
});
