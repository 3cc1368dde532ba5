import { printable, type Arena, type ArenaEvent, type Direction } from "@war/core";
import { emitKeypressEvents, type Key } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { messageFor } from "../io/failure.ts";
import { colors, print } from "../io/output.ts";
import { Board } from "./board.ts";
import { directionOf, type FrontEnd } from "./front-end.ts";
import { Journal } from "./journal.ts";

// The alternate screen, with no cursor and no wrapping; and the way back.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const ARROWS: Readonly<Record<string, Direction>> = { up: "U", down: "D", left: "L", right: "R" };
const GLYPHS = { U: "↑", D: "↓", L: "←", R: "→" } as const;
const HELP = "arrows or U D L R: move   I: dump   S: save   Q: quit";
const BOT_DELAY_MS = 150;
const JOURNAL_ROWS = 4;

/** The game on a drawn board, played key by key. */
export class Screen implements FrontEnd {
  readonly #arena: Arena;
  readonly #board: Board;
  readonly #journal = new Journal();
  readonly #save: () => string;
  readonly #typed: Direction[] = [];
  #wake: (() => void) | undefined;
  #notice = "";
  #showsDump = false;
  #hasQuit = false;

  /** @param save - Saves the game, and returns where. */
  constructor(arena: Arena, save: () => string) {
    this.#arena = arena;
    this.#board = new Board(arena);
    this.#save = save;
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on("keypress", this.#onKey);
    process.stdout.on("resize", this.#draw).write(ENTER);
    process.on("exit", this.#restore);
  }

  show(event: ArenaEvent): void {
    this.#journal.record(event);
  }

  async ask(): Promise<Direction | undefined> {
    this.#draw();
    while (!this.#hasQuit && this.#typed.length === 0) await new Promise<void>((resolve) => (this.#wake = resolve));
    return this.#hasQuit ? undefined : this.#typed.shift();
  }

  async pause(): Promise<boolean> {
    this.#draw();
    await setTimeout(BOT_DELAY_MS / Math.ceil(this.#arena.players.length / 10));
    return !this.#hasQuit;
  }

  async close(): Promise<void> {
    process.off("exit", this.#restore);
    this.#restore();
    await print(`${this.#frame().slice(0, -2).join("\n").trimEnd()}\n`);
  }

  readonly #restore = (): void => {
    process.stdout.off("resize", this.#draw).write(LEAVE);
    process.stdin.off("keypress", this.#onKey).setRawMode(false).pause();
  };

  readonly #onKey = (_: unknown, { name = "", ctrl, sequence = "" }: Key): void => {
    const direction = ctrl ? undefined : (ARROWS[name] ?? directionOf(name));
    this.#notice = "";
    if (name === "q" || (ctrl && (name === "c" || name === "d"))) this.#hasQuit = true;
    else if (direction) this.#typed.push(direction);
    else if (name === "i") this.#showsDump = !this.#showsDump;
    else if (name === "s") this.#notice = this.#trySave();
    else this.#notice = `"${printable(name || sequence)}" is not a move. Try again.`;
    this.#draw();
    this.#wake?.();
  };

  readonly #draw = (): void => {
    const lines = this.#frame().slice(0, process.stdout.rows || undefined);
    process.stdout.write(`\x1b[H${lines.map((line) => `\x1b[2K${line}`).join("\n")}\x1b[J`);
  };

  #trySave(): string {
    try {
      return `Saved to ${printable(this.#save())}.`;
    } catch (error) {
      return printable(messageFor(error));
    }
  }

  #frame(): string[] {
    const [columns, rows] = [process.stdout.columns || 80, process.stdout.rows || 24];
    // The title, the x labels, two gaps, the journal and two lines at the foot take the rest.
    const room = Math.max(5, rows - JOURNAL_ROWS - 6);
    const roster = this.#board.roster(Math.max(2, Math.floor(room * 0.45)));
    const grid = this.#board.grid(columns, Math.min(12, room - roster.length));
    const body = this.#showsDump ? wrap(this.#arena.dump(), columns).slice(0, room + 2) : [...grid, "", ...roster];
    const journal = [...this.#journal.lines.slice(-JOURNAL_ROWS), ...Array<string>(JOURNAL_ROWS).fill("")].slice(
      0,
      JOURNAL_ROWS,
    );
    return [this.#title(), ...body, "", ...journal, colors.yellow(this.#notice || this.#outlook()), colors.dim(HELP)];
  }

  #title(): string {
    const { current, players, winner, cycles } = this.#arena;
    if (!current)
      return players[0] ? this.#board.paint(players[0], colors.bold(`${printable(winner ?? "")} wins!`)) : "";
    const { x = 0, y = 0 } = this.#arena.positionOf(current) ?? {};
    const who = this.#board.paint(current, colors.bold(printable(`${current.name} of ${current.army}`)));
    return `Cycle ${cycles + 1}: ${who} to move from (${x},${y})`;
  }

  /** What each step onto another player would come to. */
  #outlook(): string {
    const { current } = this.#arena;
    if (!current) return "";
    const describe = (direction: Direction): string[] => {
      const move = this.#arena.forecast(direction);
      if (move.type === "merge") return [`${GLYPHS[direction]} join ${move.ally.name}`];
      if (move.type !== "fight") return [];
      return [
        `${GLYPHS[direction]} ${move.winner === current ? "beat" : move.winner ? "lose to" : "draw with"} ${move.enemy.name}`,
      ];
    };
    return printable(Object.values(ARROWS).flatMap(describe).join("   "));
  }
}

/** Moves the numbers of a dump line that is too wide onto a line of their own. */
function wrap(dump: string, columns: number): string[] {
  return dump
    .split("\n")
    .flatMap((line) =>
      line.length > columns ? line.replace(/: (?=attack \S+ defense \S+$)/, ":\n    ").split("\n") : line,
    );
}
