// Holds the kernel to the class engine. The tests run a few thousand battles of this, and `npm run differential` millions.
import { Game, Random, Registry, type AnimalClass } from "@war/core";
import { buildAnimal, type RecipeTrait } from "../packages/lab/src/game/recipe.ts";
import { TEAM } from "../packages/lab/assembly/layout.ts";
import { admit, laneProblem } from "../packages/lab/src/engines/kernel/admission.ts";
import { Kernel } from "../packages/lab/src/engines/kernel/kernel.ts";
import { STOCK_MOVES, STOCK_TRAITS } from "../packages/lab/src/game/stock.ts";

const LINEUP_SIZE = 2 * TEAM;

/** Random animals of stock traits in random orders, and some of the stock moves. Every one fits the lanes. */
export function randomRegistry(random: Random): Registry {
  const registry = new Registry().use({
    name: "moves",
    specialMoves: STOCK_MOVES.filter(() => random.chance(5, 6)),
    withoutMoves: STOCK_TRAITS,
  });
  // Some worlds are rich in a few traits, so that rare meetings such as five ants come up; some have extreme numbers.
  const odds = STOCK_TRAITS.map(() => random.pick([0, 2, 2, 4, 9]) ?? 0);
  const extremes = random.pick([0, 0, 1, 3]) ?? 0;
  const number = (usual: number, limits: number[]): number =>
    random.chance(extremes, 10) ? (random.pick(limits) ?? 0) : random.int(usual);
  const value = (key: string): number => {
    if (key === "takes") return random.int(101);
    if (key === "deals") return number(250, [0, 100, 1000]);
    return number(key === "below" ? 40 : 5, [0, 63, 127, 128, 254, 255, 256, 1000]);
  };
  for (const size = random.pick([2, 5, 16, 17, 40]) ?? 0; registry.animals.length < size;) {
    const traits: RecipeTrait[] = [];
    for (const [index, { name, ranges }] of STOCK_TRAITS.entries()) {
      const options = Object.fromEntries(Object.keys(ranges).map((key) => [key, value(key)]));
      if (random.chance(odds[index] ?? 0, 10)) traits.splice(random.int(traits.length + 1), 0, { name, options });
    }
    const species = {
      name: `Beast${registry.animals.length}`,
      maxHp: 1 + number(45, [0, 126, 127, 253, 254]),
      damage: number(12, [0, 127, 128, 254, 255]),
    };
    const Class: AnimalClass = buildAnimal({ species, traits }, registry);
    if (!laneProblem(Class, species)) registry.register(Class);
  }
  return registry;
}

/** Plays random line-ups on both engines. Throws at the first difference, and else counts the battles by their reason. */
export function compareEngines(registry: Registry, battles: number, random: Random): Record<string, number> {
  const entries = registry.animals;
  const { tables, takesAll, slowPath } = admit(
    registry,
    entries.map(({ name }) => name),
    "auto",
  );
  if (!takesAll) throw new Error(`The kernel does not take these animals: ${slowPath[0]?.reason}.`);
  const lineups = new Uint16Array(battles * LINEUP_SIZE);
  for (let at = 0; at < lineups.length;) {
    const animal = random.int(entries.length);
    const copies = lineups.subarray(at - (at % TEAM), at).filter((other) => other === animal).length;
    if (copies < (entries[animal]?.Class.species.maxPerTeam ?? TEAM)) lineups[at++] = animal;
  }

  const reasons: Record<string, number> = {};
  // The lab does not ask for endings, and without them the kernel takes short cuts. So both ways are held to the classes.
  const { winners, hpLeft } = Kernel.shared().play(tables, lineups, true);
  for (const [battle, report] of Kernel.shared().report(tables, lineups).entries()) {
    const ids = Array.from(
      lineups.subarray(battle * LINEUP_SIZE, (battle + 1) * LINEUP_SIZE),
      (animal) => entries[animal]?.id ?? 0,
    );
    const game = new Game({ registry, teams: [ids.slice(0, TEAM), ids.slice(TEAM)] });
    const expected = {
      ...game.run(),
      hp: game.teams.flatMap((team) => Array.from({ length: TEAM }, (_, position) => team.at(position)?.hp)),
    };
    const totals = game.teams.map((team) => team.living().reduce((sum, { hp }) => sum + hp, 0));
    const fromKernel = JSON.stringify([report, winners[battle], hpLeft[2 * battle], hpLeft[2 * battle + 1]]);
    const fromClasses = JSON.stringify([expected, expected.winner ?? 0, ...totals]);
    if (fromKernel !== fromClasses)
      throw new Error(`For ${ids.join(" ")} the kernel gives ${fromKernel}, and the classes ${fromClasses}.`);
    reasons[report.reason] = (reasons[report.reason] ?? 0) + 1;
  }
  return reasons;
}
