import type { Fighter } from "../board/fighter.ts";

/** Keeps an effect on a fighter whose team's blows are landing in a clash, to be done when all have landed. */
export function postpone<Detail>(
  fighter: Fighter,
  effect: (fighter: Fighter, detail: Detail) => void,
  detail: Detail,
): void {
  fighter.side.postponed?.push(fighter.chain.bind(() => effect(fighter, detail)));
}
