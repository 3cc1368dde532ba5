// In a clash both teams' blows land at once. So what one team's blows set off against that team, such as revenge, must wait
// until the other's have landed too.
//
// Every effect on an animal's HP, numbers or statuses passes through here, but for the loss of a status or a trait, which
// a shield needs at once. What changes who stands where cannot wait either, since a summon and a revival return their outcome.
import { agentOf, creditTo } from "../actions/harm.ts";
import type { Fighter } from "../board/fighter.ts";

type Effect<Detail, Other> = (fighter: Fighter, detail: Detail, other: Other) => void;

/** Does something to a fighter for a plugin: now, or once all blows have landed. */
export function affect<Detail = undefined, Other = undefined>(
  fighter: Fighter,
  effect: Effect<Detail, Other>,
  detail?: Detail,
  other?: Other,
): void {
  const { postponed } = fighter.side;
  if (postponed === undefined) effect(fighter, detail as Detail, other as Other);
  else postponed.push(later(fighter, effect, detail as Detail, other as Other));
}

/** Whenever it runs, the effect is done in the name of the call that is innermost now. */
function later<Detail, Other>(
  fighter: Fighter,
  effect: Effect<Detail, Other>,
  detail: Detail,
  other: Other,
): () => void {
  const { battle, chain } = fighter;
  const [call, harm, agent] = [chain.at(chain.depth - 1), chain.harm, agentOf(battle)];
  return () => {
    const mark = chain.enterAgain(call, harm);
    creditTo(battle, agent, () => effect(fighter, detail, other));
    chain.leave(mark);
  };
}
