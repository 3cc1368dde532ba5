import type { GainsAnswer } from "@war/lab";
import { openLab } from "@war/lab/node";
import { fileURLToPath } from "node:url";
import { row, target, timed } from "./measure.ts";
import { withRules } from "./sheet-game.ts";

const ORCHARD = ["csv", "ts"].map((end) => fileURLToPath(new URL(`../docs/examples/orchard.${end}`, import.meta.url)));

/** Every card's gain, with no options. A sheet in the gallery's place gets the default shop. */
export async function rateShop(sheet: string | undefined): Promise<void> {
  const plugins = sheet === undefined ? ORCHARD : withRules(sheet, "minTeamSize: 1, shop: {}");
  console.log(`rate, on two threads: ${plugins[0] ?? ""}`);
  const { seconds, value } = await timed(async () => {
    const lab = await openLab({ plugins, threads: 2 });
    return lab.rate<GainsAnswer>().finally(() => lab.close());
  });
  const cards = [...value.animals, ...value.items].sort((a, b) => b.gain - a.gain);
  target("rate", seconds, " s", { atMost: 90 });
  row("  runs", String(value.runs), `${cards.length} cards`);
  target("  widest half-interval", Math.max(...cards.map(({ gain, high }) => high - gain)), " wins", { atMost: 0.1 });
  target("  peak memory", process.resourceUsage().maxRSS / 1024, " MB", { atMost: 500 });
  const ends = { strongest: cards.slice(0, 3), weakest: cards.slice(-3).reverse() };
  for (const [title, some] of Object.entries(ends))
    row(`  ${title}`, "", some.map(({ name, gain }) => `${name} ${gain.toFixed(2)}`).join(", "));
}
