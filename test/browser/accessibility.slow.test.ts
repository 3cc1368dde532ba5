import axe from "axe-core";
import { expect, test } from "vitest";
import { open, openBeside } from "./chromium.ts";
import { examples, exported, HEDGEROW, kennel } from "./games.ts";
import { button, HOME, region, SCREENS, show, text } from "./playground.ts";

const [[, DESKTOP], [, PHONE]] = SCREENS;

/** Checks the page as it stands with every default rule of axe: on a desktop in the light, then on a phone in the dark. */
async function expectAccessible(page, name) {
  await page.evaluate(`globalThis.axe ?? (() => { ${axe.source} })(); undefined`);
  for (const [{ viewport }, colorScheme] of [
    [DESKTOP, "light"],
    [PHONE, "dark"],
  ]) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
    const faults = violations.map(
      ({ id, nodes }) => `${id} × ${nodes.length}: ${nodes[0].html} ${nodes[0].failureSummary}`,
    );
    expect.soft(faults, `${name}, ${colorScheme}`).toEqual([]);
  }
  await page.setViewportSize(DESKTOP.viewport);
}

test("axe finds no fault in any view", async () => {
  const page = await open(HOME);
  await button(page, "Next turn").press("Enter");
  await expectAccessible(page, "Battle");

  await show(page, "Workshop");
  await button(page, "New animal").press("Enter");
  await region(page, "Its rating").locator("svg").first().waitFor();
  await expectAccessible(page, "Workshop");

  await show(page, "Arena");
  await page.getByLabel("Bot plays Avalon").uncheck();
  await page.keyboard.press("ArrowUp");
  // A copy under an earlier release's key is another game.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.endsWith(":arena:now"));
    localStorage.setItem(key.replace(/:now$/, ""), localStorage.getItem(key));
  });
  const second = await openBeside(page);
  await region(second, "Your other games").waitFor();
  await expectAccessible(second, "Arena");
});

test("axe finds no fault in a line game, with its odds and its sentences", async () => {
  const page = await open(await exported(`playground ${HEDGEROW}`, examples("hedgerow.csv", "hedgerow.ts")));
  await button(page, "Next turn").press("Enter");
  await text(region(page, "Odds")).toContain("%");
  await expectAccessible(page, "Battle");
  await show(page, "Workshop");
  await expectAccessible(page, "Workshop");
});

test("axe finds no fault in any screen of Play", async () => {
  await expectAccessible(await open(`${HOME}#play`), "The gallery's shop");
  const page = await open(await kennel());
  const pick = async (...spots) => {
    for (const spot of spots) await page.locator(`[data-spot="${spot}"]`).press("Enter");
  };
  await pick("offer 0", "freeze", "offer 1", "team 0", "offer 2", "team 0", "offer 1", "team 0", "offer 0");
  await expectAccessible(page, "A card that fires, and one that is picked");
  await pick("sell");
  await button(page, "New run").press("Enter");
  await expectAccessible(page, "A refusal and a question");
  await button(page, "Keep it").press("Enter");
  for (const round of [1, 2]) {
    await button(page, "Fight").press("Enter");
    await page.getByRole("slider", { name: "Moment" }).press("End");
    await expectAccessible(page, `The battle of round ${round}`);
    await button(page, "Continue").press("Enter");
  }
  await button(page, "Play again").waitFor();
  await expectAccessible(page, "The end");
});

test.each([
  "battle Shark,Remora,Shrimp vs Octopus,Dolphin,Shrimp",
  "rate --precision 0.1",
  "tune Shark --hp 20..30:10 --damage 6..7 --precision 0.1",
  "solve --battles 2000",
  "balance --battles 5000",
])("axe finds no fault in the page of war %s", async (command) => {
  const page = await open(await exported(`${command} --plugin reef.ts`, examples("reef.ts")));
  await page.getByRole("heading", { level: 1 }).waitFor();
  await expectAccessible(page, command);
});
