import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import { Random, Registry } from "@war/core";
import { expect, test } from "vitest";
import { compareEngines, randomRegistry } from "../../../../../scripts/engines.ts";
import { Lab } from "../../index.ts";
import { admit } from "./admission.ts";
import { Kernel } from "./kernel.ts";

const base = () => new Registry().use(animals);

test("it matches for random stock traits, orders and numbers, up to the lanes' limits", () => {
  const reasons = Array.from({ length: 120 }, (_, world) => new Random(7, world)).map((random) =>
    compareEngines(randomRegistry(random), 150, random),
  );
  expect(new Set(reasons.flatMap(Object.keys))).toEqual(new Set(["elimination", "stalemate", "turn-limit"]));
});

test("a cross of random animals adds up to its battles, played one by one", () => {
  for (let world = 0; world < 40; world++) {
    const random = new Random(8, world);
    const registry = randomRegistry(random);
    const names = registry.animals.map(({ name }) => name);
    const { tables } = admit(registry, names, "auto");
    const teams = (count) => Array.from({ length: count }, () => [0, 1, 2, 3, 4].map(() => random.int(names.length)));
    const [rows, columns] = [teams(130), teams(21)];
    const lineups = Uint16Array.from(rows.flatMap((row) => columns.flatMap((column) => [...row, ...column])));
    const winners = Kernel.shared()
      .report(tables, lineups)
      .map(({ winner }) => winner);
    const wins = (seat) =>
      rows.map((_, row) => columns.filter((_, column) => winners[21 * row + column] === seat).length);
    const points = columns.map((_, column) =>
      rows.reduce((sum, _, row) => sum + [1, 0, 2][winners[21 * row + column] ?? 0], 0),
    );
    const totals = Kernel.shared().cross(tables, Uint16Array.from(rows.flat()), Uint16Array.from(columns.flat()));
    expect(Object.values(totals).map((counts) => [...counts])).toEqual([wins(1), wins(2), points]);
  }
});

test("a census on the kernel equals one on the class engine", async () => {
  const lab = new Lab(base().use(bonus));
  const options = { ban: [0, 2, 3, 4, 5, 8, 10], maxCopies: 2, top: 1000 };
  const { slowPath, ...expected } = await lab.census({ ...options, engine: "classes" });
  expect([slowPath.length, await lab.census(options)]).toEqual([4, { ...expected, slowPath: [] }]);
});
