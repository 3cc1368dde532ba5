import { printable, type Arena, type ArenaEvent, type Direction } from "@war/core";
import { emitKeypressEvents, type Key } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { messageFor } from "../io/failure.ts";
import { colors, print, stdin, stdout } from "../io/output.ts";
import { HOW_TO_PLAY, outlookOf, sidesIn } from "./advice.ts";
import { Board } from "./board.ts";
import { directionOf, type FrontEnd } from "./front-end.ts";
import type { Guard } from "./guard.ts";
import { Journal } from "./journal.ts";
import type { SaveFile } from "./save-file.ts";

// The alternate screen, with no cursor and no wrapping; and the way back.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const ARROWS: Readonly<Record<string, Direction>> = { up: "U", down: "D", left: "L", right: "R" };
const HELP = "arrows or U D L R: move   I: dump   S: save   Q: quit";
const BOT_DELAY_MS = 150;
const JOURNAL_ROWS = 4;

/** The game on a drawn board, played key by key. */
export class Screen implements FrontEnd {
  readonly #arena: Arena;
  readonly #board: Board;
  readonly #journal = new Journal();
  readonly #file: SaveFile;
  readonly #bots: ReadonlySet<string>;
  readonly #guard: Guard;
  readonly #typed: Direction[] = [];
  #wake: (() => void) | undefined;
  #notice = "";
  #showsDump = false;
  #hasQuit = false;

  constructor(arena: Arena, file: SaveFile, bots: ReadonlySet<string>, guard: Guard) {
    this.#arena = arena;
    this.#board = new Board(arena);
    this.#file = file;
    this.#bots = bots;
    this.#guard = guard;
    emitKeypressEvents(stdin);
    stdin.on("keypress", this.#onKey);
    stdout.on("resize", this.#draw).write(ENTER);
    stdin.setRawMode(true);
    // It goes first, so that notes made at exit are not wiped with the board.
    process.prependListener("exit", this.#restore);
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
    await print(`${this.#guard(this.#frame).slice(0, -2).join("\n").trimEnd()}\n`);
  }

  readonly #restore = (): void => {
    stdout.off("resize", this.#draw).write(LEAVE);
    stdin.off("keypress", this.#onKey).setRawMode(false).pause();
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
    const lines = this.#guard(this.#frame).slice(0, stdout.rows || undefined);
    stdout.write(`\x1b[H${lines.map((line) => `\x1b[2K${line}`).join("\n")}\x1b[J`);
  };

  #trySave(): string {
    try {
      const { path, remark = "" } = this.#file.write(this.#guard(() => this.#arena.toJSON()));
      return `Saved to ${printable(path)}. ${remark}`;
    } catch (error) {
      return printable(messageFor(error));
    }
  }

  readonly #frame = (): string[] => {
    const [columns, rows] = [stdout.columns || 80, stdout.rows || 24];
    // The title, the x labels, two gaps, the journal and two lines at the foot take the rest.
    const room = Math.max(5, rows - JOURNAL_ROWS - 6);
    const roster = this.#board.roster(Math.max(2, Math.floor(room * 0.45)));
    const grid = this.#board.grid(columns, Math.min(12, room - roster.length));
    const body = this.#showsDump ? wrap(this.#arena.dump(), columns).slice(0, room + 2) : [...grid, "", ...roster];
    const isOpening = this.#arena.current !== undefined && this.#journal.lines.length === 0;
    const news = isOpening ? HOW_TO_PLAY : this.#journal.lines.slice(-JOURNAL_ROWS);
    const journal = Array.from({ length: JOURNAL_ROWS }, (_, row) => news[row] ?? "");
    const advice = this.#notice || printable(outlookOf(this.#arena) || sidesIn(this.#arena, this.#bots));
    return [this.#title(), ...body, "", ...journal, colors.yellow(advice), colors.dim(HELP)];
  };

  #title(): string {
    const { current, players, winner, cycles } = this.#arena;
    if (!current)
      return players[0] ? this.#board.paint(players[0], colors.bold(`${printable(winner ?? "")} wins!`)) : "";
    const { x = 0, y = 0 } = this.#arena.positionOf(current) ?? {};
    const who = this.#board.paint(current, colors.bold(printable(`${current.name} of ${current.army}`)));
    return `Cycle ${cycles + 1}: ${who} to move from (${x},${y})`;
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
