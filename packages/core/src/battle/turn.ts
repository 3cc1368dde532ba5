import { Action } from "./chain.ts";
import type { Fighter } from "./fighter.ts";
import { react } from "./reactions.ts";
import type { Side } from "./side.ts";
import type { SpecialMove } from "./special-move.ts";
import { TEAM_SIZE } from "./team.ts";

/** The steps of a turn, in order. Returns whether it broke a stalemate: an HP changed, or a status counted down. */
export function playTurn(side: Side, isFirst: boolean, moves: readonly SpecialMove[]): boolean {
  const { battle } = side;
  battle.chain.allow();
  if (isFirst && battle.reacts) {
    for (const fighter of [...side.livingFighters(), ...side.enemy.livingFighters()]) react(fighter, "onBattleStart");
  }
  if (battle.reacts) for (const fighter of side.livingFighters()) react(fighter, "onTurnStart");
  attacks(side);
  if (side.moves?.length !== 0) specialMoves(side, moves);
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

function possibleMoves({ fighters }: Side, moves: readonly SpecialMove[]): SpecialMove[] {
  return moves.filter(({ family, needs }) => {
    let count = 0;
    for (let position = 0; position < TEAM_SIZE; position++) if (fighters[position]?.breed.has(family)) count++;
    return count >= needs;
  });
}

function specialMoves(side: Side, moves: readonly SpecialMove[]): void {
  // One move may summon the members for a later one.
  for (const move of moves) if ((side.moves ??= possibleMoves(side, moves)).includes(move)) specialMove(side, move);
}

function specialMove({ battle, fighters, number }: Side, move: SpecialMove): void {
  const { chain } = battle;
  let count = 0;
  for (let position = 0; position < TEAM_SIZE; position++) if (takesPart(fighters[position], move)) count++;
  if (count < move.needs) return;
  const members = fighters.filter((fighter) => takesPart(fighter, move));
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

function takesPart(fighter: Fighter | undefined, move: SpecialMove): fighter is Fighter {
  return fighter !== undefined && fighter.canAct && fighter.breed.has(move.family);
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
