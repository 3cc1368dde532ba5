import type { Registry } from "@war/core";
import type { Dice } from "../engines/engine.ts";
import { hash } from "../math/hash.ts";
import { ownCode } from "../game/own-code.ts";
import { probeLineups } from "../teams/probes.ts";
import { sharedCode, suspectsAmong } from "../engines/repeats.ts";
import type { Pool } from "../teams/rules.ts";

/** Gathers one job's evidence on whether its battles repeat, and on who is to blame if they do not. */
export class Audit {
  usedRandomness = false;
  readonly #registry: Registry;
  readonly #names: readonly string[];
  /** For each kind of battle that did not repeat, who could have caused it. */
  readonly #suspects = new Map<string, readonly string[]>();
  readonly #blamed = new Set<string>();
  #courses: readonly number[] | undefined;

  constructor(registry: Registry, names: readonly string[]) {
    this.#registry = registry;
    this.#names = names;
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
  probesFor(caps: Pool["caps"], atLeast: number): Uint16Array[] {
    const isCoded = (name: string, animal: number): boolean =>
      Boolean(caps[animal]) && ownCode(this.#registry.animal(name).Class) !== undefined;
    const hasCode = sharedCode(this.#registry).length > 0 || this.#names.some(isCoded);
    return hasCode ? probeLineups(this.#registry, { names: this.#names, caps }, atLeast) : [];
  }

  /** Compares one playing of the probes with the first. */
  noteProbes(lineups: readonly Uint16Array[], courses: readonly number[]): void {
    const first = (this.#courses ??= courses);
    for (const [probe, lineup] of lineups.entries())
      if (courses[probe] !== first[probe]) this.#blame([...lineup].flatMap((animal) => this.#names[animal] ?? []));
  }

  noteDice({ usedRandomness, unrepeatable }: Dice): void {
    this.usedRandomness ||= usedRandomness;
    for (const animals of unrepeatable) this.#blame(animals);
  }

  #blame(animals: readonly (number | string)[]): void {
    const key = [...new Set(animals)].sort().join();
    // Looking through their code costs many battles.
    if (this.#blamed.size === this.#blamed.add(key).size) return;
    const present = animals.map((animal) => this.#registry.animal(animal));
    const suspects = suspectsAmong(present, this.#registry);
    this.#suspects.set(JSON.stringify(suspects), suspects);
  }
}
