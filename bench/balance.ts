import type { BalanceAnswer } from "@war/lab";
import { openLab } from "@war/lab/node";
import { row, target, timed } from "./measure.ts";

const GAMES = {
  base: { plugins: ["@war/animals"], seeds: [1, 2, 3, 4, 5], minutes: 2 },
  bonus: { plugins: ["@war/animals", "@war/bonus"], seeds: [1], minutes: 5 },
  pets: { plugins: [new URL("rosters/pets.ts", import.meta.url)], seeds: [1], minutes: 10 },
};

/** A patch that was found by search is judged again with another seed, since its own was part of choosing it. */
export async function balance(game: keyof typeof GAMES): Promise<void> {
  const { plugins, seeds, minutes } = GAMES[game];
  console.log(`balance with no options, on two threads: ${game}`);
  const lab = await openLab({ plugins, threads: 2 });
  for (const seed of seeds) {
    const { seconds, value: answer } = await timed(() => lab.balance({ seed }));
    row(`seed ${seed}`, verdict(answer), `${answer.changes.length} numbers, ${answer.battles} battles`);
    target("  time", seconds, " s", { atMost: 60 * minutes });
    if (game === "base") target("  size", answer.size, "", { atMost: 5 });
    else row("  size", answer.size.toFixed(2));
    if (answer.after.exact) continue;
    const patched = await openLab({ plugins, patches: [answer.patch], threads: 2 });
    row("  with another seed", verdict(await patched.balance({ check: true, seed: seed + 100 })));
    await patched.close();
  }
  await lab.close();
}

function verdict({ met, after }: BalanceAnswer): string {
  return `${met ? "met" : "MISSED"} by ${after.method}, least pick ${after.picks.at(-1)?.rate.toFixed(3) ?? ""}`;
}
