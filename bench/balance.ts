import type { BalanceAnswer } from "@war/lab";
import { openLab } from "@war/lab/node";
import { row, target, timed } from "./measure.ts";
import { pluginsOf, type SheetGame } from "./sheet-game.ts";

interface Game {
  readonly plugins: readonly (string | URL)[];
  /** The targets: the seconds of a check and of a balancing, and the patch's size or the animals that it changes. */
  readonly check: number;
  readonly balance: number;
  readonly size?: number;
  readonly animals?: number;
}

const LARGE = { check: 60, balance: 600 };
const GAMES = {
  base: { plugins: ["@war/animals"], check: 10, balance: 120, size: 6 },
  reef: { plugins: [new URL("../docs/examples/reef.ts", import.meta.url)], ...LARGE },
  bonus: { plugins: ["@war/animals", "@war/bonus"], ...LARGE },
  pets: { plugins: [new URL("rosters/pets.ts", import.meta.url)], ...LARGE },
};
/** A patch is judged again on these, since its own seed was part of choosing it. */
const OTHER_SEEDS = [101, 102, 103, 104, 105];

export function balance(game: keyof typeof GAMES): Promise<void> {
  return measure(game, GAMES[game]);
}

export function balanceSheet(sheet: SheetGame): Promise<void> {
  return measure(sheet.path, { plugins: pluginsOf(sheet), check: 15, balance: 240 });
}

async function measure(name: string, { plugins, size, animals, ...seconds }: Game): Promise<void> {
  console.log(`balance with no options, on two threads: ${name}`);
  const lab = await openLab({ plugins, threads: 2 });
  const checked = await timed(() => lab.balance({ check: true, seed: 1 }));
  report("check", checked.value);
  target("  time", checked.seconds, " s", { atMost: seconds.check });
  const { seconds: taken, value: answer } = await timed(() => lab.balance({ seed: 1 }));
  await lab.close();
  report("balance", answer);
  target("  time", taken, " s", { atMost: seconds.balance });
  figure("  size", answer.size, size);
  figure("  animals changed", answer.notes.length, animals);
  const { tried, total } = answer.fragileSteps;
  row("  fragile steps", String(answer.fragile.length), `${tried} of ${total} tried`);

  const patched = await openLab({ plugins, patches: [answer.patch], threads: 2 });
  let passes = 0;
  for (const seed of OTHER_SEEDS) {
    const again = await patched.balance({ check: true, seed });
    report(`  check on seed ${seed}`, again);
    passes += Number(again.met);
  }
  await patched.close();
  target("  seeds that pass", passes, "", { atLeast: OTHER_SEEDS.length });
  row("peak memory", `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}

function figure(label: string, value: number, atMost: number | undefined): void {
  if (atMost === undefined) row(label, value.toFixed(2));
  else target(label, value, "", { atMost });
}

/** The verdict, with the figures of the first few goals that are not met. */
export function report(label: string, { verdict, goals, battles }: BalanceAnswer): void {
  const unmet = goals.filter(({ met }) => !met);
  row(label, verdict, `${battles} battles, ${unmet.length} of ${goals.length} goals not met`);
  const span = (low: number, high: number): string => `${low.toFixed(3)} to ${high.toFixed(3)}`;
  for (const goal of unmet.slice(0, 5))
    row(
      `    ${goal.subject ?? goal.kind}`,
      goal.verdict,
      `${span(goal.low, goal.high)}, goal ${span(goal.min, goal.max)}`,
    );
}
