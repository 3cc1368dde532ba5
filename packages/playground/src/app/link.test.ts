import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_SETUP, formatLink, mended, parseLink } from "./link.ts";

const stored = readFileSync(new URL("../../fixtures/link-v1.txt", import.meta.url), "utf8").trim();

test("a version 1 link opens whole, and is written the same way", () => {
  const link = parseLink(stored);
  expect(link.setup).toMatchObject({
    bonus: true,
    animal: { species: { name: "Sea & Otter" }, traits: [{ name: "Armored" }] },
  });
  expect(link.setup.teams[0]).toEqual(["Sea & Otter", "Phoenix", "Bat", "Dog", "Shark"]);
  expect(formatLink(link)).toBe(stored);
});

test("no link is the worked example", () => {
  expect(parseLink("")).toEqual({ view: "battle", setup: DEFAULT_SETUP });
});

test("turning the bonus off replaces its animals", () => {
  expect(mended({ ...parseLink(stored).setup, bonus: false }).teams[0][1]).toBe("Dog");
});

test.each([
  [stored.slice(0, -9), "Its animal cannot be read"],
  [stored.replace("v=1", "v=2"), "version 1"],
  [stored.replace("&p2=Cat", ""), "needs 5 slots"],
  [stored.replace("Armored", "constructor"), "no trait named"],
  [stored + "x".repeat(10_000), "characters long"],
  ["#nowhere", "no view"],
])("a damaged link is refused with its cause (%#)", (hash, message) => expect(() => parseLink(hash)).toThrow(message));
