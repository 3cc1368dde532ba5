// How a lab watches its threads. `timeLimit` will not do there: starting it costs as much as dozens of battles, and it
// cannot tell which battle ended a thread.
import type { Witness } from "../engines/engine.ts";
import type { Task } from "../job/runner.ts";
import { FIRST_CHANGED } from "../teams/team.ts";

// Shared between a task and the main thread: a count of battles begun, or 0 outside plugin code; the seed; the line-up.
const [BEAT, SEED, LINEUP] = [0, 1, 2];

export function newPulse(teamSize: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer((LINEUP + 2 * teamSize) * Int32Array.BYTES_PER_ELEMENT));
}

export function witnessFor(pulse: Int32Array): Witness {
  let beat = 0;
  return (lineup, seed) => {
    pulse[SEED] = seed;
    if (lineup) for (let slot = 0; slot < lineup.length; slot++) pulse[LINEUP + slot] = lineup[slot] ?? 0;
    pulse[BEAT] = lineup ? ++beat : 0;
  };
}

/** The battle that a task is playing, if it is in one. */
export function battleIn(pulse: Int32Array, { scope, changed }: Pick<Task, "scope" | "changed">): string | undefined {
  if (Atomics.load(pulse, BEAT) === 0) return undefined;
  const animals = Array.from(pulse.subarray(LINEUP), (code) => {
    const slot = changed?.[code - FIRST_CHANGED];
    return slot ? JSON.stringify(slot) : (scope.names[code] ?? "empty");
  });
  if (animals.every((animal) => animal === "empty")) return "one of a bot's runs, or its shopping";
  const teamSize = animals.length / 2;
  return `${animals.slice(0, teamSize).join(", ")} vs ${animals.slice(teamSize).join(", ")}, with seed ${pulse[SEED] ?? 0}`;
}

/** Calls `onStuck` once one battle has lasted that long. It counts its own ticks, so a suspended process is not stuck. */
export function watch(pulse: Int32Array, seconds: number, onStuck: () => void): () => void {
  let [last, ticks] = [0, 0];
  const timer = setInterval(() => {
    const beat = Atomics.load(pulse, BEAT);
    ticks = beat !== 0 && beat === last ? ticks + 1 : 0;
    last = beat;
    if (ticks === 10) onStuck();
  }, 100 * seconds);
  return () => clearInterval(timer);
}
