import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { at } from "../arena.ts";
import { folder, root, start, war } from "../cli.ts";
import { open } from "./chromium.ts";
import { button, lineupIn, region, show, text } from "./playground.ts";

const REEF = readFileSync(join(root, "docs/examples/reef.ts"), "utf8");
const BOMB = `import { Swordsman } from "@war/players";
  export default class Bomb extends Swordsman { static kind = { name: "Bomb" }; hitPower() { throw new Error("Bang."); } }`;
const SLOW = { timeout: 20_000 };

test("war playground serves a standalone game, and keeps its teams through an error, a missing file and a save", async () => {
  const cwd = folder({ "reef.ts": REEF });
  const { child, output } = start("playground --plugin reef.ts --port 0", { cwd });
  onTestFinished(() => child.kill());
  await once(child.stdout, "data");
  const url = output.stdout.trim();
  const page = await open(url);
  await button(region(page, "Teams"), /^Shrimp/)
    .last()
    .click();
  await expect.poll(() => lineupIn(page)).toHaveLength(6);
  const lineup = lineupIn(page);
  // Reading fails while the page reloads.
  const shown = () =>
    page
      .locator("body")
      .innerText()
      .catch(() => "");

  writeFileSync(join(cwd, "reef.ts"), `${REEF}\nconst broken = ;`);
  await expect.poll(shown, SLOW).toMatch(/did not load\. reef\.ts, line \d+/);
  rmSync(join(cwd, "reef.ts"));
  await expect.poll(shown, SLOW).toContain('Could not resolve "reef.ts"');
  writeFileSync(join(cwd, "reef.ts"), REEF.replace('"Remora"', '"Suckerfish"'));
  await expect.poll(shown, SLOW).toContain("Suckerfish");
  expect(lineupIn(page)).toEqual(lineup);
  expect((await fetch(`${url}reef.ts`)).status).toBe(404);
});

test("war playground --html writes one file, whose lab plays the game with its patch, and whose Arena outlives a faulty type", async () => {
  const cwd = folder({
    "reef.ts": `${REEF}\nglobalThis.note = "</script>";`,
    "bomb.ts": BOMB,
    "duel.json": JSON.stringify({ players: [at(0, 0, "a", { type: "Bomb" }), at(1, 0, "B")] }),
    "patch.json": '{"animals":{"Shrimp":{"maxHp":77}}}',
  });
  expect(
    (await war("playground --plugin reef.ts --plugin bomb.ts --patch patch.json --html reef.html", { cwd })).status,
  ).toBe(0);
  const page = await open(pathToFileURL(join(cwd, "reef.html")).href);
  await text(region(page, "Teams")).toMatch(/Shrimp[^]*77/);
  await button(page, "Find a counter to Player 1").click();
  await expect.poll(() => region(page, "Counters").innerText(), SLOW).toMatch(/Shrimp|No team/);

  await show(page, "Arena");
  await page.getByLabel("Load").setInputFiles(join(cwd, "duel.json"));
  await text(button(page, /^Right/)).toContain('Bomb.hitPower failed for "a": Bang.');
  await page.keyboard.press("ArrowRight");
  await text(page.getByRole("alert")).toContain("The move cannot be made.");
  await page.keyboard.press("ArrowUp");
  await text(region(page, "The game")).toSatisfy((all) => all.includes("B of S to move") && !all.includes("⚠"));
});
