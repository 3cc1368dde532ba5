import { openLab } from "@war/lab/node";
import { baselineTime } from "./baseline.ts";
import { row, target, timed } from "./measure.ts";
import { pluginsOf, type SheetGame } from "./sheet-game.ts";

/** A whole `rate`, with the lab's own work and its start, against the baseline's battle. */
export async function rateSheet(sheet: SheetGame): Promise<void> {
  console.log(`rate, on one thread: ${sheet.path}`);
  const { seconds, value } = await timed(async () => {
    const lab = await openLab({ plugins: pluginsOf(sheet), threads: 1 });
    return lab.rate().finally(() => lab.close());
  });
  const baseline = baselineTime();
  row("rate", `${seconds.toFixed(1)} s`, `${value.battles} battles`);
  target("a battle, against the baseline", (seconds * 1e9) / value.battles / baseline, "×", { atMost: 4.5 });
}
