import type { Registry } from "@war/core";
import { Job } from "../job/job.ts";
import { listTeams } from "../job/listed.ts";
import { localRunner, type Runner } from "../job/runner.ts";
import { checkTypes, type Schemas } from "../options/checks.ts";
import type { LabOptions, TeamsOptions } from "../options/options.ts";

interface Asked {
  readonly registry: Registry;
}

/** Where a lab's tasks run, if not in the calling thread. */
export const runners = new WeakMap<Asked, Runner>();

/** A job on the lab's registry as it is now. */
export function jobOf(lab: Asked, options: LabOptions): Job {
  const registry = lab.registry.clone();
  return new Job(registry, runners.get(lab) ?? localRunner(registry), options);
}

/** The same, once a question's options are checked and its `teams` read. */
export async function start<Options extends LabOptions & TeamsOptions>(
  lab: Asked,
  question: string,
  options: Options,
  schemas: Schemas<Options>,
): Promise<Job> {
  checkTypes(question, options, schemas);
  const job = jobOf(lab, options);
  await listTeams(options, job);
  return job;
}
