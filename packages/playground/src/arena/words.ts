import type { Arena, Direction, MoveForecast, Player } from "@war/core";
import { messageOf } from "../page.tsx";
import type { Match } from "./match.ts";

export function describeSides({ arena, armies, bots }: Match): string {
  const ours = armies.filter((army) => !bots.includes(army) && arena.players.some((player) => player.army === army));
  const sides = ours.length > 0 ? `You play ${ours.join(" and ")}.` : "The bot plays every army that is left.";
  return `${sides} The last army left wins.`;
}

/** A step that the mover could take. It has no `move` if a plugin's player type fails in the forecast. */
export interface Choice {
  readonly direction: Direction;
  readonly move?: MoveForecast;
  readonly text: string;
  /** The end of the text, if any of the mover's own would die. */
  readonly warning?: string | undefined;
}

export function choiceOf(arena: Arena, direction: Direction): Choice {
  try {
    const move = arena.forecast(direction);
    const warning = warningOf(move, arena.current as Player);
    return { direction, move, warning, text: [describeMove(move, arena), warning].filter(Boolean).join(" ") };
  } catch (error) {
    return { direction, text: `⚠ ${messageOf(error)}` };
  }
}

function describeMove(move: MoveForecast, arena: Arena): string {
  if (move.type === "blocked") return "Blocked: wait a turn";
  if (move.type === "walk") return `Walk to (${move.to.x},${move.to.y})`;
  if (move.type === "merge") return `Join ${move.ally.name}`;
  const mover = arena.current as Player;
  const left = move.survivors.map(
    ({ player, moral, health }) => `${player.name} with ${moral} moral and ${health} health`,
  );
  const result = move.winner === mover ? "Beat" : move.winner ? "Lose to" : "Draw with";
  return `⚔ ${result} ${move.enemy.name}, leaving ${left.join(", ") || "nobody"} before the rest.`;
}

function warningOf(move: MoveForecast, mover: Player): string | undefined {
  if (!("survivors" in move)) return undefined;
  const members = mover.isFellowship() ? mover.members : [mover];
  const dead = members
    .filter((member) => !move.survivors.some(({ player }) => player === member))
    .map(({ name }) => name);
  return dead.length > 0 ? `${dead.join(" and ")} will die.` : undefined;
}
