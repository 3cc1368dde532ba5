import { WarError } from "../../../errors.ts";
import type { Chain } from "./chain.ts";
import { innermostCalls } from "./names.ts";

/** How many calls may run inside each other. The stack has room for this many of a sentence's. */
export const MAX_DEPTH = 600;
/** How many due reactions may each set off the next. These take no room on the stack. */
export const MAX_ANCESTORS = 1000;
const MAX_STEPS_PER_TURN = 100_000;

/** Stops chains that are too long. */
export class Limits {
  /** Kept, so that a plugin that catches the error cannot carry on. */
  runaway: WarError | undefined = undefined;
  stepsLeft = MAX_STEPS_PER_TURN;
  private readonly chain: Chain;

  constructor(chain: Chain) {
    this.chain = chain;
  }

  /** Whether anything has been done since {@link allow}. */
  get hasStepped(): boolean {
    return this.stepsLeft < MAX_STEPS_PER_TURN;
  }

  /** Begins a new allowance of steps. */
  allow(steps = MAX_STEPS_PER_TURN): void {
    this.stepsLeft = steps;
  }

  /** Counts one thing that plugin code asked for, which catches chains that are wide and not deep. */
  step(): void {
    if (--this.stepsLeft < 0) throw this.stop("it took over 100,000 steps in one turn");
  }

  /** @param calls - Those to name. */
  stop(problem: string, calls = innermostCalls(this.chain, 8)): WarError {
    this.stepsLeft = 0;
    const message = `This chain is too long, since ${problem}: ${calls.join(" → ")}. Make it stop sooner.`;
    return (this.runaway ??= new WarError("runaway-chain", message));
  }
}
