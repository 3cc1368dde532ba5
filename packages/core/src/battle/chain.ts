import { WarError } from "../errors.ts";
import type { Method } from "./breed.ts";
import type { Cause } from "./events.ts";
import type { Fighter } from "./fighter.ts";

export type Action = Method | "constructor" | "special move" | "status";

const MAX_NESTED_REACTIONS = 100;
// Room for an attack, a strike, a defence, its damage and a death between each two reactions.
const MAX_DEPTH = 6 * MAX_NESTED_REACTIONS;
const MAX_STEPS_PER_TURN = 100_000;

/** One call in progress. Frames are reused, so entering one allocates nothing after the first time. */
export class Frame {
  action: Action = "attack";
  actor: Fighter | undefined = undefined;
  /** In a defence: who struck, and how hard. */
  attacker: Fighter | undefined = undefined;
  blow = 0;
  /** The name of the special move or status. */
  label = "";
  reactions = 0;
  child: Frame | undefined = undefined;
  readonly parent: Frame | undefined;
  readonly depth: number;

  constructor(parent: Frame | undefined) {
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  get cause(): Cause {
    if (this.action === "special move") return "special-move";
    if (this.action === "status") return "status";
    if (this.action === "defend" || this.action === "takeDamage") return "revenge";
    return this.actor && ["attack", "strike"].includes(this.action) ? "attack" : "reaction";
  }

  describe(): string {
    const action = this.action === "special move" || this.action === "status" ? this.label : this.action;
    return this.actor ? `${this.actor.name}.${action}` : action;
  }
}

/**
 * The calls now in progress. It names the source of each event, and stops chains that would never end. An exception
 * leaves it as it stood, so that the error can say who was acting.
 */
export class Chain {
  top = new Frame(undefined);
  /** Kept, so that a plugin that catches the error cannot carry on. */
  runaway: WarError | undefined = undefined;
  #stepsLeft = MAX_STEPS_PER_TURN;

  startTurn(): void {
    this.#stepsLeft = MAX_STEPS_PER_TURN;
  }

  /** Lifts the limit on steps, for an animal outside any game, where no turn ever resets it. */
  unlimited(): void {
    this.#stepsLeft = Infinity;
  }

  enter(action: Action, actor: Fighter | undefined, reactions: 0 | 1 = 0): Frame {
    const parent = this.top;
    const frame = (this.top = parent.child ??= new Frame(parent));
    frame.action = action;
    frame.actor = actor;
    frame.reactions = parent.reactions + reactions;
    if (frame.reactions > MAX_NESTED_REACTIONS || frame.depth > MAX_DEPTH)
      throw this.stop("answer each other without end");
    this.step();
    return frame;
  }

  /** `returned` is what plugin code gave back, which shows an `async` function that was compiled to a plain one. */
  leave(frame: Frame, returned?: unknown): void {
    if (returned !== undefined && returned instanceof Promise) {
      returned.catch(() => undefined);
      throw new WarError("async-override", `${frame.describe()} is async, but a battle cannot wait. Remove "async".`);
    }
    this.top = frame.parent ?? frame;
  }

  /** Counts one thing done, which catches chains that are wide and not deep. */
  step(): void {
    if (--this.#stepsLeft < 0) throw this.stop(`took over ${MAX_STEPS_PER_TURN} steps in one turn`);
  }

  /** The call that a change to `target` comes from. Its own `takeDamage` and `heal` only pass a change on. */
  originFor(target: Fighter, method: "takeDamage" | "heal"): Frame {
    const { top } = this;
    return top.actor === target && top.action === method ? (top.parent ?? top) : top;
  }

  stop(problem: string): WarError {
    this.#stepsLeft = 0;
    const calls: string[] = [];
    for (let frame = this.top; frame.parent; frame = frame.parent) calls.unshift(frame.describe());
    const chain = (calls.length > 8 ? ["…", ...calls.slice(-8)] : calls).join(" → ");
    return (this.runaway ??= new WarError(
      "runaway-chain",
      `These calls ${problem}: ${chain}. Give the chain a way to stop.`,
    ));
  }
}
