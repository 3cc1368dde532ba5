// Moves on the board. With the rule closeRanks a team is a line with no gaps.
import { refreshAuras } from "./auras.ts";
import { closeGap, openGap } from "./fallen.ts";
import type { Fighter } from "./fighter.ts";
import type { Side } from "./side.ts";

export function leaveLine(fighter: Fighter): void {
  const { side, position, battle } = fighter;
  const { fighters, fallen } = side;
  battle.watcher?.left(side, position, fighters.findLastIndex(Boolean) + 1);
  for (let at = position; at < side.size; at++) fighters[at] = at + 1 < side.size ? fighters[at + 1] : undefined;
  closeGap(fallen, position, fighter.isStanding ? undefined : fighter);
  side.arrange(fighters);
  if (!fighter.isStanding) battle.hasProgressed = true;
  battle.events?.emit({ type: "leave", target: fighter.instance, team: side.number, position });
}

/**
 * Makes room at a fighter's position, and puts it there. The line must not be full.
 *
 * @param heirOf - The dead animal whose place it takes, if any.
 */
export function pushIn(fighter: Fighter, heirOf: Fighter | undefined): void {
  const { side, position, battle } = fighter;
  const { fighters, fallen } = side;
  openGap(fallen, position, battle.follows("the dead keep their order") ? heirOf : undefined);
  if (!fighter.isStanding) fallen.splice(fallen.indexOf(fighter), 1);
  for (let at = side.size - 1; at > position; at--) fighters[at] = fighters[at - 1];
  fighters[position] = fighter;
  fighter.isStanding = true;
  side.arrange(fighters);
  battle.watcher?.joined(side, position);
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
