import { speciesOf, TEAM_SIZE, type Registry } from "@war/core";
import { ClassPlayer } from "./class-player.ts";
import { admit, type Admission } from "./kernel/admission.ts";
import { Kernel, type CrossTotals } from "./kernel/kernel.ts";
import { buildAnimal } from "./recipe.ts";
import { LINEUP_SIZE, TeamSpace } from "./team-space.ts";

/** The rules of one job as plain data, from which any thread makes the same simulator. */
export interface Scope {
  /** Every animal that can stand in a line-up. Teams are indices into this. */
  readonly names: readonly string[];
  /** How many of each a legal team may hold. */
  readonly caps: readonly number[];
  readonly seed: number;
  readonly engine: "auto" | "classes";
  /** New numbers for one animal. */
  readonly tuned?: { readonly name: string; readonly maxHp: number; readonly damage: number };
}

export interface Outcomes {
  /** 1, 2, or 0 for a draw. */
  readonly winners: Uint8Array;
  /** If asked for: each team's total HP at the end, two numbers a battle. */
  readonly hpLeft: Float64Array;
}

export interface PlayOptions {
  readonly hpLeft?: boolean;
  /** Without this a battle's seed follows from its line-up, so that a matchup has one result wherever it comes up. */
  readonly firstSeed?: number;
}

/** Plays batches of battles: on the kernel where its allow-list permits, and else on the class engine. */
export class Simulator {
  readonly space: TeamSpace;
  readonly scope: Scope;
  readonly classes: ClassPlayer;
  readonly #admission: Admission;

  constructor(registry: Registry, scope: Scope) {
    this.scope = scope;
    this.space = new TeamSpace(scope.caps);
    const played = scope.tuned ? withTuned(registry, scope.tuned) : registry;
    this.classes = new ClassPlayer(played, scope.names, scope.seed);
    this.#admission = admit(played, scope.names, scope.engine);
  }

  /** @param lineups - Ten bytes a battle. */
  play(lineups: Uint8Array, options: PlayOptions = {}): Outcomes {
    const count = lineups.length / LINEUP_SIZE;
    const { tables, takesAll, takes } = this.#admission;
    if (takesAll) return Kernel.shared().play(tables, lineups, options.hpLeft);

    const outcomes = { winners: new Uint8Array(count), hpLeft: new Float64Array(options.hpLeft ? 2 * count : 0) };
    const fast: number[] = [];
    this.classes.batch((play) => {
      for (let battle = 0; battle < count; battle++) {
        const at = battle * LINEUP_SIZE;
        if (takes(lineups, at) && takes(lineups, at + TEAM_SIZE)) {
          fast.push(battle);
          continue;
        }
        const game = play(
          lineups.subarray(at, at + LINEUP_SIZE),
          options.firstSeed === undefined ? undefined : options.firstSeed + battle,
        );
        outcomes.winners[battle] = game.result?.winner ?? 0;
        if (options.hpLeft)
          outcomes.hpLeft.set(
            game.teams.map((team) => team.living().reduce((sum, { hp }) => sum + hp, 0)),
            2 * battle,
          );
      }
    });
    if (fast.length === 0) return outcomes;
    const { winners, hpLeft } = Kernel.shared().play(tables, gather(lineups, LINEUP_SIZE, fast), options.hpLeft);
    fast.forEach((battle, index) => {
      outcomes.winners[battle] = winners[index] ?? 0;
      if (options.hpLeft) outcomes.hpLeft.set(hpLeft.subarray(2 * index, 2 * index + 2), 2 * battle);
    });
    return outcomes;
  }

  /** Plays each of `rows`, moving first, against each of `columns`. Both are five bytes a team. */
  cross(rows: Uint8Array, columns: Uint8Array): CrossTotals {
    const { tables, takesAll, takes } = this.#admission;
    if (takesAll) return Kernel.shared().cross(tables, rows, columns);

    const [fastRows = [], fastColumns = []] = [rows, columns].map((teams) =>
      Array.from({ length: teams.length / TEAM_SIZE }, (_, index) => index).filter((index) =>
        takes(teams, index * TEAM_SIZE),
      ),
    );
    const rowWins = new Uint32Array(rows.length / TEAM_SIZE);
    const [rowLosses, columnPoints] = [new Uint32Array(rowWins.length), new Uint32Array(columns.length / TEAM_SIZE)];
    if (fastRows.length > 0) {
      const totals = Kernel.shared().cross(
        tables,
        gather(rows, TEAM_SIZE, fastRows),
        gather(columns, TEAM_SIZE, fastColumns),
      );
      fastRows.forEach(
        (row, index) => ([rowWins[row], rowLosses[row]] = [totals.rowWins[index] ?? 0, totals.rowLosses[index] ?? 0]),
      );
      fastColumns.forEach((column, index) => (columnPoints[column] = totals.columnPoints[index] ?? 0));
    }
    const lineup = new Uint8Array(LINEUP_SIZE);
    this.classes.batch((play) => {
      for (let row = 0; row < rowWins.length; row++) {
        lineup.set(rows.subarray(row * TEAM_SIZE, (row + 1) * TEAM_SIZE));
        for (let column = 0; column < columnPoints.length; column++) {
          if (takes(lineup, 0) && takes(columns, column * TEAM_SIZE)) continue;
          lineup.set(columns.subarray(column * TEAM_SIZE, (column + 1) * TEAM_SIZE), TEAM_SIZE);
          const winner = play(lineup).result?.winner ?? 0;
          if (winner > 0) add(winner === 1 ? rowWins : rowLosses, row, 1);
          add(columnPoints, column, pointsFor(2, winner));
        }
      }
    });
    return { rowWins, rowLosses, columnPoints };
  }
}

/** Scores are kept as whole points, 2 for a win and 1 for a draw, so that sums do not depend on their order. */
export function pointsFor(seat: 1 | 2, winner: number | undefined): number {
  return winner === seat ? 2 : winner === 0 ? 1 : 0;
}

export function add(totals: Uint32Array | Float64Array, index: number, amount: number): void {
  totals[index] = (totals[index] ?? 0) + amount;
}

/** Two battles for each team against one opponent: the team moves first in the even one, and second in the odd. */
export function bothSeats(teams: Uint8Array, opponent: readonly number[]): Uint8Array {
  const lineups = new Uint8Array(4 * teams.length);
  for (let from = 0; from < teams.length; from += TEAM_SIZE) {
    for (let position = 0, at = 4 * from; position < TEAM_SIZE; position++, at++) {
      lineups[at] = lineups[at + 3 * TEAM_SIZE] = teams[from + position] ?? 0;
      lineups[at + TEAM_SIZE] = lineups[at + 2 * TEAM_SIZE] = opponent[position] ?? 0;
    }
  }
  return lineups;
}

/** The points, 0 to 4, that a pair of battles laid out as by {@link bothSeats} gives. */
export function pairPoints(winners: Uint8Array, pair: number): number {
  return pointsFor(1, winners[2 * pair]) + pointsFor(2, winners[2 * pair + 1]);
}

function withTuned(registry: Registry, tuned: NonNullable<Scope["tuned"]>): Registry {
  const species = { ...speciesOf(registry.animal(tuned.name).Class), ...tuned };
  return registry.clone().use({ name: "tune", replaces: [buildAnimal({ base: tuned.name, species }, registry)] });
}

function gather(records: Uint8Array, size: number, indices: readonly number[]): Uint8Array {
  const gathered = new Uint8Array(indices.length * size);
  indices.forEach((index, to) => {
    for (let byte = 0; byte < size; byte++) gathered[to * size + byte] = records[index * size + byte] ?? 0;
  });
  return gathered;
}
