import { Arena, formatArenaEvent, Registry, type Direction, type MoveForecast, type Player } from "@war/core";
import { players } from "@war/players";

const LINES_KEPT = 8;

const OPENING = {
  players: [
    ["Knight", "Arthur", 1, 1],
    ["Magicsword", "Urien", 7, 5],
    ["Wizard", "Merlin", 1, 4],
    ["Magicmaster", "Morgana", 7, 2],
    ["Swordsman", "Lancelot", 3, 2],
    ["Cavalry", "Accolon", 5, 4],
  ].map(([type, name, x, y], index) => ({ type, name, x, y, army: index % 2 ? "Avalon" : "Camelot" })),
};

/** An arena, with the armies it began with and a short log. */
export class Match {
  readonly arena: Arena;
  readonly armies: readonly string[];
  log: readonly string[] = [];

  constructor(json: unknown = OPENING) {
    this.arena = Arena.fromJSON(json, new Registry().use(players));
    if (this.arena.players.length === 0) throw new Error("It has no players.");
    this.armies = [...new Set(this.arena.players.map(({ army }) => army))];
  }

  move(direction: Direction): void {
    const lines: string[] = [];
    let hits = 0;
    let opening = "";
    const stop = this.arena.on((event) => {
      if (event.type === "hit" && hits++ === 0) opening = `${event.player} attacks ${event.target}`;
      if (event.type !== "hit" && event.type !== "turn") lines.push(formatArenaEvent(event));
    });
    this.arena.move(direction);
    stop();
    this.log = [
      ...this.log,
      ...(hits > 0 ? [`${opening}: ${hits} ${hits === 1 ? "hit" : "hits"}`] : []),
      ...lines,
    ].slice(-LINES_KEPT);
  }
}

export function describeMove(move: MoveForecast, mover: Player | undefined): string {
  if (move.type === "blocked") return "Blocked: wait a turn";
  if (move.type === "walk") return `Walk to (${move.to.x},${move.to.y})`;
  if (move.type === "merge") return `Join ${move.ally.name}`;
  const left = move.survivors.map(
    ({ player, moral, health }) => `${player.name} with ${moral} moral and ${health} health`,
  );
  const result = move.winner === mover ? "Beat" : move.winner ? "Lose to" : "Draw with";
  return `⚔ ${result} ${move.enemy.name}, leaving ${left.join(", ") || "nobody"}`;
}
