// How much work a job's battles are. Unlike a timing, it is the same on every machine, so answers may depend on it.
import { TeamCounts } from "../teams/counts.ts";
import type { Job } from "./job.ts";

const CLASS_ENGINE_WORK = 200;

/** The share of battles between random teams that the kernel cannot take. */
export function slowShare({ scope: { names, caps, engine }, space, slots, slowPath }: Job): number {
  if (engine === "classes" || slots.hasOthers) return 1;
  const slow = new Set(slowPath.map(({ name }) => name));
  const fastCaps = caps.map((cap, animal) => (slow.has(names[animal] ?? "") ? 0 : cap));
  return 1 - (new TeamCounts({ ...space.rules, caps: fastCaps }).total / space.size) ** 2;
}

/** What a battle between random teams costs, in battles on the kernel. */
export function workPerBattle(job: Job): number {
  return 1 + CLASS_ENGINE_WORK * slowShare(job);
}

/** How many teams make a task of comfortable size. */
export function teamsPerTask(job: Job): number {
  return workPerBattle(job) > 2 ? 2048 : 16_384;
}
