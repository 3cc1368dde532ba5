import { printable, type Arena, type Cell, type Player, type PlayerClass } from "@war/core";
import stringWidth from "string-width";
import { colors } from "../io/output.ts";

const PALETTE = [colors.cyan, colors.red, colors.yellow, colors.green, colors.magenta, colors.blue];
// Each army has its own brackets too, for terminals without colour.
const BRACKETS = ["()", "[]", "{}", "<>", "//", "||"];
const CELL_WIDTH = 4;
const BAR_WIDTH = 10;
const FULL = 10_000;

/** Draws an arena. Its window follows the players, and moves only when it has to. */
export class Board {
  readonly #arena: Arena;
  readonly #armies: readonly string[];
  #corner: Cell = { x: 0, y: 0 };

  constructor(arena: Arena) {
    this.#arena = arena;
    this.#armies = [...new Set(arena.players.map(({ army }) => army))];
  }

  paint(player: Player, text: string): string {
    return PALETTE[this.#armies.indexOf(player.army) % PALETTE.length]?.(text) ?? text;
  }

  /** `height` rows of cells, y growing upwards, and a row of x labels. */
  grid(columns: number, height: number): string[] {
    const arena = this.#arena;
    const cells = arena.players.flatMap((player) => arena.positionOf(player) ?? []);
    const focus = (arena.current && arena.positionOf(arena.current)) ?? cells[0] ?? this.#corner;
    const margin = String(focus.y + height).length + 1;
    const width = Math.max(3, Math.min(16, Math.floor((columns - margin - 1) / CELL_WIDTH)));
    const left = follow(
      this.#corner.x,
      width,
      focus.x,
      cells.map(({ x }) => x),
    );
    const bottom = follow(
      this.#corner.y,
      height,
      focus.y,
      cells.map(({ y }) => y),
    );
    this.#corner = { x: left, y: bottom };

    const xs = Array.from({ length: width }, (_, column) => left + column);
    const rows = Array.from({ length: height }, (_, row) => {
      const y = bottom + height - 1 - row;
      const axis = colors.dim(`${String(y).padStart(margin)}${left === 0 ? "│" : "┊"}`);
      return axis + xs.map((x) => this.#cell(arena.at(x, y))).join("");
    });
    const labels = xs.map((x) =>
      String(x % 1000)
        .padStart(2)
        .padEnd(CELL_WIDTH),
    );
    return [...rows, colors.dim(" ".repeat(margin + 1) + labels.join(""))];
  }

  /** A row for each standalone player and member, from whoever moves now if they do not all fit. */
  roster(height: number): string[] {
    const { players, current } = this.#arena;
    const count = players.reduce((sum, player) => sum + membersOf(player).length, 0);
    const start = current && count > height ? players.indexOf(current) : 0;
    const shown = [...players.slice(start), ...players.slice(0, start)].slice(0, height);
    const rows = shown.flatMap((player) =>
      membersOf(player).map((member, index) => {
        const lead = index === 0 ? `${player === current ? "▶" : " "}${this.#cell(player)}` : "  └  ";
        const type = (member.constructor as PlayerClass).kind.name;
        const vitals = `moral ${bar(member.moral, colors.magenta)}  health ${bar(member.health, colors.green)}`;
        return `${lead}${this.paint(player, fit(printable(member.name), 12))} ${colors.dim(fit(type, 11))} ${vitals}`;
      }),
    );
    return count > height ? [...rows.slice(0, height - 1), colors.dim(`     and ${count - height + 1} more`)] : rows;
  }

  #cell(player: Player | undefined): string {
    if (!player) return colors.dim(" ·  ");
    const [open = "", close = ""] = BRACKETS[this.#armies.indexOf(player.army) % BRACKETS.length] ?? "";
    const initial = player.isFellowship()
      ? String(player.members.length)
      : (/[\p{L}\p{N}]/u.exec(player.name)?.[0] ?? "?");
    const token = this.paint(player, colors.bold(open + initial + close));
    return (
      (player === this.#arena.current ? colors.inverse(token) : token) +
      " ".repeat(Math.max(0, CELL_WIDTH - stringWidth(token)))
    );
  }
}

/** Where a window of `size` cells should start on one axis: around everyone if they fit, and else around the focus. */
function follow(start: number, size: number, focus: number, all: readonly number[]): number {
  const [least, most] = [all.reduce((a, b) => Math.min(a, b), focus), all.reduce((a, b) => Math.max(a, b), focus)];
  const [low, high] =
    most - least + 2 < size ? [least - 1, most + 1] : most - least < size ? [least, most] : [focus - 1, focus + 1];
  return Math.max(0, Math.min(low, Math.max(start, high - size + 1)));
}

function membersOf(player: Player): readonly Player[] {
  return player.isFellowship() ? player.members : [player];
}

function bar(value: number, paint: (text: string) => string): string {
  const filled = Math.ceil((value / FULL) * BAR_WIDTH);
  return `${paint("█".repeat(filled))}${colors.dim("░".repeat(BAR_WIDTH - filled))} ${String(value).padStart(5)}`;
}

/** Pads or cuts text to a width on screen. */
function fit(text: string, width: number): string {
  const letters = Array.from(text);
  let shown = text;
  while (stringWidth(shown) > width) shown = `${letters.slice(0, --letters.length).join("")}…`;
  return shown + " ".repeat(width - stringWidth(shown));
}
