import type { Patch, Registry } from "@war/core";
import { LightBoard } from "@war/core/light";
import { add, copy, pointsFor } from "../teams/lineups.ts";
import { teamRulesOf } from "../teams/rules.ts";
import { TeamSpace } from "../teams/space.ts";
import { FIRST_CHANGED } from "../teams/team.ts";
import { ClassPlayer } from "./class-player.ts";
import { Batch, type PlayOptions, type TaskState } from "./engine.ts";
import { admit } from "./kernel/admission.ts";
import { KernelPlayer } from "./kernel/kernel-player.ts";
import { Kernel, type CrossTotals, type Outcomes } from "./kernel/kernel.ts";
import { cardsOf, LightPlayer } from "./light/light-player.ts";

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

/** Plays batches of battles: on the kernel or the light board where the game's rules have one, and else on the class engine. */
export class Simulator {
  readonly scope: Scope;
  readonly space: TeamSpace;
  readonly fast: KernelPlayer | LightPlayer | undefined;
  task: TaskState = { dice: { usedRandomness: false, unrepeatable: [] } };
  readonly #base: { readonly simulator: Simulator; readonly patch: Patch } | undefined;
  #registry: Registry | undefined;
  #classes: ClassPlayer | undefined;

  /** @param game - A registry, or for {@link Simulator.under} the simulator whose work can be reused. */
  constructor(game: Registry | { readonly simulator: Simulator; readonly patch: Patch }, scope: Scope) {
    this.scope = scope;
    if (!("simulator" in game)) {
      this.#registry = game;
      this.space = new TeamSpace(teamRulesOf(game, scope));
      this.fast = fastEngineFor(game, scope);
      return;
    }
    const [{ fast, space }, { patch }] = [game.simulator, game];
    this.#base = game;
    const hasCosts = Object.values(patch).some(({ cost }) => cost !== undefined);
    this.space = hasCosts ? new TeamSpace(teamRulesOf(this.registry, scope)) : space;
    this.fast =
      fast instanceof KernelPlayer ? new KernelPlayer(fast.admission.afterPatch(this.registry)) : fast?.under(patch);
  }

  /** A patched one is made only if it is needed, since its classes cost as much as a thousand light battles. */
  get registry(): Registry {
    const base = this.#base as { readonly simulator: Simulator; readonly patch: Patch };
    return (this.#registry ??= base.simulator.registry.clone().patch(base.patch));
  }

  get classes(): ClassPlayer {
    return (this.#classes ??= new ClassPlayer(this.registry, this.scope.names));
  }

  /** A simulator for the same job with a patch, which is far cheaper than a new one. Its `space` follows patched costs. */
  under(patch: Patch): Simulator {
    return Object.assign(new Simulator({ simulator: this, patch }, this.scope), { task: this.task });
  }

  /** Whether the kernel takes every animal. */
  get isAllOnKernel(): boolean {
    return this.fast instanceof KernelPlayer && this.fast.admission.takesAll;
  }

  play(lineups: Uint16Array, options: PlayOptions = {}): Outcomes {
    const kernel = this.#kernelFor(lineups);
    if (kernel) return kernel.playAll(lineups, options);
    const batch = new Batch(lineups, options, this.task, this.scope);
    const all: number[] = [];
    while (all.length < batch.winners.length) all.push(all.length);
    const left = this.fast?.play(batch, all) ?? all;
    if (left.length > 0) this.classes.play(batch, left);
    return batch;
  }

  /** The kernel, if it takes all of these teams. */
  #kernelFor(codes: Uint16Array): KernelPlayer | undefined {
    if (!this.isAllOnKernel) return undefined;
    const { teamSize, minTeamSize } = this.space.rules;
    const mayHaveOthers = minTeamSize < teamSize || this.task.changed !== undefined;
    return !mayHaveOthers || codes.every((code) => code < FIRST_CHANGED) ? (this.fast as KernelPlayer) : undefined;
  }

  /** Plays each of `rows`, moving first, against each of `columns`. */
  cross(rows: Uint16Array, columns: Uint16Array): CrossTotals {
    const { teamSize } = this.scope;
    const kernel = this.#kernelFor(rows) && this.#kernelFor(columns);
    if (kernel) return Kernel.shared().cross(kernel.admission.tables, rows, columns);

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

function fastEngineFor(registry: Registry, { names, engine }: Scope): Simulator["fast"] {
  if (engine === "classes") return undefined;
  if (LightBoard.plays(registry.rules)) return new LightPlayer(cardsOf(registry), names);
  return new KernelPlayer(admit(registry, names, engine));
}
