// A box holds a draft, which is stored whole or not at all.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Random } from "../../packages/core/src/index.ts";
import { open } from "./chromium.ts";
import { examples } from "./games.ts";
import { button, downloaded, draft, HOME, json, lineupIn, region, show, text, type } from "./playground.ts";

const box = (page, name) => page.getByRole("textbox", { name: new RegExp(`^${name}( \\(was.*)?$`) }).first();
const stored = (page) =>
  page.evaluate("JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith(']'))[1])");

async function make(page, name) {
  await button(page, "New animal").click();
  await type(box(page, "Name"), name);
}

test("a name is stored only whole, and then follows into sentences and teams", async () => {
  const page = await open(`${HOME}#workshop`);
  await make(page, "Cub");
  await button(page, "Field it").click();
  await show(page, "Workshop");
  await make(page, "Bear");
  await type(box(page, "Ability"), "On death, summon a Cub in its place.");
  await button(page, "Field it").click();
  await show(page, "Workshop");
  await button(page, /^Cub/).click();
  await draft(box(page, "Name"), "Shark");
  await button(page, /^Bear/).click();
  await page.reload();
  expect(lineupIn(page).slice(0, 2)).toEqual(["Cub", "Bear"]);
  await button(page, /^Cub unfinished/).click();
  expect(await box(page, "Name").inputValue()).toBe("Shark");
  await text(region(page, "Your animal")).toContain("not stored");

  await draft(box(page, "Name"), "Otter");
  await button(page, /^Bear/).click();
  expect(await box(page, "Ability").inputValue()).toBe("On death, summon an Otter in its place.");
  expect(lineupIn(page).slice(0, 2)).toEqual(["Otter", "Bear"]);
  await button(page, /^Otter/).click();
  await button(page, "Remove").click();
  await text(region(page, "History")).toContain("Bear is left out of the game");
});

test("a refused value leaves Redo, and a balancing that ends leaves a half-typed number alone", async () => {
  const page = await open(`${HOME}#workshop`);
  await type(box(page, "Damage"), "9");
  await button(page, "Undo").click();
  await type(box(page, "Damage"), "2.5");
  await box(page, "Damage").press("Escape");
  await region(page, "Balance").getByLabel("Time").selectOption("10");
  await button(page, "Balance").click();
  await draft(box(page, "Damage"), "2");
  await page.getByLabel("Result").waitFor();
  await page.keyboard.type(".5");
  await button(page, "Redo").click();
  expect((await stored(page)).work.drafts.Dog.changes).toEqual({ damage: 9 });
  expect((await stored(page)).past).toHaveLength(1);
});

test("a download says whose typing it lacks", async () => {
  const page = await open(`${HOME}#workshop`);
  await make(page, "Bear");
  await draft(box(page, "Ability"), "On death, summon");
  await button(page, "Download as a plugin").click();
  await text(region(page, "History")).toContain("Downloaded bear.ts. It lacks your typing on Bear");
});

test("work is stored though the browser refuses to change the address, which catches up", async () => {
  const page = await open(`${HOME}#workshop`);
  await page.evaluate("void (history.replaceState = () => { throw new DOMException('Too often.', 'SecurityError'); })");
  await type(box(page, "Damage"), "9");
  expect((await stored(page)).work.drafts.Dog.changes).toEqual({ damage: 9 });
  await page.evaluate("delete history.replaceState");
  await expect.poll(() => decodeURIComponent(page.url())).toContain('{"Dog":{"damage":9}}');
});

test("a sheet's shop, turn, tiers and items are edited and rated in gains, and the command reads what it gives back", async () => {
  const [page, cwd] = [await open(`${HOME}#workshop`), examples("orchard.csv")];
  await page.getByLabel("Open a sheet").setInputFiles(join(cwd, "orchard.csv"));
  await type(box(page, "Rounds when tiers open"), "1, 2, 2, 3");
  await type(box(page, "Rounds"), "2");
  await text(page.getByRole("alert")).toContain("never opens");
  await type(box(page, "Rounds"), "3");
  await page.getByRole("combobox", { name: "Turn" }).selectOption("tavern");
  await page.getByLabel("Search the roster").fill("more damage");
  await text(page.getByRole("group", { name: "Animals" })).toMatch(/^\W*Thorn\W*$/);
  await button(page, /^Thorn/).click();
  await type(box(page, "Tier"), "2");
  await page.getByLabel("Search the roster").fill("");
  await button(page, /^Vole/).click();
  await page.getByRole("checkbox", { name: "Summon only" }).check();
  await button(page, /^Bee$/).click();
  await text(region(page, "Its rating").getByRole("status")).toMatch(/^Bee (looks|is) \w+: it gains [-−+]?\d/);

  const files = [await downloaded(page, "Download the sheet", cwd), await downloaded(page, "Download the rules", cwd)];
  expect(readFileSync(join(cwd, files[1]), "utf8")).toMatch(/\.\.\.tavern.*"tiers":\[1,2,2,3\],"rounds":3/);
  const { animals, items } = await json(["list", ...files.flatMap((file) => ["--plugin", file])], { cwd });
  expect(animals).toContainEqual(expect.objectContaining({ name: "Vole", summonOnly: true }));
  expect(items).toContainEqual(expect.objectContaining({ name: "Thorn", tier: 2 }));
});

// Every beginning of these is valid too, and is none of the others.
const TEXTS = { Name: ["Crab", "Otter", "Stoat", "Newt", "Shark", "Dog"], Damage: ["17", "28", "390", "4.5", "61x"] };

test.each([1, 2])("random actions store only what was typed whole, and lose nothing (seed %i)", async (seed) => {
  const [page, random] = [await open(`${HOME}#workshop`), new Random(seed)];
  // What the page should hold: its new cards through time, the one in the form, and each box's unfinished text.
  const [times, unfinished] = [[[]], new Map()];
  let [now, made, chosen, typing] = [0, 0, undefined, undefined];
  const step = (cards) => times.splice(++now, Infinity, cards);
  const isValid = (field, keys) =>
    field === "Damage" ? /^\d+$/.test(keys) : !["Shark", "Dog", ...times[now].map(({ Name }) => Name)].includes(keys);
  const settle = () => {
    const keys = unfinished.get(`${chosen} ${typing}`);
    if (keys && isValid(typing, keys)) {
      step(times[now].map((card) => (card.id === chosen ? { ...card, [typing]: keys } : card)));
      unfinished.delete(`${chosen} ${typing}`);
    }
    typing = undefined;
  };
  const card = () => times[now].find(({ id }) => id === chosen);
  const choose = async (next) => {
    chosen = next?.id;
    if (next)
      await page
        .getByRole("group", { name: "Animals" })
        .getByRole("button", { name: new RegExp(`^${next.Name} \\D`) })
        .click();
  };
  const actions = {
    async make() {
      settle();
      const Name = ["Hedgehog", ...[2, 3, 4, 5, 6, 7, 8, 9].map((count) => `Hedgehog ${count}`)].find((each) =>
        isValid("Name", each),
      );
      step([...times[now], { id: (chosen = ++made), Name, Damage: "4" }]);
      await button(page, "New animal").click();
    },
    async type() {
      const field = random.pick(Object.keys(TEXTS));
      const keys = random.pick(TEXTS[field]);
      if (typing !== field) settle();
      typing = field;
      if (keys === card()[field]) unfinished.delete(`${chosen} ${field}`);
      else unfinished.set(`${chosen} ${field}`, keys);
      await draft(box(page, field), keys);
    },
    async leave() {
      const key = typing ? random.pick(["Enter", "Tab"]) : "Shift";
      settle();
      await page.keyboard.press(key);
    },
    async choose() {
      settle();
      await page.getByRole("heading", { name: "Roster", exact: true }).click();
      await choose(random.pick(times[now]));
    },
    async remove() {
      settle();
      step(times[now].filter(({ id }) => id !== chosen));
      await button(page, "Remove").click();
      await choose(times[now][0]);
    },
    async travel() {
      settle();
      const name = random.pick(["Undo", "Undo", "Redo"]);
      now = Math.max(0, Math.min(times.length - 1, now + (name === "Undo" ? -1 : 1)));
      await button(page, name).press("Enter");
      await choose(times[now].at(-1));
    },
    async reload() {
      typing = undefined;
      await page.reload();
    },
  };

  const log = [];
  while (log.length < 60) {
    log.push(card() ? random.pick([...Object.keys(actions), "type", "type", "type"]) : "make");
    await actions[log.at(-1)]();
    const cards = Object.values((await stored(page)).work.drafts).map(({ name, changes }) => [
      name,
      String(changes.damage),
    ]);
    expect(cards, log.join(" ")).toEqual(times[now].map(({ Name, Damage }) => [Name, Damage]));
    for (const field of card() ? Object.keys(TEXTS) : [])
      expect(await box(page, field).inputValue(), log.join(" ")).toBe(
        unfinished.get(`${chosen} ${field}`) ?? card()[field],
      );
  }
  expect(new Set(log).size).toBe(Object.keys(actions).length);
});
