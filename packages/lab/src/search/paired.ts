// The same battles, with the same dice, under one patch and another. What differs between them is then the patch's doing.
import type { Patch } from "@war/core";
import type { Job } from "../job/job.ts";
import { ranges } from "../job/scheduler.ts";
import type { Simulator } from "../engines/simulator.ts";

/** How each of some battles ended. */
export interface Endings {
  readonly winners: Uint8Array;
  readonly turns: Uint32Array;
}

export interface Battles {
  readonly lineups: Uint16Array;
  readonly firstSeed: number;
  readonly patch: Patch;
}

const BATTLES_PER_TASK = 8000;

export function endingsTask(
  simulator: Simulator,
  { lineups, firstSeed }: Omit<Battles, "patch">,
): Endings & { battles: number } {
  const { winners, turns = new Uint32Array() } = simulator.play(lineups, { firstSeed, turns: true });
  return { battles: winners.length, winners, turns };
}

export async function playAll(job: Job, batches: readonly Battles[]): Promise<Endings[]> {
  const size = 2 * job.scope.teamSize;
  const counts = batches.map(({ lineups }) => lineups.length / size);
  const endings = counts.map((count) => ({ winners: new Uint8Array(count), turns: new Uint32Array(count) }));
  const tasks = batches.flatMap(({ lineups, firstSeed, patch }, batch) =>
    Array.from(ranges(counts[batch] ?? 0, BATTLES_PER_TASK), ({ from, to }) => ({
      ...{ batch, from, patch },
      ...{ lineups: lineups.slice(from * size, to * size), firstSeed: firstSeed + from },
    })),
  );
  await job.run(endingsTask, tasks, ({ winners, turns }, { batch, from }) => {
    endings[batch]?.winners.set(winners, from);
    endings[batch]?.turns.set(turns, from);
  });
  return endings;
}
