import type { Patch, Registry, Team } from "@war/core";
import { ClassPlayer } from "./class-player.ts";
import { admit, type Admission } from "./kernel/admission.ts";
import { Kernel, type CrossTotals, type Outcomes } from "./kernel/kernel.ts";
import { add, copy, gather, pointsFor } from "../teams/lineups.ts";
import { teamRulesOf } from "../teams/rules.ts";
import { TeamSpace } from "../teams/space.ts";
import { FIRST_CHANGED } from "../teams/team.ts";

/** The rules of one job as plain data, from which any thread makes the same simulator. */
export interface Scope {
  /** Every animal that can stand in a line-up. Teams are indices into this. */
  readonly names: readonly string[];
  /** How many of each a legal team may hold. */
  readonly caps: readonly number[];
  readonly teamSize: number;
  readonly seed: number;
  readonly engine: "auto" | "classes";
}

export interface PlayOptions {
  readonly hpLeft?: boolean;
  readonly turns?: boolean;
  /** A seed for each battle. */
  readonly seeds?: ArrayLike<number>;
  /** Or that of the first. With neither, a battle's seed follows from its line-up, so that a matchup has one result wherever it comes up. */
  readonly firstSeed?: number | undefined;
}

/** Plays batches of battles: on the kernel where its allow-list permits, and else on the class engine. */
export class Simulator {
  readonly scope: Scope;
  readonly space: TeamSpace;
  readonly classes: ClassPlayer;
  readonly registry: Registry;
  readonly #admission: Admission;

  /** @param unpatched - For {@link Simulator.under}: the simulator whose work can be reused. */
  constructor(registry: Registry, scope: Scope, unpatched?: Simulator) {
    this.scope = scope;
    this.classes = new ClassPlayer(registry, scope.names, scope.seed);
    this.registry = registry;
    this.#admission = unpatched
      ? unpatched.#admission.afterPatch(registry)
      : admit(registry, scope.names, scope.engine);
    const rules = teamRulesOf(registry, scope);
    this.space = unpatched?.space.rules.costs.join() === rules.costs.join() ? unpatched.space : new TeamSpace(rules);
  }

  /** A simulator for the same job with a patch, which is far cheaper than a new one. Its `space` follows patched costs. */
  under(patch: Patch): Simulator {
    return new Simulator(this.registry.clone().patch(patch), this.scope, this);
  }

  /** Whether the kernel takes every animal. */
  get isAllOnKernel(): boolean {
    return this.#admission.takesAll;
  }

  play(lineups: Uint16Array, options: PlayOptions = {}): Outcomes {
    if (this.#takesAll(lineups)) return this.#playOnKernel(lineups, options);
    const { teamSize } = this.scope;
    const { firstSeed, seeds } = options;
    const lineup = new Uint16Array(2 * teamSize);
    const count = lineups.length / lineup.length;
    const { takes } = this.#admission;
    const winners = new Uint8Array(count);
    const hpLeft = new Float64Array(options.hpLeft ? 2 * count : 0);
    const turns = new Uint32Array(options.turns ? count : 0);
    const fast: number[] = [];
    let rolled: Uint8Array | undefined;
    this.classes.batch((play) => {
      for (let battle = 0; battle < count; battle++) {
        copy(lineups, battle * lineup.length, lineup, 0, lineup.length);
        if (takes(lineup, 0) && takes(lineup, teamSize)) {
          fast.push(battle);
          continue;
        }
        const game = play(lineup, firstSeed === undefined ? seeds?.[battle] : firstSeed + battle);
        winners[battle] = game.result?.winner ?? 0;
        if (game.usedRandomness) (rolled ??= new Uint8Array(count))[battle] = 1;
        if (options.turns) turns[battle] = game.turn;
        if (options.hpLeft) hpLeft.set(game.teams.map(hpOf), 2 * battle);
      }
    });
    const others = fast.length > 0 ? this.#playOnKernel(gather(lineups, lineup.length, fast), options) : undefined;
    fast.forEach((battle, index) => {
      winners[battle] = others?.winners[index] ?? 0;
      if (options.turns) turns[battle] = others?.turns?.[index] ?? 0;
      if (options.hpLeft) hpLeft.set(others?.hpLeft.subarray(2 * index, 2 * index + 2) ?? [], 2 * battle);
    });
    return { winners, hpLeft, ...(options.turns && { turns }), ...(rolled && { rolled }) };
  }

  #takesAll(codes: Uint16Array): boolean {
    if (!this.#admission.takesAll) return false;
    const { teamSize, minTeamSize } = this.space.rules;
    const mayHaveOthers = minTeamSize < teamSize || this.classes.changed !== undefined;
    return !mayHaveOthers || codes.every((code) => code < FIRST_CHANGED);
  }

  #playOnKernel(lineups: Uint16Array, options: PlayOptions): Outcomes {
    const { tables } = this.#admission;
    const outcomes = Kernel.shared().play(tables, lineups, options.hpLeft);
    if (!options.turns) return outcomes;
    return { ...outcomes, turns: Uint32Array.from(Kernel.shared().report(tables, lineups), ({ turns }) => turns) };
  }

  /** Plays each of `rows`, moving first, against each of `columns`. */
  cross(rows: Uint16Array, columns: Uint16Array): CrossTotals {
    const { teamSize } = this.scope;
    if (this.#takesAll(rows) && this.#takesAll(columns))
      return Kernel.shared().cross(this.#admission.tables, rows, columns);

    const rowWins = new Uint32Array(rows.length / teamSize);
    const [rowLosses, columnPoints] = [new Uint32Array(rowWins.length), new Uint32Array(columns.length / teamSize)];
    const lineups = new Uint16Array(2 * columns.length);
    for (let row = 0; row < rowWins.length; row++) {
      for (let at = 0; at < columns.length; at += teamSize) {
        copy(rows, row * teamSize, lineups, 2 * at, teamSize);
        copy(columns, at, lineups, 2 * at + teamSize, teamSize);
      }
      this.play(lineups).winners.forEach((winner, column) => {
        if (winner > 0) add(winner === 1 ? rowWins : rowLosses, row, 1);
        add(columnPoints, column, pointsFor(2, winner));
      });
    }
    return { rowWins, rowLosses, columnPoints };
  }
}

function hpOf(team: Team): number {
  let hp = 0;
  for (let position = 0; position < team.size; position++) {
    const animal = team.at(position);
    if (animal && !animal.isDead) hp += animal.hp;
  }
  return hp;
}
