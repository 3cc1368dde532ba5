import { Arena, formatArenaEvent, type ArenaEvent, type Direction } from "@war/core";
import * as v from "valibot";
import { gameRegistry } from "../app/game.ts";
import { openingFor } from "./opening.ts";

const LINES_KEPT = 20;
const NEWS_KEPT = 3;
const REST = /^Cycle \d+ ends, and everyone rests\.$/;

const WORDS = v.array(v.string());
/** Who plays: the `armies` in the order of their colours, and those of the computer, `bots`. */
const SIDES = v.object({ armies: WORDS, bots: WORDS });
const STORED = v.object({ ...SIDES.entries, arena: v.unknown(), log: WORDS, news: v.optional(WORDS) });

type StoredMatch = v.InferOutput<typeof STORED>;

const NEW_MATCH: StoredMatch = {
  arena: openingFor(gameRegistry(false)),
  armies: ["Camelot", "Avalon"],
  bots: ["Avalon"],
  log: [],
};

/** An arena, with who plays it and a short log. */
export class Match {
  readonly arena: Arena;
  readonly armies: readonly string[];
  bots: readonly string[];
  log: readonly string[];
  /** What the user must not miss, from their own last move on. */
  news: readonly string[];

  constructor({ arena, armies, bots, log, news = [] } = NEW_MATCH) {
    this.arena = Arena.fromJSON(arena, gameRegistry(false));
    if (this.arena.players.length === 0) throw new Error("It has no players.");
    // Armies keep their colours, whatever order deaths and merges have left them in.
    this.armies = [...new Set([...armies, ...this.arena.players.map(({ army }) => army)])];
    this.bots = bots;
    this.log = log;
    this.news = news;
  }

  /** Reads what `JSON.stringify` made of a match. */
  static parse(text: string): Match {
    return new Match(v.parse(STORED, JSON.parse(text)));
  }

  /** Reads a scenario or a saved game. Unless it names the bot's armies, the bot moves none. */
  static fromFile(arena: unknown): Match {
    const { sides } = (arena ?? {}) as { sides?: unknown };
    if (v.is(SIDES, sides)) return new Match({ arena, armies: sides.armies, bots: sides.bots, log: [] });
    if (sides !== undefined) throw new Error('Its "sides" must have two lists of names, "armies" and "bots".');
    const news = ["This file does not say who plays which army. Tick those that the bot should play."];
    return new Match({ arena, armies: [], bots: [], log: [], news });
  }

  /** A new game, in which the bot plays whom it plays here. After a scenario of other armies it plays its usual one. */
  anew(): Match {
    const hasSameArmies = NEW_MATCH.armies.every((army) => this.armies.includes(army));
    const bots = hasSameArmies ? NEW_MATCH.armies.filter((army) => this.bots.includes(army)) : NEW_MATCH.bots;
    return new Match({ ...NEW_MATCH, bots });
  }

  get isInProgress(): boolean {
    return this.arena.moves > 0 && this.arena.current !== undefined;
  }

  toFile(): string {
    const { arena, armies, bots } = this;
    return `${JSON.stringify({ ...arena.toJSON(), sides: { armies, bots } }, null, 2)}\n`;
  }

  move(direction: Direction): void {
    const { cycles, current } = this.arena;
    const events: ArenaEvent[] = [];
    const stop = this.arena.on((event) => events.push(event));
    try {
      this.arena.move(direction);
    } finally {
      stop();
    }
    const hits = events.filter((event) => event.type === "hit");
    const fight = hits[0] && `${hits[0].player} attacks ${hits[0].target}`;
    const lines = events.filter(({ type }) => type !== "hit" && type !== "turn").map(formatArenaEvent);
    if (fight) lines.unshift(`Cycle ${cycles + 1}: ${fight}, ${hits.length} ${hits.length === 1 ? "hit" : "hits"}`);

    // Only the latest rest is told, or a chase would push the fights out.
    const hasRested = this.arena.cycles > cycles && this.arena.current !== undefined;
    const earlier = hasRested ? this.log.filter((line) => !REST.test(line)) : this.log;
    if (hasRested) lines.push(`Cycle ${cycles + 1} ends, and everyone rests.`);
    this.log = [...earlier, ...lines].slice(-LINES_KEPT);

    const deaths = events.flatMap((event) => (event.type === "death" ? `${event.player} of ${event.army} dies.` : []));
    const unread = this.bots.includes(current?.army ?? "") ? this.news : [];
    this.news = [...unread, ...(fight ? [[`⚔ ${fight}.`, ...deaths].join(" ")] : [])].slice(-NEWS_KEPT);
  }
}
