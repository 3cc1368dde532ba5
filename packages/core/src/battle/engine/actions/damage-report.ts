import type { Modifier } from "../../record/events.ts";
import type { Harm } from "./harm.ts";
import type { EventSink } from "../board/held-events.ts";

/** What is known of damage as it reaches an animal's HP. */
interface Damage {
  /** The HP really lost. */
  readonly amount: number;
  /** Before the animal's statuses had their say, and after. */
  readonly offered: number;
  readonly dealt: number;
  /** What each status did to it. */
  readonly modifiers: readonly Modifier[] | undefined;
}

/** Tells of damage, and of what changed it on the way. */
export function reportDamage(events: EventSink, harm: Harm, { amount, offered, dealt, modifiers = [] }: Damage): void {
  const { target, source, cause, agent, strike, isDefended, arrived = offered } = harm;
  // An override may pass one harm on in several parts, and what arrived was about the first.
  harm.arrived = undefined;
  const blocked = Math.max(0, arrived - dealt);
  if (amount + blocked === 0) return;

  const changes: Modifier[] = [];
  if (strike?.hasOutcome === false) {
    strike.hasOutcome = true;
    if (arrived !== strike.damage) changes.push({ by: "striker", change: arrived - strike.damage });
  }
  if (offered !== arrived) changes.push({ by: "defence", change: offered - arrived });
  changes.push(...modifiers);
  events.emit({
    type: "damage",
    source: source?.instance ?? null,
    target: target.instance,
    cause,
    indefensible: !isDefended,
    blocked,
    amount,
    hp: target.hp,
    ...(changes.some(({ by, change }) => by !== "defence" || change > 0) && { modifiers: changes }),
    ...(agent && { agent: agent.instance }),
  });
}
