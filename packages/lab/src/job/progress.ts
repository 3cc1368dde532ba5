import type { LabOptions } from "../options/options.ts";

/** Counts a job's battles, and tells `onProgress` of them. */
export class ProgressMeter {
  stage: string | undefined;
  done = 0;
  total = 0;
  readonly #onProgress: LabOptions["onProgress"];

  constructor(onProgress: LabOptions["onProgress"]) {
    this.#onProgress = onProgress;
  }

  /** Says how many more battles are now expected. */
  expect(battles: number): void {
    this.total = this.done + battles;
  }

  add(battles: number): void {
    this.done += battles;
    if (battles > 0) this.#onProgress?.({ done: this.done, total: Math.max(this.done, this.total), stage: this.stage });
  }
}
