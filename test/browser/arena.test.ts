import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { at } from "../arena.ts";
import { folder, root, war } from "../cli.ts";
import { open, openBeside } from "./chromium.ts";
import { button, downloaded, expectInSight, HOME, region, SCREENS, text } from "./playground.ts";

const [[OLD_KEY, OLD_GAME]] = Object.entries(
  JSON.parse(readFileSync(join(root, "packages/playground/fixtures/arena-v1.json"), "utf8")),
);
const DUEL = { players: [at(0, 0, "a"), at(2, 0, "B", { health: 9 })] };
const ARENA = `${HOME}#arena`;
const game = (page) => region(page, "The game");
const title = (page) => game(page).getByRole("heading");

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
    await page.keyboard.press("ArrowUp");
    await button(page, "Keep playing").click();
    await text(title(page)).toContain("Urien of Avalon");
    await button(page, "New game").click();
    await button(page, "Discard it").press("Enter");
    await text(page.locator(":focus")).toBe("New game");
    await text(title(page)).toContain("Urien of Avalon");
    await text(game(page)).toContain("You play Avalon.");
    await page.getByLabel("Bot plays Camelot").uncheck();
    await page.getByLabel("Load").setInputFiles(join(cwd, saved));
    await button(page, "Discard it").click();
    await text(game(page)).toContain("You play Avalon.");
    const legend = page.getByRole("list", { name: "Armies" });
    await text(legend.locator("li:has(.army-0)")).toBe("Camelot (bot): 3 left");
    await text(legend.locator("li:has(.army-1)")).toBe("Avalon (you): 3 left");
    expect(await page.locator(".board .army-0").first().getAttribute("title")).toContain("of Camelot");
    expect(await region(page, "Your other games").count()).toBe(0);
    expect((await war(["arena", saved, "--moves", "U"], { cwd })).stdout).toContain('"Urien" from "Avalon" is at');
  });

  test("← is on the left of →, and who would die of a move is told in sight", async () => {
    const page = await open(ARENA, screen);
    const players = [at(2, 2, "a", { health: 9 }), at(2, 1, "B"), at(3, 2, "C")];
    await load(page, { players, sides: { armies: ["n", "S"], bots: [] } });
    await text(title(page)).toContain("a of n");
    const [left, right] = await Promise.all([/^Left/, /^Right/].map((name) => button(page, name).boundingBox()));
    expect([left.y === right.y, left.x < right.x]).toEqual([true, true]);
    await page.evaluate("scrollTo(0, 0)");
    await expectInSight(
      page
        .getByText(/↓.* a will die\./)
        .filter({ visible: true })
        .last(),
    );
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

test("every tab shows the one game, so a finished game stays finished, even for a tab that was not told", async () => {
  const first = await open(ARENA);
  await load(first, DUEL);
  await text(title(first)).toContain("a of n");
  await first.keyboard.press("ArrowRight");
  await text(title(first)).toContain("B of S");
  const [second, deaf] = [await openBeside(first), await openBeside(first)];
  await deaf.addInitScript('addEventListener("storage", (event) => event.stopImmediatePropagation())');
  await deaf.reload();
  await text(title(deaf)).toContain("B of S");
  await second.keyboard.press("ArrowLeft");
  await text(title(first)).toBe("n wins!");
  await deaf.keyboard.press("ArrowUp");
  await text(title(deaf)).toBe("n wins!");
  const third = await openBeside(first);
  await text(title(third)).toBe("n wins!");
  expect(await region(third, "Your other games").count()).toBe(0);
});

test("each game that version 2.0 stored opens whole, and one that is forgotten is gone from every tab", async () => {
  const [page, cwd] = [await open(ARENA), folder()];
  const [older, newer, ofTab] = ["older", "newer", "of the tab"].map((name, index) => ({
    key: `${OLD_KEY}:179000000000${index}-7`,
    text: JSON.stringify({ ...OLD_GAME, bots: [], log: [name] }),
  }));
  await page.evaluate(
    ([prefix, own, ...games]) => {
      sessionStorage.setItem(prefix, JSON.stringify(own));
      for (const { key, text } of games) localStorage.setItem(key, text);
    },
    [OLD_KEY, ofTab, older, newer],
  );
  await page.reload();
  for (const name of ["of the tab", "older", "newer"]) {
    await text(page.getByRole("log")).toBe(name);
    const saved = JSON.parse(readFileSync(join(cwd, await downloaded(page, "Save", cwd)), "utf8"));
    expect(saved).toEqual({ ...OLD_GAME.arena, sides: { armies: OLD_GAME.armies, bots: [] } });
    await button(page, "Resume").last().click();
  }

  const other = await openBeside(page);
  const mover = await title(other).innerText();
  for (const left of [1, 0]) {
    await button(other, /^Forget$/)
      .first()
      .click();
    await other.keyboard.press("ArrowUp");
    await button(other, "Forget it for good").click();
    await expect.poll(() => button(page, "Resume").count()).toBe(left);
  }
  await other.reload();
  await text(title(other)).toBe(mover);
  expect(await region(other, "Your other games").count()).toBe(0);
});

test("the game that version 1.1 stored opens whole, and one that is damaged is kept", async () => {
  const [key, stored] = [OLD_KEY, OLD_GAME];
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
