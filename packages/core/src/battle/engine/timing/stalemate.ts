import type { Battle } from "../board/battle.ts";
import type { Side } from "../board/side.ts";

/** Whether the turn that is ending broke a stalemate. It notes the HPs for the next turn. */
export function hasProgressed(battle: Battle): boolean {
  return settleHp(battle.first) + settleHp(battle.second) > 0 || battle.hasProgressed;
}

/** How far the HPs are from where the turn found them. */
function settleHp({ fighters }: Side): number {
  let changed = 0;
  for (let position = 0; position < fighters.length; position++) {
    const fighter = fighters[position];
    if (fighter === undefined) continue;
    changed += Math.abs(fighter.hp - fighter.hpBeforeTurn);
    fighter.hpBeforeTurn = fighter.hp;
  }
  return changed;
}
