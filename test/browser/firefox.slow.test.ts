// The main jobs, in a second engine. The other tests cover the details, in Chromium.
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { launchFirefox } from "../../scripts/browsers.ts";
import { examples, exported, kennel, served } from "./games.ts";
import { json } from "./playground.ts";

const TEAMS = ["Shark,Remora,Shrimp", "vs", "Octopus,Dolphin,Shrimp"];
const LINK = "#battle?v=2&p1=Shark&p1=Remora&p1=Shrimp&p2=Octopus&p2=Dolphin&p2=Shrimp";
let browser;

beforeAll(async () => {
  browser = await launchFirefox();
  return () => browser.close();
});

async function open(url) {
  const page = await browser.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const control = (page, role, name) => page.waitForSelector(`::-p-aria([name="${name}"][role="${role}"])`);
const press = async (page, role, name, key = "Enter") => (await control(page, role, name)).press(key);
const shown = (page, selector = "main") => expect.poll(() => page.$eval(selector, (element) => element.innerText));

async function expectOutcome(page, cwd) {
  const { result } = await json(["battle", ...TEAMS, "--plugin", "reef.ts"], { cwd });
  await press(page, "button", "Next blow");
  await shown(page).toMatch(/Shark.* strikes at Octopus/);
  await press(page, "slider", "Moment", "End");
  await shown(page).toContain(`Player ${result.winner} Wins!`);
}

test("from disk: a battle and its odds, a rated edit through a reload, and an Arena move", async () => {
  const cwd = examples("reef.ts");
  const page = await open((await exported("playground --plugin reef.ts", cwd)) + LINK);
  await shown(page, '[aria-label="Odds"]').toMatch(/Player 1 wins\s+\d+(\.\d)?%/i);
  await expectOutcome(page, cwd);

  await press(page, "link", "Workshop");
  await press(page, "button", "New animal");
  const hp = () => control(page, "textbox", "Max HP");
  await (
    await hp()
  ).evaluate((box) => {
    box.focus();
    box.select();
  });
  await page.keyboard.type("900");
  await page.keyboard.press("Tab");
  await shown(page, '[aria-label="Its rating"]').toContain("overpowered");
  await page.reload();
  expect(await (await hp()).evaluate(({ value }) => value)).toBe("900");

  await press(page, "link", "Arena");
  await shown(page).toContain("Arthur of Camelot to move");
  await page.keyboard.press("ArrowUp");
  await shown(page).toContain("Merlin of Camelot to move");
  await page.reload();
  await shown(page).toMatch(/Merlin of Camelot to move[^]*\(1,2\)\s+Arthur/);
});

test("served by the command: the worker gives the odds", async () => {
  const page = await open((await served("--plugin reef.ts", examples("reef.ts"))) + LINK);
  await shown(page, '[aria-label="Odds"]').toMatch(/Player 1 wins\s+\d+(\.\d)?%/i);
});

test("a replay page plays from disk", async () => {
  const cwd = examples("reef.ts");
  await expectOutcome(await open(await exported(`battle ${TEAMS.join(" ")} --plugin reef.ts`, cwd)), cwd);
});

test("a whole run is played by drag, clicks and keys, through a reload", async () => {
  const page = await open(await kennel());
  await page.setViewport({ width: 1280, height: 800 });
  const spot = (name) => page.waitForSelector(`[data-spot="${name}"]`);
  const [from, to] = [await (await spot("offer 0")).clickablePoint(), await (await spot("team 0")).clickablePoint()];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await shown(page, ".report").toContain("Buys Pup, at 3 gold.");
  for (const name of ["offer 0", "team 0"]) await (await spot(name)).click();
  await shown(page, ".report").toContain("Pup reaches level 2.");
  await press(page, "button", "Fight");
  await page.reload();
  await press(page, "slider", "Moment", "End");
  await press(page, "button", "Continue");

  for (const name of ["offer 3", "team 0"]) await (await spot(name)).press("Enter");
  await press(page, "button", "Fight");
  await shown(page, ".banner").toContain("Round 2");
  await page.keyboard.press("Enter");
  await shown(page, ".rounds").toMatch(/Round 1: [^]*Bought Pup, Pup\.[^]*Round 2: [^]*Bought <i>Bone<\/i>\./);
});
