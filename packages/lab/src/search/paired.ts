// The same battles, with the same dice, under one patch and another. What differs between them is then the patch's doing.
import type { Patch } from "@war/core";
import type { Job } from "../job/job.ts";
import { ranges } from "../job/scheduler.ts";
import type { PlayOptions } from "../engines/engine.ts";
import type { Simulator } from "../engines/simulator.ts";

/** How each of some battles ended. */
export interface Endings {
  readonly winners: Uint8Array;
  readonly turns: Uint32Array;
  /** 1 for each that could have gone another way. */
  readonly rolled: Uint8Array;
}

export interface Battles {
  readonly lineups: Uint16Array;
  readonly firstSeed: number;
  readonly patch: Patch;
}

export const BATTLES_PER_TASK = 4000;

export function endingsTask(
  simulator: Simulator,
  { lineups, ...dice }: { lineups: Uint16Array } & Pick<PlayOptions, "seeds" | "firstSeed">,
): Endings & { battles: number } {
  const {
    winners,
    turns = new Uint32Array(),
    rolled = new Uint8Array(),
  } = simulator.play(lineups, { ...dice, turns: true });
  const repeats = simulator.task.dice.unrepeatable.length === 0;
  return { battles: winners.length, winners, turns, rolled: repeats ? rolled : winners.map(() => 1) };
}

export async function playAll(job: Job, batches: readonly Battles[]): Promise<Endings[]> {
  const size = 2 * job.scope.teamSize;
  const counts = batches.map(({ lineups }) => lineups.length / size);
  const endings = counts.map((count) => ({
    winners: new Uint8Array(count),
    turns: new Uint32Array(count),
    rolled: new Uint8Array(count),
  }));
  const tasks = batches.flatMap(({ lineups, firstSeed, patch }, batch) =>
    Array.from(ranges(counts[batch] ?? 0, BATTLES_PER_TASK), ({ from, to }) => ({
      ...{ batch, from, patch },
      ...{ lineups: lineups.slice(from * size, to * size), firstSeed: firstSeed + from },
    })),
  );
  await job.run(endingsTask, tasks, ({ winners, turns, rolled }, { batch, from }) => {
    endings[batch]?.winners.set(winners, from);
    endings[batch]?.turns.set(turns, from);
    endings[batch]?.rolled.set(rolled, from);
  });
  return endings;
}
