import { Action } from "./chain.ts";
import type { Fighter } from "./fighter.ts";
import { react } from "./reactions.ts";
import type { Side } from "./side.ts";
import type { SpecialMove } from "../plugin-api/special-move.ts";
import { TEAM_SIZE } from "../plugin-api/team.ts";

/** The steps of a turn, in order. Returns whether it broke a stalemate: an HP changed, or a status counted down. */
export function playTurn(side: Side, isFirst: boolean, moves: readonly SpecialMove[]): boolean {
  const { battle } = side;
  battle.chain.allow();
  if (isFirst && battle.reacts) {
    for (const fighter of [...side.livingFighters(), ...side.enemy.livingFighters()]) react(fighter, "onBattleStart");
  }
  if (battle.reacts) for (const fighter of side.livingFighters()) react(fighter, "onTurnStart");
  attacks(side);
  if (side.mayMove) specialMoves(side, moves);
  if (battle.reacts) for (const fighter of side.livingFighters()) react(fighter, "onTurnEnd");
  const countedDown = battle.reacts && tickStatuses(side);
  return settleHp(side) + settleHp(side.enemy) > 0 || countedDown;
}

function attacks({ fighters }: Side): void {
  // Listed before the first attack, since any of them may swap or summon. Five variables make the list free.
  const a = fighters[0], b = fighters[1], c = fighters[2], d = fighters[3], e = fighters[4]; // prettier-ignore
  attack(a);
  attack(b);
  attack(c);
  attack(d);
  attack(e);
}

function attack(fighter: Fighter | undefined): void {
  if (fighter === undefined || fighter.isDead) return;
  const { events } = fighter.battle;
  if (fighter.canAct) {
    events?.emit({ type: "attack", source: fighter.instance });
    fighter.attack();
  } else {
    events?.emit({ type: "held", target: fighter.instance, status: fighter.statuses.restraint()?.name ?? "" });
  }
}

function specialMoves(side: Side, moves: readonly SpecialMove[]): void {
  side.mayMove = false;
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index] as SpecialMove;
    // Asked for each move, since one may summon the members for the next.
    const living = side.alive & ((side.families ??= findFamilies(side, moves))[index] ?? 0);
    if (countPositions(living) < move.needs) continue;
    side.mayMove = true;
    specialMove(side, move, living);
  }
}

function countPositions(positions: number): number {
  return (positions & 1) + ((positions >> 1) & 1) + ((positions >> 2) & 1) + ((positions >> 3) & 1) + (positions >> 4);
}

function findFamilies({ fighters }: Side, moves: readonly SpecialMove[]): number[] {
  const families = moves.map(() => 0);
  for (let position = 0; position < TEAM_SIZE; position++) {
    const fighter = fighters[position];
    if (fighter === undefined) continue;
    for (const index of fighter.breed.movesAmong(moves)) families[index] = (families[index] ?? 0) | (1 << position);
  }
  return families;
}

function specialMove({ battle, fighters, number }: Side, move: SpecialMove, positions: number): void {
  const { chain } = battle;
  const members = fighters.filter(
    (fighter, position): fighter is Fighter => ((positions >> position) & 1) === 1 && fighter?.canAct === true,
  );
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
    team: number,
    members: members.map(({ instance }) => instance),
  });
  for (const member of members) {
    if (!member.canAct) continue;
    const mark = chain.enterNamed(Action.SpecialMove, member, move.name);
    chain.leave(mark, move.act(member.animal));
  }
}

function tickStatuses(side: Side): boolean {
  const due = side.livingFighters().map(({ statuses }) => ({ statuses, list: statuses.list }));
  let countedDown = false;
  for (const { statuses, list } of due) for (const status of list) if (statuses.tick(status)) countedDown = true;
  return countedDown;
}

/** How far the HPs are from where the turn found them. Notes them for the next turn. */
function settleHp({ fighters }: Side): number {
  let changed = 0;
  for (let position = 0; position < TEAM_SIZE; position++) {
    const fighter = fighters[position];
    if (fighter === undefined) continue;
    changed += Math.abs(fighter.hp - fighter.hpBeforeTurn);
    fighter.hpBeforeTurn = fighter.hp;
  }
  return changed;
}
