/** Seconds that `task` takes, and what it returns. */
export async function timed<T>(task: () => T | Promise<T>): Promise<{ seconds: number; value: T }> {
  const start = performance.now();
  const value = await task();
  return { seconds: (performance.now() - start) / 1000, value };
}

/** The fastest of several runs: noise on a shared machine only ever adds time. */
export async function fastest<T>(runs: number, task: () => T | Promise<T>): Promise<{ seconds: number; value: T }> {
  let best = await timed(task);
  for (let run = 1; run < runs; run++) {
    const next = await timed(task);
    if (next.seconds < best.seconds) best = next;
  }
  return best;
}

export function row(label: string, figure: string, remark = ""): void {
  console.log(`  ${label.padEnd(34)}${figure.padStart(12)}  ${remark}`.trimEnd());
}

/** A figure beside its target. A miss is shown, but only a wrong answer fails the run. */
export function target(
  label: string,
  figure: number,
  unit: string,
  bound: { atMost: number } | { atLeast: number },
): void {
  const [words, limit, met] =
    "atMost" in bound
      ? ["at most", bound.atMost, figure <= bound.atMost]
      : ["at least", bound.atLeast, figure >= bound.atLeast];
  row(label, `${figure.toFixed(2)}${unit}`, `target: ${words} ${limit}${unit}, ${met ? "met" : "MISSED"}`);
}
