import { printable } from "../text.ts";
import { named, type ArenaEvent, type Named } from "./events.ts";
import type { Cell } from "./grid.ts";
import { Hit } from "./hit.ts";
import { MAX_VITAL, type Player } from "./player.ts";

/** The line that `war arena` prints for an event, without a newline. Control characters in names are spelled out. */
export function formatArenaEvent(event: ArenaEvent): string {
  return printable(message(event));
}

function message(event: ArenaEvent): string {
  switch (event.type) {
    case "turn":
      return `${who(event)} is at (${event.x},${event.y}), next move?`;
    case "hit":
      return `${who(event)} is hitting "${event.target}" from "${event.targetArmy}" with (${event.spell},${event.strength})`;
    case "death":
      return `Player "${event.player}" is death`;
    case "alone":
      return `${who(event)} stands alone now`;
    case "form":
      return `Player "${event.player}" and "${event.other}" from "${event.army}" are forming a fellowship`;
    case "join":
      return `${who(event)} is joining "${event.other}"`;
    case "merge":
      return `Fellowships "${event.player}" and "${event.other}" from "${event.army}" are merging`;
    case "retreat":
      return `${who(event)} retreats`;
    case "win":
      return `Army "${event.army}" wins`;
  }
}

export function dumpLine(player: Player, { x, y }: Cell): string {
  const through = player.defensePower(new Hit(MAX_VITAL, MAX_VITAL));
  const defense = `(${MAX_VITAL - through.spell},${MAX_VITAL - through.strength})`;
  return printable(
    `${who(named(player))} at (${x},${y}): attack ${player.attackPower().toString()}, defense ${defense}`,
  );
}

function who({ player, army }: Named): string {
  return `Player "${player}" from "${army}"`;
}
