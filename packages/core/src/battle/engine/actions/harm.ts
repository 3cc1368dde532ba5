import type { Cause } from "../../record/events.ts";
import type { Battle } from "../board/battle.ts";
import type { Fighter } from "../board/fighter.ts";

/** A strike that listeners have heard of, and whose outcome they are still owed. */
export interface ToldStrike {
  readonly damage: number;
  hasOutcome: boolean;
}

/** Damage on its way to an animal, with who deals it and why. Each override that it passes through carries it on. */
export class Harm {
  readonly target: Fighter;
  readonly source: Fighter | undefined;
  readonly cause: Cause;
  /** The ally that is credited with it. */
  readonly agent: Fighter | undefined;
  readonly strike: ToldStrike | undefined;
  /** Whether it came through `defend`. */
  isDefended = false;
  /** How much there was before the target's overrides changed it. */
  arrived: number | undefined = undefined;

  constructor(target: Fighter, source: Fighter | undefined, cause: Cause, strike?: ToldStrike) {
    this.target = target;
    this.source = source;
    this.cause = cause;
    this.agent = agentOf(target.battle);
    this.strike = strike;
  }
}

/**
 * The harm that the code now running does to `target`: the one that it carries, if that is meant for `target`, and
 * else a new one of its own. Hurting whoever dealt the harm that it is meeting is revenge.
 */
export function harmTo(target: Fighter): Harm {
  const { harm, actor, cause } = target.chain;
  if (harm?.target === target) return harm;
  return new Harm(target, actor, harm?.source === target && harm.target === actor ? "revenge" : cause);
}

/** The ally that the innermost call has asked to be credited with its damage. */
export function agentOf({ credit, chain }: Battle): Fighter | undefined {
  return credit?.depth === chain.depth ? credit.agent : undefined;
}

export function creditTo(battle: Battle, agent: Fighter | undefined, task: () => void): void {
  const outer = battle.credit;
  battle.credit = agent && { agent, depth: battle.chain.depth };
  task();
  battle.credit = outer;
}
