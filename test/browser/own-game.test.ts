import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { folder, root, start, war } from "../cli.ts";
import { open } from "./chromium.ts";
import { button, lineupIn, region, text } from "./playground.ts";

const REEF = readFileSync(join(root, "docs/examples/reef.ts"), "utf8");
const SLOW = { timeout: 20_000 };

test("war playground serves a standalone game, and keeps its teams through a save and an error", async () => {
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
  writeFileSync(join(cwd, "reef.ts"), REEF.replace('"Remora"', '"Suckerfish"'));
  await expect.poll(shown, SLOW).toContain("Suckerfish");
  expect(lineupIn(page)).toEqual(lineup);
  expect((await fetch(`${url}reef.ts`)).status).toBe(404);
});

test("war playground --html writes one file, whose lab plays the game with its patch", async () => {
  const cwd = folder({
    "reef.ts": `${REEF}\nglobalThis.note = "</script>";`,
    "patch.json": '{"animals":{"Shrimp":{"maxHp":77}}}',
  });
  expect((await war("playground --plugin reef.ts --patch patch.json --html reef.html", { cwd })).status).toBe(0);
  const page = await open(pathToFileURL(join(cwd, "reef.html")).href);
  await text(region(page, "Teams")).toMatch(/Shrimp[^]*77/);
  await button(page, "Find a counter to Player 1").click();
  await expect.poll(() => region(page, "Counters").innerText(), SLOW).toMatch(/Shrimp|No team/);
});
