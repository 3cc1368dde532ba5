// How much work a job's battles are. Unlike a timing, it is the same on every machine, so answers may depend on it.
import { LightBoard } from "@war/core/light";
import { needingClasses } from "../engines/light/admission.ts";
import { TeamCounts } from "../teams/counts.ts";
import type { Job } from "./job.ts";

// What a battle costs, in battles on the kernel.
const LIGHT_BOARD_WORK = 40;
const CLASS_ENGINE_WORK = 200;

/** The share of battles between random teams that the kernel cannot take. */
export function offKernelShare(job: Job): number {
  if (job.scope.engine === "classes" || job.slots.hasOthers || LightBoard.plays(job.registry.rules)) return 1;
  return shareWith(
    job,
    job.slowPath.map(({ name }) => name),
  );
}

/** What a battle between random teams costs. The light board counts even when it is turned off, which thus changes no answer. */
export function workPerBattle(job: Job): number {
  const { registry, scope } = job;
  if (!LightBoard.plays(registry.rules)) return 1 + CLASS_ENGINE_WORK * offKernelShare(job);
  return LIGHT_BOARD_WORK + CLASS_ENGINE_WORK * shareWith(job, needingClasses(registry, scope.names));
}

/** The share of battles between random teams that hold any of these animals. */
function shareWith({ scope: { names, caps }, space }: Job, animals: readonly string[]): number {
  const excluded = new Set(animals);
  const others = caps.map((cap, animal) => (excluded.has(names[animal] ?? "") ? 0 : cap));
  return 1 - (new TeamCounts({ ...space.rules, caps: others }).total / space.size) ** 2;
}

/** How many teams make a task of comfortable size. */
export function teamsPerTask(job: Job): number {
  return CLASS_ENGINE_WORK * offKernelShare(job) > 1 ? 2048 : 16_384;
}
