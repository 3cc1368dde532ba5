// The long run of the kernel and the light board against the class engine: npm run differential -- [battles] [seed]
import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import { Random, Registry } from "@war/core";
import { compareEngines, randomRegistry } from "./engines.ts";
import { compareBoards } from "./random-sheet.ts";

const BATTLES_PER_WORLD = 5000;
const BATTLES_PER_SHEET = 500;
/** A battle of random sentences takes the class engine about ten times as long. */
const LIGHT_SHARE = 0.1;
const [battles = 20_000_000, seed = 1] = process.argv.slice(2).map(Number);
const builtIn = [new Registry().use(animals), new Registry().use(animals, bonus)];
const totals: Record<string, number> = {};

for (let world = 0; world * BATTLES_PER_WORLD < battles; world++) {
  const random = new Random(seed, world);
  const reasons = compareEngines(builtIn[world % 4] ?? randomRegistry(random), BATTLES_PER_WORLD, random);
  for (const [reason, count] of Object.entries(reasons)) totals[reason] = (totals[reason] ?? 0) + count;
  if (world % 200 === 199) console.error(`${(world + 1) * BATTLES_PER_WORLD} agree so far`);
}
console.log("The kernel agrees on every battle:", totals);

let played = 0;
for (let sheet = 0; played < LIGHT_SHARE * battles; sheet++)
  played += compareBoards(seed * 2 ** 32 + sheet, BATTLES_PER_SHEET);
console.log(`The light board agrees on each of ${played} battles.`);
