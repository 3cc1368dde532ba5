// Which of a patch's numbers have no room: one more step of them, and a goal is clearly missed.
import type { BattlesLeft } from "../../field/measure.ts";
import { patchOf, type Knob } from "../../game/knobs.ts";
import type { Job } from "../../job/job.ts";
import type { Goal } from "../check/goal.ts";
import type { BalanceAnswer, FragileNumber } from "./answer.ts";
import { excess, gaugesOf } from "./gauges.ts";
import type { Measure } from "./measure.ts";
import type { Setting } from "./settings.ts";

/** Tries the smallest numbers first, whose steps are the largest, for as long as there are battles. */
export async function findFragile(
  job: Job,
  measure: Measure | undefined,
  { knobs, setting, changed }: { knobs: readonly Knob[]; setting: Setting; changed: readonly number[] },
  left: BattlesLeft,
): Promise<Pick<BalanceAnswer, "fragile" | "fragileSteps">> {
  const steps = changed
    .flatMap((at) =>
      [-1, 1].map((step) => ({ at, knob: knobs[at] as Knob, from: setting[at] ?? 0, to: (setting[at] ?? 0) + step })),
    )
    .filter(({ knob, to }) => knob.isInPlay && to >= knob.min && to <= knob.max)
    .sort((a, b) => Math.abs(a.from) - Math.abs(b.from));
  // A reading's own luck may be as large as its margin, whatever its intervals say.
  const missed = (goals: readonly Goal[]): Goal | undefined =>
    gaugesOf(goals).find(
      (gauge) =>
        gauge.goal.verdict === "missed" &&
        (gauge.goal.low < gauge.goal.high || excess(gauge.level, gauge, -(measure?.margin ?? 0)) !== 0),
    )?.goal;
  const isEnough = (goals: readonly Goal[]): boolean =>
    missed(goals) !== undefined || goals.every(({ value, min, max }) => value >= min && value <= max);
  const fragile: FragileNumber[] = [];
  let [tried, dearest] = [0, 0];
  await job.untilStopped(async () => {
    for (const { at, knob, from, to } of steps) {
      if (!measure || left() <= dearest) return;
      job.progress.stage = `trying ${knob.name} at ${to}`;
      const start = job.battles;
      const goals = await measure.read(patchOf(knobs, setting.with(at, to)), left, isEnough);
      if (!goals) return;
      const goal = missed(goals);
      if (goal)
        fragile.push({ animal: knob.animal, ...(knob.trait && { trait: knob.trait }), key: knob.key, from, to, goal });
      [tried, dearest] = [tried + 1, Math.max(dearest, job.battles - start)];
    }
  });
  return { fragile, fragileSteps: { tried, total: steps.length } };
}
