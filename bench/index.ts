// `npm run bench` runs the usual sections against the built packages; `npm run bench -- engine` runs one.
// `--sheet cards.csv --budget 20` puts another sheet in the place of the gallery's.
// `rate-shop --sheet cards.csv` gives it the default shop, and no budget.
// `tavern --sheet cards.csv --boards boards.jsonl` plays the boards of a file that has `{ "teams": … }` on each line.
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { arena } from "./arena.ts";
import { balance, balanceSheet } from "./balance.ts";
import { balanceRandom } from "./balance-random.ts";
import { census } from "./census.ts";
import { engine, engineWith, engineWithSheet } from "./engine.ts";
import { fork } from "./fork.ts";
import { kernel } from "./kernel.ts";
import { lab } from "./lab.ts";
import { questions } from "./questions.ts";
import { rateSheet } from "./rate-sheet.ts";
import { rateShop } from "./rate-shop.ts";
import gallery from "./rosters/gallery.ts";
import pets from "./rosters/pets.ts";
import { HEDGEROW } from "./sheet-game.ts";
import { slots } from "./slots.ts";
import { solve } from "./solve.ts";
import { tavernBoards } from "./tavern.ts";

const { values, positionals } = parseArgs({
  options: { sheet: { type: "string" }, budget: { type: "string" }, boards: { type: "string" } },
  allowPositionals: true,
});
const sheet = { path: values.sheet ?? HEDGEROW.path, budget: Number(values.budget ?? HEDGEROW.budget) };

const sections: Record<string, () => unknown> = {
  engine,
  "engine-pets": () => engineWith(pets),
  "engine-gallery": () => engineWith(gallery),
  "engine-sheet": () => engineWithSheet(sheet, false),
  light: () => engineWithSheet(sheet, true),
  tavern: () => tavernBoards(values.sheet, values.boards),
  "rate-sheet": () => rateSheet(sheet),
  "rate-shop": () => rateShop(values.sheet),
  fork,
  arena,
  slots: () => slots(sheet),
  lab,
  questions: () => questions(sheet),
  solve,
  kernel,
  census,
  balance: () => balance("base"),
  "balance-reef": () => balance("reef"),
  "balance-sheet": () => balanceSheet(sheet),
  "balance-random": balanceRandom,
  "balance-bonus": () => balance("bonus"),
  "balance-pets": () => balance("pets"),
};
const chosen =
  positionals.length > 0
    ? positionals
    : [
        "engine",
        "engine-pets",
        "engine-gallery",
        "engine-sheet",
        "light",
        "tavern",
        "slots",
        "fork",
        "arena",
        "lab",
        "questions",
        "rate-shop",
        "solve",
        "balance",
        "census",
      ];

for (const name of chosen) {
  const section = sections[name];
  if (!section) throw new Error(`No section "${name}". Choose from: ${Object.keys(sections).join(", ")}.`);
  if (chosen.length > 1) {
    // Each gets a process of its own, since what V8 learns from one roster slows the next.
    const flags = Object.entries(values).map(([flag, value]) => `--${flag}=${value}`);
    execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), name, ...flags], {
      stdio: "inherit",
    });
    continue;
  }
  console.log(
    `\n${name}: Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? "an unknown processor"}`,
  );
  await section();
}
