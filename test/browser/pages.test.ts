import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { preview } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { at } from "../arena.ts";
import { folder, root, utf16, war } from "../cli.ts";
import { inShop, shopFolder } from "../shop-game.ts";
import { open } from "./chromium.ts";
import {
  button,
  downloaded,
  expectEveryTurn,
  json as replayOf,
  lineupIn,
  region,
  SCREENS,
  shownHp,
  text,
  type,
} from "./playground.ts";

const HOSTILE = "</script><img src=x onerror=alert(1)>$&";
let home;
beforeAll(async () => {
  const server = await preview({
    root: join(root, "packages/playground"),
    logLevel: "silent",
    preview: { host: "127.0.0.1", port: 0 },
  });
  [home] = server.resolvedUrls.local;
  return () => server.close();
});

function expectNotices(file, packages) {
  const html = readFileSync(file, "utf8");
  for (const name of packages) {
    const license = readFileSync(
      join(root, "node_modules", name, name === "valibot" ? "LICENSE.md" : "LICENSE"),
      "utf8",
    );
    expect(html.includes(`## ${name} `) && html.includes(license.trim()), name).toBe(true);
  }
}

describe("the playground", () => {
  test("it carries the licence notices of the page and of its worker", () => {
    expectNotices(join(root, "packages/cli/dist/index.html"), [
      "preact",
      "valibot",
      "js-tokens",
      "csv-parse",
      "buffer",
      "ieee754",
      "base64-js",
      "is-buffer",
    ]);
  });

  test("it holds no solver, which it never calls", () => {
    expect(/highs/i.test(readFileSync(join(root, "packages/cli/dist/index.html"), "utf8"))).toBe(false);
  });

  test("Battle: cards make the link, and the link's HP equal the engine's", async () => {
    const page = await open(home);
    await region(page, "Teams").getByLabel("Bonus animals").check();
    await button(page, /^Phoenix/).click();
    await expect.poll(() => lineupIn(page)[0]).toBe("Phoenix");
    await expectEveryTurn(await open(page.url()), await replayOf(["battle", "--bonus", ...lineupIn(page)]));
  });

  test("Battle: it steps by blow, plays to the end, and scrubs back", async () => {
    const page = await open(home);
    await button(page, "Next blow").click();
    await text(page.locator(".story")).toContain("Dog (P1:0) hits Cat (P2:0) for 5.");
    await page.getByLabel("Speed").selectOption("16");
    await button(page, /^Play$/).click();
    await text(page.locator(".story h2")).toBe("Player 2 Wins!");
    await page.getByLabel("Moment").fill("0");
    await expect.poll(() => shownHp(page)).toEqual([30, 25, 20, 30, 30, 25, 35, 30, 25, 25]);
  });

  test("Battle: the counter it finds is the command's, and loads with one click", async () => {
    const page = await open(home);
    await button(page, "Find a counter to Player 1").click();
    await page.getByRole("region", { name: "Counters" }).locator(".card").first().click();
    const { best } = await replayOf("counter 0 2 3 0 5".split(" "));
    await expect.poll(() => lineupIn(page).slice(5)).toEqual(best[0].team);
  });

  test("Workshop: the rating follows the form, and the downloaded plugin battles the same", async () => {
    const [page, cwd] = [await open(`${home}#workshop`), folder()];
    const verdict = page.getByRole("region", { name: "Its rating" }).getByRole("status");
    await button(page, "New animal").click();
    await text(verdict).toMatch(/^Hedgehog is \w+ without the bonus:/);
    await type(page.getByLabel("Name"), HOSTILE);
    await page.getByLabel("Max HP").fill("");
    await page.keyboard.press("Enter");
    await text(page.getByRole("alert")).toContain("Use a whole number");
    await type(page.getByLabel("Max HP"), "90");
    await page.getByRole("checkbox", { name: "Reborn" }).check();
    await text(verdict).toContain(`${HOSTILE} is overpowered`);
    const plugin = await downloaded(page, "Download as a plugin", cwd);
    await button(page, "Field it").click();
    await expectEveryTurn(
      page,
      await replayOf(["battle", "--plugin", plugin, ..."100 2 3 0 5 1 4 5 1 2".split(" ")], { cwd }),
    );
  });

  test("Arena: it forecasts, plays by key and click, and trades files with the command", async () => {
    const cwd = folder({
      "duel.json": utf16(JSON.stringify({ players: [at(0, 0, "a"), at(2, 0, "B", { health: 9 }), at(5, 5, "C")] })),
      "bad.json": "{",
    });
    const page = await open(`${home}#arena`);
    const title = page.getByRole("region", { name: "The game" }).getByRole("heading");
    await page.keyboard.press("ArrowUp");
    await text(title).toContain("Merlin of Camelot");
    await page.getByLabel("Load").setInputFiles(join(cwd, "bad.json"));
    await text(page.getByRole("alert")).toContain("not valid JSON");
    await page.getByLabel("Load").setInputFiles(join(cwd, "duel.json"));
    await button(page, "Discard it").click();
    await button(page, "Step to (1,0)").click();
    await text(page.getByRole("group", { name: "Moves" })).toContain("Lose to a");
    await page.keyboard.press("l");
    await text(page.getByRole("log")).toContain('Player "B" is death');
    await war("arena duel.json --moves RL --save cli.json", { cwd });
    const read = (file) => JSON.parse(readFileSync(join(cwd, file), "utf8"));
    const sides = { armies: ["n", "S"], bots: [] };
    expect(read(await downloaded(page, "Save", cwd))).toEqual({ ...read("cli.json"), sides });
  });

  test("a damaged link gets a message", async () => {
    await text((await open(`${home}#battle?v=1&p1=Dgo&animal=alert(1)`)).getByRole("alert")).toContain(
      "This link is damaged",
    );
  });

  test.each(["battle", "workshop", "arena"])("%s opens from disk, and fits a phone", async (view) => {
    const file = pathToFileURL(join(root, "packages/playground/dist/index.html"));
    const page = await open(`${file}#${view}`, {
      viewport: { width: 360, height: 740 },
      colorScheme: "dark",
      reducedMotion: "reduce",
    });
    if (view === "workshop") await page.locator(".chart svg").waitFor();
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  });
});

describe("exported files, opened from disk", () => {
  const plugin = `import { Cricket } from ${JSON.stringify(join(root, "docs/examples/cricket.ts"))};
    export default class extends Cricket { static species = { name: ${JSON.stringify(HOSTILE)}, maxHp: 9, damage: 5 }; }`;
  const exported = async (command) => {
    const cwd = folder({ "p.ts": plugin });
    const answer = await replayOf(`${command} --plugin p.ts --html out.html`.split(" "), { cwd });
    const file = join(cwd, "out.html");
    return { answer, file, page: await open(pathToFileURL(file).href) };
  };

  test("a replay shows a plugin's battle, with its name as text, or says that it is damaged", async () => {
    const { page, answer, file } = await exported("battle 100 2 3 0 5 1 4 5 1 2");
    await text(page.locator(".tile .name").first()).toBe(HOSTILE);
    await expectEveryTurn(page, answer);
    writeFileSync(file, readFileSync(file, "utf8").replace('"turns":[{', '"turns":['));
    await page.reload();
    await text(page.getByRole("alert")).toContain("damaged");
    const whole = readFileSync(file, "utf8");
    writeFileSync(file, whole.slice(0, whole.length / 2));
    await page.reload();
    await text(page.locator("body")).toContain("the file is cut short");
  });

  test.each([
    ["battle 100 2 3 0 5 1 4 5 1 2", ["preact"]],
    ["rate 100 --precision 0.1", ["preact", "@observablehq/plot", "d3-scale", "internmap", "isoformat"]],
  ])("the page of %s carries its licence notices", async (command, packages) => {
    expectNotices((await exported(command)).file, packages);
  });

  test("a rating report shows each score with its interval", async () => {
    const { page, answer } = await exported("rate 100 hawk --precision 0.05");
    await expect.poll(() => page.locator("svg circle").count()).toBe(2);
    for (const { name, low } of answer.animals)
      await text(page.locator("table")).toSatisfy((all) => all.includes(name) && all.includes(low.toFixed(3)));
    for (const [, { viewport }] of SCREENS) {
      await page.setViewportSize(viewport);
      expect(await page.locator("table").evaluate((table) => table.getBoundingClientRect().right)).toBeLessThan(
        viewport.width,
      );
    }
  });

  test.each([
    ["rate", ({ gain }) => gain],
    ["diff buff.json", ({ change }) => change],
  ])("%s draws a shop's gains by tier, with whole names", async (command, figureOf) => {
    const cwd = shopFolder({ "buff.json": '{ "animals": { "Ant": { "maxHp": 40, "damage": 40 } } }' });
    const answer = JSON.parse((await inShop(`${command} --precision 1 --json --html out.html`, cwd)).stdout);
    const page = await open(pathToFileURL(join(cwd, "out.html")).href);
    const figure = figureOf(answer.animals.find(({ name }) => name === "Ant")).toFixed(2);
    for (const [, { viewport }] of SCREENS) {
      await page.setViewportSize(viewport);
      await expect
        .poll(async () => (await page.locator(".chart svg").boundingBox()).width)
        .toBeLessThan(viewport.width);
      for (const words of ["Tier 1", "Great Northern Ox", figure.replace("-", "−")])
        await text(page.locator(".chart")).toContain(words);
    }
    await text(page.locator("main")).toContain(`runs. ${answer.caveat}`);
  });

  test("a tuning report shows a heat map", async () => {
    const { page, answer } = await exported("tune dragon --hp 20..40:10 --damage 3..4 --ban 100 --precision 0.05");
    await expect
      .poll(() => page.locator('svg [aria-label="text"] text').allTextContents())
      .toEqual(answer.grid.map(({ score }) => (100 * score).toFixed(0)));
  });
});
