import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatLink, parseLink } from "./link.ts";

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8").trim();
const [stored, second, third] = [1, 2, 3].map((version) => fixture(`link-v${version}.txt`));

const asWritten = (link) => `${link.replace(/v=\d&/, "")}&v=3`;

test("a version 1 link opens whole, and is written as version 3", () => {
  const link = parseLink(stored);
  expect(link.setup).toMatchObject({
    bonus: true,
    drafts: [{ name: "Sea & Otter", changes: { maxHp: 26, damage: 5, traits: { Armored: { takes: 80 } } } }],
  });
  expect(link.setup.teams[0]).toEqual(["Sea & Otter", "Phoenix", "Bat", "Dog", "Shark"]);
  expect(formatLink(link)).toBe(asWritten(stored));
});

test("a version 2 link holds several animals, a patch and rolls", () => {
  const link = parseLink(second);
  expect(link.setup.drafts.map(({ name }) => name)).toEqual(["Crab", "Émile", "Dragon"]);
  expect(link.setup.rolls).toEqual([
    { turn: 0, seed: 7 },
    { turn: 3, seed: 12 },
  ]);
  expect(formatLink(link)).toBe(asWritten(second));
});

test("a version 3 link holds empty positions and items", () => {
  const link = parseLink(third);
  expect(link.setup.teams).toEqual([
    [{ animal: "Dog", traits: { Armored: { takes: 40 } } }, null, "Hawk", "Dog", "Shark"],
    ["Cat", { animal: "Turtle", traits: { Flying: {} } }, "Shark", "Cat", null],
  ]);
  expect(formatLink(link)).toBe(asWritten(third));
});

test("a link that is cut anywhere is refused", () => {
  const link = asWritten(third);
  for (let end = "#battle?p".length; end < link.length; end++)
    expect(() => parseLink(link.slice(0, end))).toThrow("cut short");
});

test("teams from before a change of the team size lose no animal", () => {
  const teamsOf = (first, other) =>
    parseLink(`#battle?v=3&p1=${first.join("&p1=")}&p2=${other.join("&p2=")}`).setup.teams;
  expect(teamsOf(["Dog"], ["Cat"])[1]).toEqual(["Cat", null, null, null, null]);
  const six = Array(6).fill("Dog");
  expect(teamsOf(six, six.with(2, ""))).toEqual([six, six.slice(1)]);
});

test("no link is the worked example", () => {
  expect(parseLink("").setup.teams.flat().join(" ")).toBe("Dog Hawk Bat Dog Shark Cat Turtle Shark Cat Hawk");
});

test.each([".", ").", ",", "%22", "!"])("a link that a sentence left %s on is the same link", (ending) => {
  for (const hash of [stored, stored.split("&animal")[0]]) expect(parseLink(hash + ending)).toEqual(parseLink(hash));
});

test.each([
  [stored.replace("Armored", "constructor"), 'Unknown trait "constructor"'],
  [stored.replace("%3A26", "%3Anull"), "Max HP must be a whole number, 1 or more."],
  [second.replace("%22Dragon", "%22Wyvern"), "This game has no Wyvern to change."],
])("an animal that does not fit is left out, and the teams stay (%#)", (hash, message) => {
  const { leftOut, setup } = parseLink(hash);
  expect(leftOut).toContain(message);
  expect(setup.teams[1]).toEqual(["Cat", "Turtle", "Shark", "Cat", "Hawk"]);
});

test.each([
  [stored.slice(0, -9), "Its animal cannot be read"],
  [second.slice(0, -9), "Its patch cannot be read"],
  [second.replace("3-12", "0-12"), "Its dice cannot be read"],
  [stored.replace("v=1", "v=4"), "versions 1 to 3"],
  [third.replace("%7B%22takes%22%3A40%7D", "4"), "Its list of items cannot be read"],
  [third.replace("P1%3A0", "P1%3A1"), "items for no animal"],
  [stored.replace("bonus=1", "bonus=yes"), "whether the bonus is on"],
  [stored.replace("&p2=Cat", ""), "Player 2 needs 5 animals, but has 4."],
  [stored + "x".repeat(100_000), "characters long"],
  ["#nowhere", "no view"],
])("a damaged link is refused with its cause (%#)", (hash, message) => expect(() => parseLink(hash)).toThrow(message));
