import type { Reaction } from "../../plugin-api/reactions.ts";
import type { Cause } from "../../record/events.ts";
import type { Harm } from "../actions/harm.ts";
import type { Fighter } from "../board/fighter.ts";
import { Action } from "./action.ts";
import { Limits, MAX_DEPTH } from "./limits.ts";
import { refusePromise } from "./names.ts";

const CAUSES: Partial<Record<Action, Cause>> = {
  [Action.Attack]: "attack",
  [Action.Strike]: "attack",
  [Action.SpecialMove]: "special-move",
  [Action.Status]: "status",
};

const ACTION_BITS = 6;

/** One call in progress. */
export interface Call {
  readonly action: Action;
  readonly actor: Fighter | undefined;
  readonly cause: Cause;
  /** That of its rule, special move or status. */
  readonly name?: string | undefined;
}

/**
 * The stack of calls now in progress, which gives each event its source. An exception leaves it as it stood, so that the
 * error can say who was acting.
 */
export class Chain {
  depth = 0;
  readonly limits: Limits = new Limits(this);
  // A call is one small integer, its actor's instance number and its action, which costs next to nothing to store.
  private readonly calls = [0, 0, 0, 0, 0, 0];
  private names: string[] | undefined = undefined;
  private readonly harms: (Harm | undefined)[] = [undefined, undefined, undefined, undefined];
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

  at(depth: number): Call {
    if (depth < 0) return { action: Action.Status, actor: undefined, cause: "reaction" };
    const [call, action] = [this.calls[depth] ?? 0, this.actionAt(depth)];
    const actor = call < 0 ? undefined : this.fighters[call >> ACTION_BITS];
    return { action, actor, cause: CAUSES[action] ?? "reaction", name: this.names?.[depth] };
  }

  /** Returns the mark to hand to {@link leave}. */
  enter(action: number, instance: number): number {
    const mark = this.depth++;
    this.calls[mark] = (instance << ACTION_BITS) | action;
    if (mark > MAX_DEPTH) throw this.limits.stop(`over ${MAX_DEPTH} calls ran inside each other`);
    return mark;
  }

  enterWith(action: Action, instance: number, harm: Harm | undefined): number {
    this.harms[this.depth] = harm;
    return this.enter(action, instance);
  }

  /** Enters a call that has ended once more, to finish what it asked for. */
  enterAgain({ action, actor, name }: Call, harm: Harm | undefined): number {
    if (this.names && name !== undefined) this.names[this.depth] = name;
    return this.enterWith(action, actor?.instance ?? -1, harm);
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
    this.limits.step();
    return mark;
  }

  /** @param returned - What plugin code gave back, if it ran any. */
  leave(mark: number, returned?: unknown): void {
    if (typeof returned === "object") refusePromise(this, returned);
    this.depth = mark;
  }

  private actionAt(depth: number): Action {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- enter() packed an action into these bits
    const action: Action = (this.calls[depth] as number) & ((1 << ACTION_BITS) - 1);
    return action;
  }
}
