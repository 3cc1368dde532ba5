// Moves on the board. With the rule closeRanks a team is a line with no gaps. The dead leave it but keep their place in
// it: a dead animal's position is the number of allies ahead of it.
import { refreshAuras } from "./auras.ts";
import type { Fighter } from "./fighter.ts";
import type { Side } from "./side.ts";

export function leaveLine(fighter: Fighter): void {
  const { side, position, battle } = fighter;
  const { fighters, fallen } = side;
  for (let at = position; at < side.size; at++) fighters[at] = at + 1 < side.size ? fighters[at + 1] : undefined;
  let ahead = fallen.length;
  while (ahead > 0 && (fallen[ahead - 1] as Fighter).position > position) (fallen[--ahead] as Fighter).position--;
  side.arrange(fighters);
  if (!fighter.isStanding) {
    fallen.splice(ahead, 0, fighter);
    battle.hasProgressed = true;
  }
  battle.events?.emit({ type: "leave", target: fighter.instance, team: side.number, position });
}

/**
 * Makes room at a fighter's position, and puts it there. The line must not be full.
 *
 * @param heirOf - The dead animal whose place it takes, if any. The dead behind that one stay behind the newcomer, even
 * those with the same position.
 */
export function pushIn(fighter: Fighter, heirOf: Fighter | undefined): void {
  const { side, position, battle } = fighter;
  const { fighters, fallen } = side;
  let isBehind = false;
  for (const dead of fallen) {
    if (isBehind || dead.position > position) dead.position++;
    isBehind ||= dead === heirOf && battle.follows("the dead keep their order");
  }
  if (!fighter.isStanding) fallen.splice(fallen.indexOf(fighter), 1);
  for (let at = side.size - 1; at > position; at--) fighters[at] = fighters[at - 1];
  fighters[position] = fighter;
  fighter.isStanding = true;
  side.arrange(fighters);
}

/** The same for one that has been in the battle before, and so has no summon to tell of it. */
export function pushBackIn(fighter: Fighter): void {
  const { side, position, battle, instance: target } = fighter;
  pushIn(fighter, fighter);
  battle.events?.emit({ type: "push-in", source: battle.source, target, team: side.number, position });
}

export function swap(side: Side, a: number, b: number): void {
  const { battle, fighters } = side;
  const [first, second] = [fighters[a], fighters[b]];
  if (a === b) return;
  if (!side.isLine || (first && second)) {
    side.arrange(fighters.with(a, second).with(b, first));
    battle.events?.emit({ type: "swap", source: battle.source, team: side.number, positions: [a, b] });
  } else {
    // The line closes up again, which leaves the one that moved at its back.
    const mover = first ?? second;
    if (!mover || mover.position === side.length - 1) return;
    leaveLine(mover);
    mover.position = side.length;
    pushBackIn(mover);
  }
  if (battle.hasAuras) refreshAuras(battle);
}
