import { openLab } from "@war/lab/node";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { report } from "./balance.ts";
import { row, target, timed } from "./measure.ts";
import { randomGame } from "./rosters/random.ts";

/** The cards of each sheet, the quickest first. Their seeds count up from the first. */
const SHEETS = [
  ...[5, 5, 6, 6, 7, 8, 9, 10, 12, 14, 18].map((cards) => ({ cards, hasShop: false })),
  ...[5, 6, 8, 10, 14].map((cards) => ({ cards, hasShop: true })),
  ...[24, 30, 45, 60].map((cards) => ({ cards, hasShop: false })),
];

const FIRST_SEED = 61;

export async function balanceRandom(): Promise<void> {
  console.log("balance with no options, on two threads: random sheets, each checked again on another seed");
  const folder = mkdtempSync(join(tmpdir(), "war-bench-"));
  let passes = 0;
  for (const [at, { cards, hasShop }] of SHEETS.entries()) {
    const { sheet, rules } = randomGame(FIRST_SEED + at, cards, hasShop);
    const plugins = [join(folder, `${at}.csv`), join(folder, `${at}.mjs`)] as const;
    writeFileSync(plugins[0], sheet);
    writeFileSync(
      plugins[1],
      `import { line } from "@war/core"; export default { name: "rules", rules: { ...line, ...${JSON.stringify(rules)} } };`,
    );
    const lab = await openLab({ plugins, threads: 2 });
    const { seconds, value: answer } = await timed(() => lab.balance({ seed: 1 }));
    await lab.close();
    report(`sheet ${FIRST_SEED + at}: ${cards} cards${hasShop ? " and a shop" : ""}`, answer);
    const left = answer.unmendable.length > 0 ? `, unmendable: ${answer.unmendable.join(", ")}` : "";
    row(
      "  time",
      `${seconds.toFixed(0)} s`,
      `${answer.notes.length} cards changed, size ${answer.size.toFixed(1)}${left}`,
    );
    if (!answer.met) continue;
    const patched = await openLab({ plugins, patches: [answer.patch], threads: 2 });
    const again = await patched.balance({ check: true, seed: 101 });
    await patched.close();
    report("  check on seed 101", again);
    passes += Number(again.met);
  }
  rmSync(folder, { recursive: true });
  target("sheets that pass both", passes, "", { atLeast: 16 });
}
