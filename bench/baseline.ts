import { animals } from "@war/animals";
import { Random, Registry } from "@war/core";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Wins {
  player1: number;
  player2: number;
  draws: number;
}

export const BATTLES = 200_000;
export const registry = new Registry().use(animals);

/** Ten IDs a battle, each team drawn uniformly from the legal ones. */
export function drawLineups(): Uint8Array {
  const random = new Random(1);
  const queen = registry.animal("ArmyAntQueen").id;
  const kinds = registry.animals.length;
  const ids = new Uint8Array(BATTLES * 10);
  for (let at = 0; at < ids.length;) {
    const team = Array.from({ length: 5 }, () => random.int(kinds));
    if (team.indexOf(queen) !== team.lastIndexOf(queen)) continue;
    ids.set(team, at);
    at += 5;
  }
  return ids;
}

/** Compiles baseline.c and gives its best of five runs over these line-ups. */
export function runBaseline(lineups: Uint8Array): { nsPerBattle: number; wins: Wins } {
  const folder = mkdtempSync(join(tmpdir(), "war-bench-"));
  try {
    const [program, input] = [join(folder, "baseline"), join(folder, "lineups.bin")];
    execFileSync(process.env.CC ?? "cc", ["-O2", fileURLToPath(new URL("baseline.c", import.meta.url)), "-o", program]);
    writeFileSync(input, lineups);
    const runs = Array.from({ length: 5 }, () => {
      const { nsPerBattle, ...wins } = JSON.parse(execFileSync(program, [input], { encoding: "utf8" })) as Wins & {
        nsPerBattle: number;
      };
      return { nsPerBattle, wins };
    });
    return runs.reduce((best, run) => (run.nsPerBattle < best.nsPerBattle ? run : best));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function formatWins({ player1, player2, draws }: Wins): string {
  return `wins ${player1} / ${player2}, draws ${draws}`;
}
