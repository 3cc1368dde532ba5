// The long run of the kernel against the class engine: npm run differential -- [battles] [seed]
import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import { Random, Registry } from "@war/core";
import { compareEngines, randomRegistry } from "./engines.ts";

const BATTLES_PER_WORLD = 5000;
const [battles = 20_000_000, seed = 1] = process.argv.slice(2).map(Number);
const builtIn = [new Registry().use(animals), new Registry().use(animals, bonus)];
const totals: Record<string, number> = {};

for (let world = 0; world * BATTLES_PER_WORLD < battles; world++) {
  const random = new Random(seed, world);
  const reasons = compareEngines(builtIn[world % 4] ?? randomRegistry(random), BATTLES_PER_WORLD, random);
  for (const [reason, count] of Object.entries(reasons)) totals[reason] = (totals[reason] ?? 0) + count;
  if (world % 200 === 199) console.error(`${(world + 1) * BATTLES_PER_WORLD} agree so far`);
}
console.log("The engines agree on every battle:", totals);
