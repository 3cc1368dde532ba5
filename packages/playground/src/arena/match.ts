import { Arena, formatArenaEvent, type Direction } from "@war/core";
import { gameRegistry } from "../app/game.ts";
import { openingFor } from "./opening.ts";

const LINES_KEPT = 8;

/** A match as plain data. A saved game holds only the arena. */
export interface StoredMatch {
  readonly arena: unknown;
  /** In the order of their colours. */
  readonly armies: readonly string[];
  /** The armies that the computer plays. */
  readonly bots: readonly string[];
  readonly log: readonly string[];
}

const NEW_MATCH: StoredMatch = {
  arena: openingFor(gameRegistry(false)),
  armies: ["Camelot", "Avalon"],
  bots: ["Avalon"],
  log: [],
};

/** An arena, with who plays it and a short log. */
export class Match implements StoredMatch {
  readonly arena: Arena;
  readonly armies: readonly string[];
  bots: readonly string[];
  log: readonly string[];

  constructor({ arena, armies, bots, log } = NEW_MATCH) {
    this.arena = Arena.fromJSON(arena, gameRegistry(false));
    if (this.arena.players.length === 0) throw new Error("It has no players.");
    const present = [...new Set(this.arena.players.map(({ army }) => army))].sort();
    // Armies keep their colours, whatever order deaths and merges have left them in.
    const known = present.some((army) => armies.includes(army)) ? armies : [];
    this.armies = [...new Set([...known, ...present])];
    this.bots = bots.filter((army) => present.includes(army));
    this.log = [...log];
  }

  get isInProgress(): boolean {
    return this.arena.moves > 0 && this.arena.current !== undefined;
  }

  /** A file does not say who played which army, so the bot keeps its side only if that has been played here. */
  load(arena: unknown): Match {
    return new Match({ arena, armies: this.armies, bots: this.arena.moves > 0 ? this.bots : [], log: [] });
  }

  move(direction: Direction): void {
    const lines: string[] = [];
    const { cycles } = this.arena;
    let hits = 0;
    let opening = "";
    const stop = this.arena.on((event) => {
      if (event.type === "hit" && hits++ === 0) opening = `${event.player} attacks ${event.target}`;
      if (event.type !== "hit" && event.type !== "turn") lines.push(formatArenaEvent(event));
    });
    try {
      this.arena.move(direction);
    } finally {
      stop();
    }
    if (hits > 0) lines.unshift(`${opening}: ${hits} ${hits === 1 ? "hit" : "hits"}`);
    if (this.arena.cycles > cycles && this.arena.current) lines.push(`Cycle ${cycles + 1} ends, and everyone rests.`);
    this.log = [...this.log, ...lines].slice(-LINES_KEPT);
  }
}
