import type { SpecialMove } from "../plugin-api/special-move.ts";
import { Action } from "./chain.ts";
import type { Fighter } from "./fighter.ts";
import { countPositions, lowestPosition } from "./positions.ts";
import type { Side } from "./side.ts";

export function playSpecialMoves(side: Side): void {
  const { battle } = side;
  side.mayMove = false;
  for (let index = 0; index < battle.moves.length && !battle.isStopped; index++) {
    const move = battle.moves[index] as SpecialMove;
    // Asked for each move, since one may summon the members for the next.
    const living = side.alive & ((side.families ??= findFamilies(side))[index] ?? 0);
    if (countPositions(living) < move.needs) continue;
    side.mayMove = true;
    playSpecialMove(side, move, living);
  }
}

function findFamilies(side: Side): number[] {
  const { moves } = side.battle;
  const families = moves.map(() => 0);
  for (let rest = side.alive; rest !== 0; rest &= rest - 1) {
    const { breed, position } = side.fighters[lowestPosition(rest)] as Fighter;
    for (const index of breed.movesAmong(moves)) families[index] = (families[index] ?? 0) | (1 << position);
  }
  return families;
}

function playSpecialMove(side: Side, move: SpecialMove, positions: number): void {
  const { battle } = side;
  const { chain } = battle;
  const family = side.fightersAt(positions);
  const members = battle.hasStatuses ? family.filter(({ canAct }) => canAct) : family;
  if (members.length < move.needs) return;
  if (move.when) {
    const mark = chain.enterNamed(Action.SpecialMove, undefined, move.name);
    const fires = move.when(members.map(({ animal }) => animal));
    chain.leave(mark, fires);
    if (!fires) return;
  }

  battle.events?.emit({
    type: "special-move",
    move: move.name,
    team: side.number,
    members: members.map(({ instance }) => instance),
  });
  for (const member of members) {
    if (!member.canAct) continue;
    const mark = chain.enterNamed(Action.SpecialMove, member, move.name);
    chain.leave(mark, move.act(member.animal));
  }
}
