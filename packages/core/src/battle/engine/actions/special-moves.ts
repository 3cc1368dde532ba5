import type { SpecialMove } from "../../plugin-api/special-move.ts";
import { Action } from "../calls/action.ts";
import type { Fighter } from "../board/fighter.ts";
import { countPositions, lowestPosition } from "../board/positions.ts";
import type { Side } from "../board/side.ts";

export function playSpecialMoves(side: Side): void {
  const { battle } = side;
  side.mayMove = false;
  for (let index = 0; index < battle.moves.length && !battle.isStopped; index++) {
    // Asked for each move, since one may summon the members for the next.
    const members = membersOf(side, index);
    if (members) play(side, battle.moves[index] as SpecialMove, members);
  }
}

export function hasSpecialMove(side: Side): boolean {
  if (!side.mayMove || side.battle.moves.length === 0) return false;
  side.mayMove = false;
  return side.battle.moves.some((_, index) => membersOf(side, index));
}

/** Who would take part in the move with this index, if it would fire now. */
function membersOf(side: Side, index: number): Fighter[] | undefined {
  const move = side.battle.moves[index] as SpecialMove;
  const positions = side.alive & ((side.families ??= findFamilies(side))[index] ?? 0);
  if (countPositions(positions) < move.needs) return undefined;
  side.mayMove = true;
  return ableMembers(side, move, positions);
}

function ableMembers(side: Side, move: SpecialMove, positions: number): Fighter[] | undefined {
  const { chain, hasStatuses } = side.battle;
  const family = side.fightersAt(positions);
  const members = hasStatuses ? family.filter(({ canAct }) => canAct) : family;
  if (members.length < move.needs) return undefined;
  if (!move.when) return members;
  const mark = chain.enterNamed(Action.SpecialMove, undefined, move.name);
  const fires = move.when(members.map(({ animal }) => animal));
  chain.leave(mark, fires);
  return fires ? members : undefined;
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

function play(side: Side, move: SpecialMove, members: readonly Fighter[]): void {
  const { battle } = side;
  const { chain } = battle;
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
