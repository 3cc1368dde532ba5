import type { Simulator } from "../engines/simulator.ts";
import type { Job } from "./job.ts";

const PROBES = 128;

/** Plays probes on the class engine. They are not among the battles that an answer rests on. */
export function probeTask(
  { classes, task }: Simulator,
  { lineups }: { lineups: readonly Uint16Array[] },
): { battles: number; courses: number[] } {
  return { battles: 0, courses: lineups.map((lineup, seed) => classes.probe(lineup, seed, task)) };
}

/**
 * Does work whose result may be called exact. Probes are played before it and after it, once for each thread, to find
 * code whose battles depend on when or where they are played.
 *
 * @param present - Animals that play, though they may be banned. With `isAlone`, no others do.
 */
export async function audited(
  job: Job,
  work: () => Promise<void>,
  {
    present = [],
    isAlone = false,
    probes = PROBES,
  }: { present?: readonly number[]; isAlone?: boolean; probes?: number } = {},
): Promise<void> {
  const caps = job.scope.caps.map((cap, animal) => (present.includes(animal) ? cap || 1 : isAlone ? 0 : cap));
  const lineups = job.audit.probesFor(caps, probes);
  const tasks = Array.from({ length: lineups.length > 0 ? job.runner.threads : 0 }, () => ({ lineups }));
  const probe = (): Promise<void> => job.run(probeTask, tasks, ({ courses }) => job.audit.noteProbes(lineups, courses));
  await probe();
  await work();
  await probe();
}
