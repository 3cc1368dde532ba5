import { Game } from "@war/core";
import { expect, test } from "vitest";
import { base } from "../../../../test/battle.ts";
import { buildAnimal, Lab, mergeCensus } from "../index.ts";
import { openLab } from "../node.ts";

const lab = new Lab(base);
const DOGS = [0, 0, 0, 0, 0];

test.each([
  ['rate has no option "banned"', () => lab.rate([], { banned: ["Dog"] })],
  ['tune has no option "hp"', () => lab.tune("Dog", { hp: [20] })],
  ['tournament has no option "ban"', () => lab.tournament([DOGS, DOGS], { ban: [1] })],
  ['odds has no option "maxTurns"', () => lab.odds(new Game({ registry: base, teams: [DOGS, DOGS] }), { maxTurns: 9 })],
  ['A knob has no option "most"', () => lab.balance({ knobs: [{ name: "Dog.maxHp", most: 9 }] })],
  ['mergeCensus has no option "seed"', () => mergeCensus([], { seed: 1 })],
  ['openLab has no option "workers"', () => openLab({ plugins: [], workers: 2 })],
  ['A recipe has no option "trait"', () => buildAnimal({ species: {}, trait: [] }, base)],
  ["new Lab takes a registry and no more", () => new Lab(base, { threads: 2 })],
  ["new Lab takes a registry and no more", () => new Lab({ registry: base })],
  ["plugins must be a list", () => openLab({})],
  ['maxHours must be a number, but is "1"', () => lab.census({ maxHours: "1" })],
  ["seed must be a number, but is null", () => lab.counter(DOGS, { seed: null })],
  ["ban must be a list", () => lab.solve({ ban: "Dog" })],
  ['method must be "scan" or "search"', () => lab.solve({ method: "guess" })],
  ['engine must be "auto" or "classes"', () => lab.rate([], { engine: "simd" })],
  ["check must be true or false", () => lab.balance({ check: "no" })],
  ['maxGain must be a number, but is "1"', () => lab.balance({ maxGain: "1" })],
  ['balance has no option "teams"', () => lab.balance({ teams: [DOGS] })],
  ["signal must be an instance of AbortSignal", () => lab.rate([], { signal: new AbortController() })],
  ["damage must be a list", () => lab.tune("Dog", { knobs: { damage: 5 } })],
  ["ban[1] must be a number or a string, but is null", () => lab.rate([], { ban: ["Dog", null] })],
  ["animals must be a list", () => lab.rate({ precision: 0.1 })],
])("what the lab does not know is refused: %s", async (message, ask) => {
  await expect((async () => ask())()).rejects.toMatchObject({
    code: "invalid-argument",
    message: expect.stringContaining(message),
  });
});
