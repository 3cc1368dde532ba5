// Which of a patch's numbers have no room: one more step of them, and a goal is clearly missed.
import type { Knob } from "../../game/knobs.ts";
import type { Job } from "../../job/job.ts";
import type { BalanceAnswer, FragileNumber } from "./answer.ts";
import type { Reading } from "./measure.ts";
import type { Setting } from "./settings.ts";

/** Tries the smallest numbers first, whose steps are the largest, for as long as there are battles to `read` by. */
export async function findFragile(
  job: Job,
  { knobs, setting, changed }: { knobs: readonly Knob[]; setting: Setting; changed: readonly number[] },
  read: (setting: Setting) => Promise<Reading> | undefined,
): Promise<Pick<BalanceAnswer, "fragile" | "fragileSteps">> {
  const steps = changed
    .flatMap((at) =>
      [-1, 1].map((step) => ({ at, knob: knobs[at] as Knob, from: setting[at] ?? 0, to: (setting[at] ?? 0) + step })),
    )
    .filter(({ knob, to }) => knob.isInPlay && to >= knob.min && to <= knob.max)
    .sort((a, b) => Math.abs(a.from) - Math.abs(b.from));
  const fragile: FragileNumber[] = [];
  let tried = 0;
  for (const { at, knob, from, to } of steps) {
    job.progress.stage = `trying ${knob.name} at ${to}`;
    const reading = await read(setting.with(at, to));
    if (!reading?.isMeasured || job.signal?.aborted) break;
    const goal = reading.goals.find(({ verdict }) => verdict === "missed");
    if (goal)
      fragile.push({ animal: knob.animal, ...(knob.trait && { trait: knob.trait }), key: knob.key, from, to, goal });
    tried++;
  }
  return { fragile, fragileSteps: { tried, total: steps.length } };
}
