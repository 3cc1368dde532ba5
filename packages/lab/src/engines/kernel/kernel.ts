import type { BattleResult } from "@war/core";
import * as Layout from "../../../assembly/layout.ts";
import { KERNEL_BASE64 } from "../../generated/kernel.ts";
import type { Tables } from "./tables.ts";

const { INPUT, ROWS, WINNERS, DETAILS, DETAIL_BYTES, MAX_BATTLES, MAX_ROWS, ROW_TOTALS, TEAM } = Layout;
const SLOTS = 2 * TEAM;
const REASONS: Readonly<Record<number, BattleResult["reason"]>> = {
  [Layout.BY_STALEMATE]: "stalemate",
  [Layout.BY_TURN_LIMIT]: "turn-limit",
};

interface Exports {
  readonly memory: WebAssembly.Memory;
  configure(pages: number, moves: number): void;
  play(battles: number, wants: number): void;
  cross(rows: number, columns: number): void;
}

export interface Outcomes {
  /** 1, 2, or 0 for a draw. */
  readonly winners: Uint8Array;
  /** If asked for: each team's total HP at the end, two numbers a battle. */
  readonly hpLeft: Float64Array;
  /** If asked for: how many turns each lasted. */
  readonly turns?: Uint32Array;
  /** 1 for each battle in which dice were rolled. Absent if there was none. */
  readonly rolled?: Uint8Array | undefined;
}

export interface CrossTotals {
  readonly rowWins: Uint32Array;
  readonly rowLosses: Uint32Array;
  /** 2 a win and 1 a draw. */
  readonly columnPoints: Uint32Array;
}

/** The WebAssembly kernel, which plays sixteen battles at a time. It holds no state between calls. */
export class Kernel {
  static #shared: Kernel | undefined;
  readonly #wasm: Exports;
  readonly #bytes: Uint8Array;

  private constructor() {
    this.#wasm = new WebAssembly.Instance(new WebAssembly.Module(kernelBinary())).exports as unknown as Exports;
    this.#bytes = new Uint8Array(this.#wasm.memory.buffer);
  }

  static shared(): Kernel {
    return (Kernel.#shared ??= new Kernel());
  }

  /** Why the kernel cannot run here, if it cannot. */
  static problem(): string | undefined {
    try {
      Kernel.shared();
      return undefined;
    } catch (error) {
      // A policy against compiling still allows validating.
      const isBlocked =
        typeof WebAssembly === "object" && !(error instanceof RangeError) && WebAssembly.validate(kernelBinary());
      return isBlocked
        ? "WebAssembly is blocked here; a Content Security Policy allows it with 'wasm-unsafe-eval'"
        : "WebAssembly SIMD is not available here";
    }
  }

  play(tables: Tables, lineups: Uint16Array, wantsHp = false): Outcomes {
    const count = lineups.length / SLOTS;
    const outcomes = { winners: new Uint8Array(count), hpLeft: new Float64Array(wantsHp ? 2 * count : 0) };
    this.#inBatches(tables, lineups, wantsHp ? Layout.WANTS_HP : Layout.WANTS_WINNER, (first, size) => {
      outcomes.winners.set(this.#bytes.subarray(WINNERS, WINNERS + size), first);
      for (let battle = 0; wantsHp && battle < size; battle++) {
        for (let side = 0; side < 2; side++) {
          let sum = 0;
          for (let position = 0; position < TEAM; position++) sum += this.#detail(battle, side * TEAM + position);
          outcomes.hpLeft[2 * (first + battle) + side] = sum;
        }
      }
    });
    return outcomes;
  }

  /** All that the kernel knows of each battle, for holding it to the class engine. */
  report(tables: Tables, lineups: Uint16Array): (BattleResult & { hp: number[] })[] {
    const reports: ReturnType<Kernel["report"]> = [];
    this.#inBatches(tables, lineups, Layout.WANTS_ENDINGS, (_, size) => {
      for (let battle = 0; battle < size; battle++) {
        reports.push({
          winner: (this.#bytes[WINNERS + battle] || null) as BattleResult["winner"],
          reason: REASONS[this.#detail(battle, Layout.DETAIL_REASON)] ?? "elimination",
          turns: this.#detail(battle, Layout.DETAIL_TURNS) + 256 * this.#detail(battle, Layout.DETAIL_TURNS + 1),
          hp: Array.from({ length: SLOTS }, (_, slot) => this.#detail(battle, slot)),
        });
      }
    });
    return reports;
  }

  cross(tables: Tables, rows: Uint16Array, columns: Uint16Array): CrossTotals {
    const [rowCount, columnCount] = [rows.length / TEAM, columns.length / TEAM];
    const totals = {
      rowWins: new Uint32Array(rowCount),
      rowLosses: new Uint32Array(rowCount),
      columnPoints: new Uint32Array(columnCount),
    };
    const rowTotals = new Uint32Array(this.#wasm.memory.buffer, ROW_TOTALS, 2 * MAX_ROWS);
    this.#load(tables);
    for (let row = 0; row < rowCount; row += MAX_ROWS) {
      const height = Math.min(MAX_ROWS, rowCount - row);
      this.#bytes.set(rows.subarray(row * TEAM, (row + height) * TEAM), ROWS);
      rowTotals.fill(0);
      for (let column = 0; column < columnCount; column += MAX_BATTLES) {
        const width = Math.min(MAX_BATTLES, columnCount - column);
        this.#bytes.set(columns.subarray(column * TEAM, (column + width) * TEAM), INPUT);
        this.#wasm.cross(height, width);
        for (let at = 0; at < width; at++)
          totals.columnPoints[column + at] =
            (totals.columnPoints[column + at] ?? 0) + (this.#bytes[Layout.POINTS + at] ?? 0);
      }
      totals.rowWins.set(rowTotals.subarray(0, height), row);
      totals.rowLosses.set(rowTotals.subarray(MAX_ROWS, MAX_ROWS + height), row);
    }
    return totals;
  }

  #inBatches(tables: Tables, lineups: Uint16Array, wants: number, read: (first: number, size: number) => void): void {
    this.#load(tables);
    for (let first = 0; first * SLOTS < lineups.length; first += MAX_BATTLES) {
      const batch = lineups.subarray(first * SLOTS, (first + MAX_BATTLES) * SLOTS);
      this.#bytes.set(batch, INPUT);
      this.#wasm.play(batch.length / SLOTS, wants);
      read(first, batch.length / SLOTS);
    }
  }

  #load({ bytes, pages, moves }: Tables): void {
    this.#bytes.set(bytes, Layout.TABLES);
    this.#wasm.configure(pages, moves);
  }

  #detail(battle: number, byte: number): number {
    return this.#bytes[DETAILS + battle * DETAIL_BYTES + byte] ?? 0;
  }
}

function kernelBinary(): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0));
}
