import { fromSheet } from "@war/abilities";
import { defineTrait, Game, line, Random, Registry, speciesOf, type Slot } from "@war/core";
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { drawTeam } from "./engine.ts";
import { row, timed } from "./measure.ts";
import type { SheetGame } from "./sheet-game.ts";

const BATTLES = 10_000;
const ROUNDS = 5;

const Pebble = defineTrait({ name: "Pebble", describe: () => "does nothing", reactions: () => ({}) });

/** The changes alter no battle, so each kind of slot plays the same ones, and only its own cost differs. */
export async function slots({ path, budget }: SheetGame): Promise<void> {
  console.log(`Slots with changes: ${BATTLES} battles of ${path}, one thread, no listener`);
  const rules = { name: "rules", rules: { ...line, budget }, traits: [Pebble] };
  const registry = new Registry().use(fromSheet(readFileSync(path, "utf8")), rules);
  const random = new Random(1);
  const lineups = Array.from({ length: BATTLES }, () => [drawTeam(registry, random), drawTeam(registry, random)]);
  const kinds: Record<string, (animal: number) => Slot> = {
    plain: (animal) => animal,
    "own numbers": (animal) => {
      const { maxHp, damage } = speciesOf(registry.animal(animal).Class);
      return { animal, maxHp, damage };
    },
    "an item": (animal) => ({ animal, traits: { Pebble: {} } }),
  };
  const runs = Object.entries(kinds).map(([name, slotOf]) => ({
    name,
    battles: lineups.map((teams) => teams.map((team) => team.map(slotOf))),
    seconds: Infinity,
  }));
  let expected: unknown;
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs) {
      const { seconds, value } = await timed(() =>
        run.battles.map((teams, seed) => new Game({ registry, teams, seed }).run().winner),
      );
      deepStrictEqual(value, (expected ??= value));
      run.seconds = Math.min(run.seconds, seconds);
    }
  }
  const [plain, ...changed] = runs;
  for (const { name, seconds } of changed)
    row(`${name}, against plain slots`, `${(seconds / (plain?.seconds ?? NaN)).toFixed(2)}×`);
}
