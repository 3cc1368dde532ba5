import { openLab } from "@war/lab/node";
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { fastest, row, target, timed } from "./measure.ts";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export async function lab(): Promise<void> {
  console.log("The lab: a 16th of the census on one thread and on two, and then war rate from start to end");
  const labs = await Promise.all([1, 2].map((threads) => openLab({ plugins: ["@war/animals"], threads })));
  const seconds = [Infinity, Infinity];
  const answers: unknown[] = [];
  for (let round = 0; round < 3; round++) {
    for (const [index, each] of labs.entries()) {
      const run = await timed(() => each.censusShard(5, 16));
      seconds[index] = Math.min(seconds[index] ?? Infinity, run.seconds);
      answers[index] = run.value;
    }
  }
  await Promise.all(labs.map((each) => each.close()));
  deepStrictEqual(answers[1], answers[0]);
  const [one = 0, two = 0] = seconds;
  row("one thread", `${one.toFixed(2)} s`);
  row("two threads", `${two.toFixed(2)} s`);
  target("two threads against one", one / two, "×", { atLeast: 1.7 });

  const command = [
    path("../packages/cli/dist/index.js"),
    "rate",
    "Porcupine",
    "--plugin",
    path("../docs/examples/porcupine.ts"),
    "--threads",
    "2",
  ];
  const rating = await fastest(5, () => execFileSync(process.execPath, command));
  target("war rate, slow path, to ±0.005", rating.seconds, " s", { atMost: 3 });

  const matchup = "Fox Fox Ant Goat Mosquito vs Mosquito Fox Ant Goat Fox".split(" ");
  const odds = [command[0] ?? "", "odds", ...matchup, "--plugin", path("rosters/pets.ts")];
  const asking = await fastest(5, () => execFileSync(process.execPath, odds));
  target("war odds, pets, to ±0.01", asking.seconds, " s", { atMost: 2 });
}
