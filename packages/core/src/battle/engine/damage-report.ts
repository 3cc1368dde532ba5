// Works out who did a piece of damage, and what changed it on the way.
import type { Cause, Modifier } from "../record/events.ts";
import { Action, type Call } from "./chain.ts";
import type { Fighter } from "./fighter.ts";

/** What is known of damage as it reaches an animal's HP. */
export interface Damage {
  /** The HP really lost. */
  readonly amount: number;
  /** Before the animal's statuses had their say, and after. */
  readonly offered: number;
  readonly dealt: number;
  /** What each status did to it. */
  readonly modifiers: readonly Modifier[] | undefined;
}

/** Notes who did the damage, for `onHurt` and `onDeath`, and tells any listener. */
export function reportDamage(target: Fighter, { amount, offered, dealt, modifiers = [] }: Damage): void {
  const { chain, fighters, events, credited } = target.battle;
  const origin = chain.originFor(target, Action.TakeDamage);
  const defended = origin.action === Action.Defend && origin.actor === target;
  const source = defended ? fighters[target.attackedBy] : origin.actor;
  if (amount > 0) target.lastHurtBy = source;
  if (!events) return;

  // Each of these is about the first damage that follows it, and no later one.
  const { strike, blow, incoming } = target;
  const isStruck = strike !== undefined && strike.by === source && (defended || origin.action === Action.Strike);
  const arrived = (defended ? blow : undefined) ?? incoming ?? offered;
  target.incoming = undefined;
  if (defended) target.blow = undefined;
  const blocked = Math.max(0, arrived - dealt);
  if (amount + blocked === 0) return;
  if (isStruck) target.strike = undefined;

  const changes: Modifier[] = [];
  if (isStruck && arrived !== strike.damage) changes.push({ by: "striker", change: arrived - strike.damage });
  if (offered !== arrived) changes.push({ by: "defence", change: offered - arrived });
  changes.push(...modifiers);
  events.emit({
    type: "damage",
    source: source?.instance ?? null,
    target: target.instance,
    cause: defended ? "attack" : causeOf(origin, target),
    indefensible: !defended,
    blocked,
    amount,
    hp: target.hp,
    ...(changes.some(({ by, change }) => by !== "defence" || change > 0) && { modifiers: changes }),
    ...(credited?.depth === origin.depth && { agent: credited.agent.instance }),
  });
}

/** What an animal does as it meets damage is revenge only if it hurts whoever dealt that damage. */
function causeOf(origin: Call, target: Fighter): Cause {
  const { chain } = target.battle;
  let call = origin;
  if (call.action === Action.TakeDamage) {
    call = chain.at(call.depth - 1);
    if (call.actor === target && target !== origin.actor) return "revenge";
  }
  const isRevenge =
    call.action === Action.Defend && call.actor === origin.actor && call.actor?.attackedBy === target.instance;
  return isRevenge ? "revenge" : origin.cause;
}
