// In a game with a shop, each version has bots of its own, and an edit is told by what it does to the gains.
import { Allowance } from "../../job/allowance.ts";
import type { Job } from "../../job/job.ts";
import { Bots } from "../../runs/bots.ts";
import { precisionOverRuns, runTrials } from "../../runs/trial.ts";
import type { GameChange } from "./changes.ts";
import type { DiffOptions } from "./diff.ts";
import type { ScoreChange } from "./shift.ts";

export async function gainChanges(
  jobs: readonly [Job, Job],
  changes: readonly GameChange[],
  options: DiffOptions,
): Promise<ScoreChange[]> {
  const focus = changes.map(({ name }) => name);
  const groups = jobs.map((job) => new Bots(job, { focus }));
  const allowance = await new Allowance(jobs[1], options, Infinity, options.seconds === undefined ? 0.5 : 1).start();
  // It is the edited cards that must be precise, or all if none of them is on sale.
  const marginOf = (bots: Bots): number => {
    const readings = bots.read();
    const edited = readings.filter(({ name }) => focus.includes(name));
    return Math.SQRT2 * Math.max(0, ...(edited.length > 0 ? edited : readings).map(({ margin }) => margin()));
  };
  await runTrials(groups, precisionOverRuns(jobs[1], options), marginOf, () => allowance.left > 0);

  const [before, after] = groups.map((bots) => new Map(bots.read().map((reading) => [reading.name, reading])));
  const names = [...new Set([...(before?.keys() ?? []), ...(after?.keys() ?? [])])];
  return names.map((name) => {
    const [old, now] = [before?.get(name), after?.get(name)];
    const ends = { name, tier: (now ?? old)?.tier ?? 1, before: old?.gain ?? null, after: now?.gain ?? null };
    if (!old || !now) return { ...ends, change: null, low: null, high: null };
    const [change, margin] = [now.gain - old.gain, Math.hypot(old.margin(names.length), now.margin(names.length))];
    return { ...ends, change, low: change - margin, high: change + margin };
  });
}
