// When both teams act at once, one team's code must still run first, and a plugin may be able to tell. So that no seat
// gains by it, the order follows from the teams' animals, never from their seats.
import type { Dice } from "../board/dice.ts";
import type { Fighter } from "../board/fighter.ts";

type Seated = Pick<Fighter, "name" | "damage" | "hp" | "maxHp" | "statuses"> | undefined;

interface Row {
  readonly size: number;
  readonly fighters: readonly Seated[];
}

/** A battle on either board. */
interface Seats<Team extends Row = Row> {
  readonly first: Team;
  readonly second: Team;
  readonly dice: Dice;
  readonly turn: number;
}

/** The team whose code runs first. Between two that are alike, a coin decides. */
export function leader<Team extends Row>(battle: Seats<Team>): Team {
  const order = compareTeams(battle);
  return (order === 0 ? battle.dice.tossAside(battle.turn) : order < 0) ? battle.first : battle.second;
}

/** That coin has changed nothing while the teams stay alike, so only once they differ has the battle used dice. */
export function noteWhetherCoinMattered(battle: Seats): void {
  if (battle.dice.wasTossedAside && compareTeams(battle) !== 0) battle.dice.noteUse();
}

function compareTeams({ first, second }: Seats): number {
  let order = 0;
  for (let position = 0; order === 0 && position < first.size; position++)
    order = compare(first.fighters[position], second.fighters[position]);
  return order;
}

function compare(a: Seated, b: Seated): number {
  if (!a || !b) return Number(!a) - Number(!b);
  const byName = Number(a.name > b.name) - Number(a.name < b.name);
  return b.damage - a.damage || b.hp - a.hp || b.maxHp - a.maxHp || b.statuses.length - a.statuses.length || byName;
}
