import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { at } from "../arena.ts";
import { folder } from "../cli.ts";
import { open } from "./chromium.ts";
import { button, downloaded, expectInSight, HOME, region, SCREENS, text } from "./playground.ts";

describe.each(SCREENS)("the Arena on %s", (_, screen) => {
  const title = (page) => region(page, "The game").getByRole("heading");

  test("a game, its sides and its colours survive a reload and a load, and New game asks first", async () => {
    const [page, cwd] = [await open(`${HOME}#arena`, screen), folder()];
    await text(region(page, "The game")).toContain("You play Camelot. The last army left wins.");
    await page.getByLabel("Bot plays Avalon").uncheck();
    await page.keyboard.press("ArrowUp");
    await page.getByLabel("Bot plays Camelot").check();
    const saved = await downloaded(page, "Save", cwd);
    await page.reload();
    await text(title(page)).toContain("Urien of Avalon");

    await button(page, "New game").click();
    await expectInSight(button(page, "Keep playing"));
    await button(page, "Keep playing").click();
    await page.getByLabel("Load").setInputFiles(join(cwd, saved));
    await button(page, "Discard it").click();
    await text(region(page, "The game")).toContain("You play Avalon.");
    expect(await page.locator(".board .army-0").first().getAttribute("title")).toContain("of Camelot");
  });

  test("it tells of the rest, and of enemies off the board", async () => {
    const [page, file] = [await open(`${HOME}#arena`, screen), join(folder(), "far.json")];
    writeFileSync(file, JSON.stringify({ players: [at(0, 0, "a"), at(30, 2, "B")] }));
    await page.getByLabel("Load").setInputFiles(file);
    await text(region(page, "The game")).toMatch(/Off the board: B of \w+ at \(30,2\)/);
    await page.keyboard.press("u");
    await text(title(page)).toContain("B of");
    await page.keyboard.press("u");
    await text(page.getByRole("log")).toContain("Cycle 1 ends, and everyone rests.");
  });
});
