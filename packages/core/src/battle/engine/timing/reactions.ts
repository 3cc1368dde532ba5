// Who reacts to what. Outside a step a reaction runs at once, and whoever has died is passed over. In a step it comes due,
// unless the turn rule has it run at once.
import { Reaction } from "../../plugin-api/reactions.ts";
import { Due } from "./due.ts";
import type { Fighter } from "../board/fighter.ts";
import type { Side } from "../board/side.ts";

export function react(fighter: Fighter, reaction: Reaction, first?: unknown, second?: unknown): void {
  if (!fighter.reactsTo(reaction) || (fighter.hasStatuses && fighter.skips(reaction))) return;
  const { due, atOnce } = fighter.battle;
  if (due === undefined) {
    if (!fighter.isDead || reaction === Reaction.onDeath) fighter.react(reaction, first, second);
  } else if ((atOnce >> reaction) & 1) fighter.react(reaction, first, second);
  else due.push(new Due(fighter, reaction, first, second));
}

/** Tells everyone in an audience, but for the one that it is about. */
export function reactAll(audience: readonly Fighter[] | undefined, reaction: Reaction, about?: Fighter): void {
  if (audience === undefined) return;
  for (let index = 0; index < audience.length; index++) {
    const fighter = audience[index] as Fighter;
    if (fighter !== about && fighter.reactsTo(reaction)) react(fighter, reaction, about?.animal);
  }
}

/** Tells a fighter's allies of something that has happened to it. */
export function tellAllies(fighter: Fighter, reaction: Reaction, detail: unknown): void {
  for (const ally of fighter.side.audience(reaction) ?? [])
    if (ally !== fighter) react(ally, reaction, detail, fighter.animal);
}

export function reactToBattleStart(first: Side): void {
  const enemies = first.enemy.audience(Reaction.onBattleStart);
  reactAll(first.audience(Reaction.onBattleStart), Reaction.onBattleStart);
  reactAll(enemies, Reaction.onBattleStart);
}

export const TO_ATTACKS =
  (1 << Reaction.onOverkill) |
  (1 << Reaction.onAfterAttack) |
  (1 << Reaction.onAllyAheadAttack) |
  (1 << Reaction.onAttackEnd);

/** Its own team hears first. In a clash so does the other team, of its own attacker, which is `rival`. */
export function reactToAttack(attacker: Fighter, rival?: Fighter): void {
  const enemies = attacker.side.enemy.audience(Reaction.onAttackEnd);
  // One that has died is not among its team's reactions, and is past reacting too.
  if (attacker.side.hasAnyReaction(TO_ATTACKS)) tellOfAttack(attacker);
  if (rival) reactToAttack(rival);
  reactAll(enemies, Reaction.onAttackEnd, attacker);
}

function tellOfAttack(attacker: Fighter): void {
  const { side } = attacker;
  const allies = side.audience(Reaction.onAttackEnd);
  const behind = side.hasReaction(Reaction.onAllyAheadAttack) ? side.behind(attacker) : undefined;
  if (attacker.hasOverkilled) react(attacker, Reaction.onOverkill);
  react(attacker, Reaction.onAfterAttack);
  if (behind) react(behind, Reaction.onAllyAheadAttack, attacker.animal);
  reactAll(allies, Reaction.onAttackEnd, attacker);
}

export function reactToSummon(newcomer: Fighter): void {
  const allies = newcomer.side.audience(Reaction.onAllySummoned);
  react(newcomer, Reaction.onSummoned);
  reactAll(allies, Reaction.onAllySummoned, newcomer);
}

/** Who takes a strike meant for `target`: the first living ally that agrees to, or else the target. */
export function guardFor(target: Fighter, attacker: Fighter): Fighter {
  return target.side.hasReaction(Reaction.guards) ? askGuards(target, attacker) : target;
}

function askGuards(target: Fighter, attacker: Fighter): Fighter {
  for (const ally of target.side.livingFighters()) {
    if (ally === target || ally === attacker || ally.isDead || !ally.reactsTo(Reaction.guards)) continue;
    if (!ally.react(Reaction.guards, target.animal, attacker.animal) || !ally.hp) continue;
    target.battle.events?.emit({ type: "guard", source: ally.instance, target: target.instance });
    return ally;
  }
  return target;
}
