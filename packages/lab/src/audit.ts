import type { Registry } from "@war/core";
import type { Dice } from "./class-player.ts";
import { hash } from "./hash.ts";
import { ownCode, stockMoves } from "./kernel/own-code.ts";
import { probeLineups } from "./probes.ts";
import type { Simulator } from "./simulator.ts";
import type { Pool } from "./teams/rules.ts";

/** Plays probes on the class engine. They are not among the battles that an answer rests on. */
export function probeTask(
  { classes }: Simulator,
  { lineups }: { lineups: readonly Uint8Array[] },
): { battles: number; courses: number[] } {
  return { battles: 0, courses: lineups.map((lineup, seed) => classes.probe(lineup, seed)) };
}

/** Gathers one job's evidence on whether its battles repeat, and on who is to blame if they do not. */
export class Audit {
  usedRandomness = false;
  readonly #registry: Registry;
  readonly #names: readonly string[];
  /** The special moves and rules that have code of their own. */
  readonly #sharedCode: readonly string[];
  /** For each animal, whether it has. */
  readonly #hasCode: readonly boolean[];
  /** For each kind of battle that did not repeat, who could have caused it. */
  readonly #suspects = new Map<string, readonly string[]>();
  #courses: readonly number[] | undefined;

  constructor(registry: Registry, names: readonly string[]) {
    const stock = stockMoves(registry);
    this.#registry = registry;
    this.#names = names;
    this.#sharedCode = [
      ...registry.specialMoves.filter((move) => !stock.includes(move)).map(({ name }) => name),
      ...(registry.rules.attackers ? ["the attackers rule"] : []),
    ];
    this.#hasCode = names.map((name) => ownCode(registry.animal(name).Class) !== undefined);
  }

  /** A hash of how the probes went, if they repeat. */
  get behaviour(): string | undefined {
    return this.#suspects.size === 0 ? hash(String(this.#courses)) : undefined;
  }

  /** The fewest names that explain every battle that did not repeat. Those that cannot be told apart are all given. */
  get unrepeatable(): string[] {
    const blamed: string[] = [];
    for (let open = [...this.#suspects.values()]; open.length > 0;) {
      const weights = new Map<string, number>();
      // A battle with fewer suspects says more about each.
      const fewest = open.reduce((least, { length }) => Math.min(least, length), Infinity);
      for (const suspects of open.filter(({ length }) => length === fewest))
        for (const name of suspects) weights.set(name, (weights.get(name) ?? 0) + 1);
      const most = Math.max(...weights.values());
      blamed.push(...[...weights.keys()].filter((name) => weights.get(name) === most));
      open = open.filter((suspects) => !suspects.some((name) => blamed.includes(name)));
    }
    return blamed.sort();
  }

  /** The probes for a pool. Stock code is known to repeat, so it needs none. */
  probesFor(caps: Pool["caps"], atLeast: number): Uint8Array[] {
    const hasCode = this.#sharedCode.length > 0 || caps.some((cap, animal) => cap > 0 && this.#hasCode[animal]);
    return hasCode ? probeLineups(this.#registry, { names: this.#names, caps }, atLeast) : [];
  }

  /** Compares one playing of the probes with the first. */
  noteProbes(lineups: readonly Uint8Array[], courses: readonly number[]): void {
    const first = (this.#courses ??= courses);
    for (const [probe, lineup] of lineups.entries()) if (courses[probe] !== first[probe]) this.#blame(lineup);
  }

  noteDice({ usedRandomness, unrepeatable }: Dice): void {
    this.usedRandomness ||= usedRandomness;
    for (const lineup of unrepeatable) this.#blame(lineup);
  }

  #blame(lineup: Uint8Array): void {
    const present = [...new Set(lineup)].sort((a, b) => a - b);
    const named = (animals: number[]): string[] => animals.map((animal) => this.#names[animal] ?? "");
    const withCode = named(present.filter((animal) => this.#hasCode[animal]));
    const suspects = [withCode, this.#sharedCode].find(({ length }) => length > 0) ?? named(present);
    this.#suspects.set(JSON.stringify(suspects), suspects);
  }
}
