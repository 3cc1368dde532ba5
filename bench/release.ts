// The class engine of today against that of version 1.0.0, which is taken from git.
import type * as Core from "@war/core";
import { build } from "esbuild";
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/workspaces.ts";
import { row, target } from "./measure.ts";

const RELEASE = "cdc81ae";
const SLICES = 20;
const BATTLES_PER_SLICE = 500;
const ROUNDS = 9;
const ROSTERS = [
  { name: "pets", source: "./bench/rosters/pets.ts", atLeast: 2 },
  { name: "the gallery", source: "./bench/rosters/gallery.ts", atLeast: 2 },
  { name: "the stock nine", source: "@war/animals", atLeast: 1 },
];

type Engine = typeof Core & { readonly roster: Core.Plugin };
type Setup = Pick<Core.GameOptions, "teams" | "seed">;

export async function release(): Promise<void> {
  console.log(`The class engine against version 1.0.0: ${SLICES * BATTLES_PER_SLICE} battles of each roster`);
  const folder = mkdtempSync(join(tmpdir(), "war-bench-"));
  try {
    const archive = execFileSync("git", ["archive", RELEASE, "packages/core", "packages/animals"], { cwd: root });
    execFileSync("tar", ["-x"], { cwd: folder, input: archive });
    for (const [index, { name, source, atLeast }] of ROSTERS.entries()) {
      const before = await load(folder, source, join(folder, `before-${index}.mjs`));
      const now = await load(root, source, join(folder, `now-${index}.mjs`));
      const [old = 0, current = 0] = race([before, now], drawSetups(now));
      row(name, `${current.toFixed(0)} ns`, `version 1.0.0: ${old.toFixed(0)} ns`);
      target("  speed, against version 1.0.0", old / current, "×", { atLeast });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** One checkout's engine with one roster, as a module of its own, so that V8 learns nothing from the other runs. */
async function load(checkout: string, roster: string, outfile: string): Promise<Engine> {
  const source = (name: string): string => join(checkout, "packages", name, "src/index.ts");
  await build({
    stdin: { contents: `export * from "@war/core"; export { default as roster } from "${roster}";`, resolveDir: root },
    alias: { "@war/core": source("core"), "@war/animals": source("animals") },
    tsconfig: join(root, "tsconfig.build.json"),
    bundle: true,
    minifySyntax: true,
    format: "esm",
    outfile,
  });
  return (await import(pathToFileURL(outfile).href)) as Engine;
}

function drawSetups({ Random, Registry, roster }: Engine): Setup[][] {
  const random = new Random(1);
  const { animals, rules } = new Registry().use(roster);
  const pool = animals.filter(({ Class }) => !Class.species.summonOnly);
  const team = (): number[] => {
    const ids: number[] = [];
    while (ids.length < rules.teamSize) {
      const { id, Class } = random.pick(pool) as (typeof pool)[number];
      if (ids.filter((other) => other === id).length < (Class.species.maxPerTeam ?? rules.teamSize)) ids.push(id);
    }
    return ids;
  };
  return Array.from({ length: SLICES }, () =>
    Array.from({ length: BATTLES_PER_SLICE }, () => ({ teams: [team(), team()], seed: random.int(2 ** 30) })),
  );
}

/** Each engine's nanoseconds a battle. They take turns, each slice keeps its best time, and all results must agree. */
function race(engines: readonly Engine[], slices: readonly Setup[][]): number[] {
  const runners = engines.map(({ Game, Registry, roster }) => {
    const registry = new Registry().use(roster);
    const play = ({ teams, seed = 0 }: Setup): Core.BattleResult => new Game({ registry, teams, seed }).run();
    return { play, best: slices.map(() => Infinity) };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, slice] of slices.entries()) {
      const [first, second] = runners.map(({ play, best }) => {
        const start = performance.now();
        const results = slice.map(play);
        best[index] = Math.min(best[index] ?? Infinity, performance.now() - start);
        return results;
      });
      deepStrictEqual(second, first);
    }
  }
  return runners.map(({ best }) => (best.reduce((sum, ms) => sum + ms) * 1e6) / (SLICES * BATTLES_PER_SLICE));
}
