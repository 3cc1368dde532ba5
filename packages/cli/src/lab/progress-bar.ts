import type { Progress } from "@war/lab";
import { stderr } from "../io/output.ts";

const WIDTH = 24;
const REDRAW_MS = 100;

/** One line on stderr, with the time left. It shows only on a terminal. */
export class ProgressBar {
  #start: { readonly time: number; readonly done: number } | undefined;
  #drawnAt = performance.now();

  readonly update = ({ done, total, stage }: Progress): void => {
    const now = performance.now();
    // From the first result on, so that starting the threads does not count as playing.
    this.#start ??= { time: now, done };
    if (!stderr.isTTY || now - this.#drawnAt < REDRAW_MS || done === this.#start.done) return;
    this.#drawnAt = now;
    const filled = Math.round((WIDTH * done) / total);
    const seconds = ((total - done) * (now - this.#start.time)) / (done - this.#start.done) / 1000;
    const line = `${"█".repeat(filled)}${"░".repeat(WIDTH - filled)} ${Math.floor((100 * done) / total)}%  ${duration(seconds)} left  ${stage ?? ""}`;
    stderr.write(`\r\x1b[2K${line.slice(0, (stderr.columns || 80) - 1)}`);
  };

  clear(): void {
    if (stderr.isTTY) stderr.write("\r\x1b[2K");
  }
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
