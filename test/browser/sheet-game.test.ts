import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { open } from "./chromium.ts";
import { examples, HEDGEROW, served } from "./games.ts";
import { button, json, lineupIn, region, shownHp, text } from "./playground.ts";

test("war playground serves a sheet's game, and keeps its teams through a slip and an edit in the sheet", async () => {
  const cwd = examples("hedgerow.csv", "hedgerow.ts");
  const sheet = readFileSync(join(cwd, "hedgerow.csv"), "utf8");
  const edit = (from, to) => writeFileSync(join(cwd, "hedgerow.csv"), sheet.replace(from, to));
  const page = await open(await served(HEDGEROW, cwd));
  const midge = button(region(page, "Teams"), /^Midge/).last();
  await text(midge).toContain("At the start, deal 4/6/8 damage to a random enemy.");
  await midge.press("Enter");
  await expect.poll(() => lineupIn(page)[0]).toBe("Midge");
  const lineup = lineupIn(page);
  // Reading fails while the page reloads.
  const shown = () =>
    page
      .locator("body")
      .innerText()
      .catch(() => "");

  edit("a random enemy", "a randon enemy");
  await expect.poll(shown).toMatch(/did not load[^]*hedgerow\.csv[^]*randon/);
  edit(/2,4,1,,Bug,"At the start, deal 4/, '9,77,1,,Bug,"At the start, deal 3');
  await expect.poll(shown).toContain("At the start, deal 3/6/8 damage to a random enemy.");
  expect(lineupIn(page)).toEqual(lineup);
  expect(await shownHp(page)).toContain(77);

  const teams = ["p1", "p2"].map((side) => new URLSearchParams(page.url().split("?")[1]).getAll(side).join());
  const { result } = await json(["battle", ...HEDGEROW.split(" "), teams[0], "vs", teams[1]], { cwd });
  await page.getByLabel("Moment").press("End");
  await text(page.locator(".story h2")).toBe(`Player ${result.winner} Wins!`);
});
