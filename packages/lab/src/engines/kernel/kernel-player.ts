import { TEAM } from "../../../assembly/layout.ts";
import { gather } from "../../teams/lineups.ts";
import type { Batch, Engine, PlayOptions } from "../engine.ts";
import type { Admission } from "./admission.ts";
import { Kernel, type Outcomes } from "./kernel.ts";

/** Plays the battles that its allow-list permits on the kernel. */
export class KernelPlayer implements Engine {
  readonly admission: Admission;

  constructor(admission: Admission) {
    this.admission = admission;
  }

  play(batch: Batch, battles: readonly number[]): readonly number[] {
    const [{ lineups, options, lineup }, { takes }] = [batch, this.admission];
    const [taken, left]: [number[], number[]] = [[], []];
    for (const battle of battles) {
      const at = battle * lineup.length;
      (takes(lineups, at) && takes(lineups, at + TEAM) ? taken : left).push(battle);
    }
    if (taken.length === 0) return left;
    const { winners, turns, hpLeft } = this.playAll(gather(lineups, lineup.length, taken), options);
    taken.forEach((battle, index) => {
      batch.winners[battle] = winners[index] ?? 0;
      if (turns) batch.turns[battle] = turns[index] ?? 0;
      if (options.hpLeft) batch.hpLeft.set(hpLeft.subarray(2 * index, 2 * index + 2), 2 * battle);
    });
    return left;
  }

  /** For line-ups that it is known to take. Sorting those out would cost as much as playing them. */
  playAll(lineups: Uint16Array, options: PlayOptions): Outcomes {
    const { tables } = this.admission;
    const outcomes = Kernel.shared().play(tables, lineups, options.hpLeft);
    if (!options.turns) return outcomes;
    return { ...outcomes, turns: Uint32Array.from(Kernel.shared().report(tables, lineups), ({ turns }) => turns) };
  }
}
