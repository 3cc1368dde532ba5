import { WarError } from "../../../errors.ts";
import { REACTION_NAMES, type Reaction } from "../../plugin-api/reactions.ts";
import type { Cause } from "../../record/events.ts";
import type { Fighter } from "../board/fighter.ts";
import type { Harm } from "../actions/harm.ts";

/** What a call in progress is doing. */
export enum Action {
  Attack,
  // These three carry a harm.
  Strike,
  Defend,
  TakeDamage,
  Heal,
  Die,
  Construct,
  Turns,
  // These three come with a name.
  Rule,
  SpecialMove,
  Status,
  /** The first reaction. The others follow it by number. */
  Reaction,
}

const METHODS = ["attack", "strike", "defend", "takeDamage", "heal", "die", "constructor", "The turns rule"];
const CAUSES: Partial<Record<Action, Cause>> = {
  [Action.Attack]: "attack",
  [Action.Strike]: "attack",
  [Action.SpecialMove]: "special-move",
  [Action.Status]: "status",
};

/** How many calls, or due reactions, may each set off the next. */
export const MAX_LENGTH = 1000;
export const TOO_DEEP = "over 1,000 calls each set off the next";
const MAX_STEPS_PER_TURN = 100_000;
const ACTION_BITS = 6;

/** One call in progress. */
export interface Call {
  readonly action: Action;
  readonly actor: Fighter | undefined;
  readonly cause: Cause;
}

/**
 * The calls now in progress. It names the source of each event, and stops chains that would never end. An exception
 * leaves it as it stood, so that the error can say who was acting.
 */
export class Chain {
  /** Kept, so that a plugin that catches the error cannot carry on. */
  runaway: WarError | undefined = undefined;
  depth = 0;
  stepsLeft = MAX_STEPS_PER_TURN;
  // A call is one small integer, its actor's instance number and its action, which costs next to nothing to store.
  private readonly calls = [0, 0, 0, 0, 0, 0];
  private names: string[] | undefined = undefined;
  private readonly harms: (Harm | undefined)[] = [undefined, undefined, undefined, undefined];
  private credit: { readonly agent: Fighter; readonly depth: number } | undefined = undefined;
  private readonly fighters: readonly (Fighter | undefined)[];

  /** @param fighters - The battle's fighters, by instance number. */
  constructor(fighters: readonly (Fighter | undefined)[]) {
    this.fighters = fighters;
  }

  /** The animal now acting. */
  get actor(): Fighter | undefined {
    const call = this.depth === 0 ? -1 : (this.calls[this.depth - 1] as number);
    return call < 0 ? undefined : this.fighters[call >> ACTION_BITS];
  }

  /** What the innermost call is doing, as the cause of a change of HP. */
  get cause(): Cause {
    return this.depth === 0 ? "reaction" : (CAUSES[this.actionAt(this.depth - 1)] ?? "reaction");
  }

  /** The harm that the innermost call carries, if it is a strike, a defence or the taking of damage. */
  get harm(): Harm | undefined {
    if (this.depth === 0) return undefined;
    const action = this.actionAt(this.depth - 1);
    return action >= Action.Strike && action <= Action.TakeDamage ? this.harms[this.depth - 1] : undefined;
  }

  /** The ally that the innermost call has asked to be credited with its damage. */
  get agent(): Fighter | undefined {
    return this.credit?.depth === this.depth ? this.credit.agent : undefined;
  }

  /** Whether anything has been done since {@link allow}. */
  get hasStepped(): boolean {
    return this.stepsLeft < MAX_STEPS_PER_TURN;
  }

  creditTo(agent: Fighter | undefined, task: () => void): void {
    const outer = this.credit;
    this.credit = agent && { agent, depth: this.depth };
    task();
    this.credit = outer;
  }

  /** Wraps `task` so that, whenever it runs, it is done in the name of the call that is innermost now. */
  bind(task: () => void): () => void {
    const { harm, agent, actor } = this;
    const [action, name] = [this.actionAt(this.depth - 1), this.names?.[this.depth - 1]];
    return () => {
      if (this.names && name !== undefined) this.names[this.depth] = name;
      const mark = this.enterWith(action, actor?.instance ?? -1, harm);
      this.creditTo(agent, task);
      this.leave(mark);
    };
  }

  /** Begins a new allowance of steps. */
  allow(steps = MAX_STEPS_PER_TURN): void {
    this.stepsLeft = steps;
  }

  /** Counts one thing that plugin code asked for, which catches chains that are wide and not deep. */
  step(): void {
    if (--this.stepsLeft < 0) throw this.stop("it took over 100,000 steps in one turn");
  }

  /** Returns the mark to hand to {@link leave}. */
  enter(action: number, instance: number): number {
    const mark = this.depth++;
    this.calls[mark] = (instance << ACTION_BITS) | action;
    if (mark > MAX_LENGTH) throw this.stop(TOO_DEEP);
    return mark;
  }

  enterWith(action: Action, instance: number, harm: Harm | undefined): number {
    this.harms[this.depth] = harm;
    return this.enter(action, instance);
  }

  enterNamed(
    action: Action.Rule | Action.SpecialMove | Action.Status,
    actor: Fighter | undefined,
    name: string,
  ): number {
    (this.names ??= new Array<string>(16))[this.depth] = name;
    return this.enterCounted(action, actor ? actor.instance : -1);
  }

  enterReaction(reaction: Reaction, actor: Fighter): number {
    return this.enterCounted(Action.Reaction + reaction, actor.instance);
  }

  private enterCounted(action: number, instance: number): number {
    const mark = this.enter(action, instance);
    this.step();
    return mark;
  }

  /** `returned` is what plugin code gave back, which shows an `async` function that was compiled to a plain one. */
  leave(mark: number, returned?: unknown): void {
    if (typeof returned === "object") this.refusePromise(returned);
    this.depth = mark;
  }

  /** The call that a heal of `target` comes from. Its own `heal` only passes one on. */
  healerOf(target: Fighter): Call {
    const top = this.at(this.depth - 1);
    return top.actor === target && top.action === Action.Heal ? this.at(this.depth - 2) : top;
  }

  /** The call at a depth, by default the innermost, as `Porcupine.defend`. */
  describe(depth = this.depth - 1): string {
    const { actor, action } = this.at(depth);
    const name = METHODS[action] ?? REACTION_NAMES[action - Action.Reaction] ?? this.names?.[depth] ?? "A plugin";
    return actor ? `${actor.name}.${name}` : name;
  }

  /** @param calls - Those to name, by default the innermost. */
  stop(problem: string, calls = this.innermost(8)): WarError {
    this.stepsLeft = 0;
    return (this.runaway ??= new WarError(
      "runaway-chain",
      `This chain is too long, since ${problem}: ${calls.join(" → ")}. Make it stop sooner.`,
    ));
  }

  at(depth: number): Call {
    if (depth < 0) return { action: Action.Status, actor: undefined, cause: "reaction" };
    const call = this.calls[depth] ?? 0;
    const action = this.actionAt(depth);
    return {
      action,
      actor: call < 0 ? undefined : this.fighters[call >> ACTION_BITS],
      cause: CAUSES[action] ?? "reaction",
    };
  }

  private innermost(count: number): string[] {
    // A turn rule that only ran the others has no part in their chain.
    const length = this.depth > 1 && this.actionAt(0) === Action.Turns ? this.depth - 1 : this.depth;
    const shown = Math.min(length, count);
    const calls = Array.from({ length: shown }, (_, index) => this.describe(this.depth - shown + index));
    return length > shown ? ["…", ...calls] : calls;
  }

  private actionAt(depth: number): Action {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- enter() packed an action into these bits
    const action: Action = (this.calls[depth] as number) & ((1 << ACTION_BITS) - 1);
    return action;
  }

  refusePromise(returned: unknown): void {
    if (!(returned instanceof Promise)) return;
    returned.catch(() => undefined);
    throw new WarError("async-override", `${this.describe()} is async, but a battle cannot wait. Remove "async".`);
  }
}
