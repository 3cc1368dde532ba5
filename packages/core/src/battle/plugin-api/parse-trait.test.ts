import { Armored, Flying } from "@war/animals";
import { expect, test } from "vitest";
import { refusal } from "../../../../../test/battle.ts";
import { defineTrait, formatTrait, parseTrait } from "../../index.ts";

const Shiny = defineTrait({ name: "Shiny" });
const traits = [Armored, Flying, Shiny];

test.each([
  ["Shiny", Shiny, {}, "Shiny"],
  [" flying ", Flying, {}, "Flying"],
  ["Armored:50", Armored, { takes: 50 }, "Armored:50"],
  ["ARMORED : takes = +50", Armored, { takes: 50 }, "Armored:50"],
  ["Flying:heal=1:damage=2", Flying, { damage: 2, heal: 1 }, "Flying:damage=2:heal=1"],
  ["Flying:damage=1:heal=3", Flying, { damage: 1, heal: 3 }, "Flying:heal=3"],
])("%j is read, and written without its defaults", (text, trait, options, written) => {
  expect(parseTrait(text, traits)).toEqual({ trait, options });
  expect(formatTrait(parseTrait(text, traits))).toBe(written);
  expect(formatTrait(parseTrait(written, traits))).toBe(written);
});

test.each([
  ["Flyng", /Did you mean Flying/],
  ["Submarine", /Choose from Armored, Flying, Shiny/],
  ["Shiny:1", /no numbers to give/],
  ["Flying:2", /Write it as Flying:damage=…:heal=…/],
  ["Flying:speed=2", /speed/],
  ["Armored:", /takes/],
  ["Armored:1.5", /takes/],
  ["Armored:-1", /takes/],
])("%j is refused", (text, message) => {
  const error = refusal(() => parseTrait(text, traits));
  expect(error.code).toBe("invalid-trait");
  expect(error.message).toMatch(message);
});

test("of two traits with one name, the earlier wins", () => {
  expect(parseTrait("Shiny", [Shiny, defineTrait({ name: "Shiny" })]).trait).toBe(Shiny);
});
