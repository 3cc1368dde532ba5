import { openLab } from "@war/lab/node";
import { deepStrictEqual } from "node:assert";
import { kernel } from "./kernel.ts";
import { row, target, timed } from "./measure.ts";

/** The kernel's own race comes first, since it gives the baseline's rate. */
export async function census(): Promise<void> {
  const baseline = kernel();
  console.log("\nThe whole census, on two threads");
  const lab = await openLab({ plugins: ["@war/animals"], threads: 2 });
  const { seconds, value } = await timed(() => lab.census());
  await lab.close();
  const { battles, teams, firstWins, secondWins, draws, unbeatenMovingFirst } = value;
  row(`${battles} battles`, `${seconds.toFixed(0)} s`, `wins ${firstWins} / ${secondWins}, draws ${draws}`);
  row("peak memory", `${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`);
  deepStrictEqual(
    [teams, firstWins, secondWins, draws, unbeatenMovingFirst],
    [53_248, 1_562_561_662, 1_264_615_497, 8_172_345, 45],
  );
  target("rate, against the baseline", (baseline * battles) / (seconds * 1e9), "×", { atLeast: 20 });
}
