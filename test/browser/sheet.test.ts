// A designer with a spreadsheet, and nothing installed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../cli.ts";
import { open } from "./chromium.ts";
import {
  button,
  downloaded,
  draft,
  expectEveryTurn,
  HOME,
  json,
  lineupIn,
  region,
  SCREENS,
  text,
  type,
} from "./playground.ts";

const SHEET = `\ufeffMy game\r
Name;Attack;Health;Ability;Notes\r
Hen;3; 5 ;on death, summon 2 Hares at the back;"café; tea"\r
Newt;3;8;when hurt, deal 1 damage to the attacker;=A1\r
Hare;1;1;;\r
`;

test.each(SCREENS)("a sheet is opened, edited, played and given back on %s", async (name, screen) => {
  const encoding = name === "a phone" ? "utf16le" : "utf8";
  const cwd = folder({ "cards.csv": Buffer.from(SHEET, encoding), "bad.csv": "Name,HP,Damage\nA,x,1\nB,1,y" });
  const page = await open(`${HOME}#workshop`, screen);
  const box = (name) => page.getByRole("textbox", { name, exact: true }).first();
  const choose = (file) => page.getByLabel("Open a sheet").setInputFiles(join(cwd, file));
  const [roster, card] = [region(page, "Roster"), region(page, "Its rating").locator(".card")];
  await type(box("Damage"), "9");
  await choose("cards.csv");
  await text(roster).toSatisfy((all) => all.includes("Newt") && !all.includes("Dog"));
  await page.reload();
  await page.keyboard.press("ControlOrMeta+z");
  await text(card).toMatch(/Dog\s+30 HP · 9 damage/);
  await button(page, "Redo").press("Enter");
  await type(box("Team size"), "2");
  await page.getByRole("combobox", { name: "Turn" }).selectOption({ label: "Animal War’s: all attack" });
  await button(roster, /^Newt/).press("Enter");
  await type(box("Ability’s damage"), "2");
  await text(card).toContain("deal 2 damage");
  await choose("bad.csv");
  await text(page.getByRole("alert")).toMatch(/nothing has changed[^]*Row 2 \(A\)[^]*Row 3 \(B\)/);

  await button(roster, /^Hare/).press("Enter");
  await type(box("Ability"), "On death, summon Nwet in its place");
  await text(region(page, "Your animal")).toContain("Did you mean Newt?");
  await draft(box("Ability"), "When hurt, stun the att");
  await text(region(page, "Your animal")).toContain('Reading stopped at "');
  for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  await text(card).toContain("When hurt, stun the attacker.");
  await button(page, "New animal").press("Enter");
  await type(box("Name"), "Ox");
  await text(region(page, "Its rating").getByRole("status")).toMatch(/^Ox (looks|is) /);

  const files = [await downloaded(page, "Download the sheet", cwd), await downloaded(page, "Download the rules", cwd)];
  const edited = SHEET.replace("deal 1", "deal 2")
    .replace("Notes", "Notes;Emoji")
    .replace("1;1;;", "1;1;When hurt, stun the attacker;\r\nOx;3;5;;;🦔");
  expect(readFileSync(join(cwd, "cards.csv"), encoding)).toBe(edited);
  await button(page, "Field it").press("Enter");
  await page.reload();
  const plugins = files.flatMap((file) => ["--plugin", file]);
  await expectEveryTurn(page, await json(["battle", ...plugins, ...lineupIn(page)], { cwd }));

  await page.getByRole("link", { name: "Workshop" }).press("Enter");
  await button(page, "Close cards.csv").press("Enter");
  await text(card).toMatch(/Dog\s+30 HP · 9 damage/);
});

test.each(SCREENS)("no label of the Workshop runs out of its box on %s", async (_, screen) => {
  const cwd = folder({
    "cards.csv": 'Name,Tier,HP,Damage,Ability\nBee,1,12,10,"On death, deal 2/4/6 damage to everyone."',
  });
  const page = await open(`${HOME}#workshop`, screen);
  await page.getByLabel("Open a sheet").setInputFiles(join(cwd, "cards.csv"));
  for (const label of [/^Max HP/, /^Damage/, /level 2/]) await type(page.getByLabel(label), "5");
  const spilling = (labels) =>
    labels.filter((label) => label.scrollWidth > label.clientWidth).map(({ innerText }) => innerText);
  expect(await page.locator(".box label").evaluateAll(spilling)).toEqual([]);
});
