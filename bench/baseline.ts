import { animals } from "@war/animals";
import { Random, Registry } from "@war/core";
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { row } from "./measure.ts";

export interface Wins {
  player1: number;
  player2: number;
  draws: number;
}

export const BATTLES = 200_000;
const ROUNDS = 9;
export const registry = new Registry().use(animals);
export const { teamSize } = registry.rules;

/** Ten IDs a battle, each team drawn uniformly from the legal ones. */
function drawLineups(): Uint8Array {
  const random = new Random(1);
  const queen = registry.animal("ArmyAntQueen").id;
  const kinds = registry.animals.length;
  const ids = new Uint8Array(BATTLES * 2 * teamSize);
  for (let at = 0; at < ids.length;) {
    const team = Array.from({ length: teamSize }, () => random.int(kinds));
    if (team.indexOf(queen) !== team.lastIndexOf(queen)) continue;
    ids.set(team, at);
    at += teamSize;
  }
  return ids;
}

interface Timing {
  readonly nsPerBattle: number;
  readonly wins: Wins;
}

/**
 * Times a battle of baseline.c and of a rival. A shared machine changes speed from second to second, so the two take turns,
 * slice by slice, and each slice keeps its best time. Their win counts must be equal, unless `sameBattles` is false.
 */
export function race(
  label: string,
  slices: number,
  rival: (lineups: Uint8Array) => () => Wins,
  { sameBattles = true } = {},
): { baseline: number; rival: number } {
  return withBaseline((folder, play) => {
    const lineups = drawLineups();
    const size = lineups.length / slices;
    const heats = Array.from({ length: slices }, (_, index) => {
      const [slice, file] = [lineups.subarray(index * size, (index + 1) * size), join(folder, `${index}.bin`)];
      writeFileSync(file, slice);
      return { file, play: rival(slice), baseline: [] as Timing[], rival: [] as Timing[] };
    });
    for (let round = 0; round < ROUNDS; round++) {
      for (const heat of heats) {
        heat.baseline.push(play(heat.file));
        // Starting a process write-protects this one's memory, and a first run pays for undoing that, page by page.
        heat.play();
        const start = performance.now();
        const played = heat.play();
        const ns = (performance.now() - start) * 1e6;
        heat.rival.push({ wins: played, nsPerBattle: ns / (played.player1 + played.player2 + played.draws) });
      }
    }
    const [first, second] = [total(heats.map((heat) => heat.baseline)), total(heats.map((heat) => heat.rival))];
    row("baseline.c", `${first.nsPerBattle.toFixed(0)} ns`, formatWins(first.wins));
    row(label, `${second.nsPerBattle.toFixed(0)} ns`, formatWins(second.wins));
    if (sameBattles) deepStrictEqual(second.wins, first.wins);
    return { baseline: first.nsPerBattle, rival: second.nsPerBattle };
  });
}

/** The baseline's best time for a battle, in nanoseconds, as a yardstick for something too long to take turns with it. */
export function baselineTime(): number {
  return withBaseline((folder, play) => {
    const file = join(folder, "all.bin");
    writeFileSync(file, drawLineups());
    return Math.min(...Array.from({ length: ROUNDS }, () => play(file).nsPerBattle));
  });
}

/** Compiles the baseline in a folder that lasts as long as `task`. */
function withBaseline<Result>(task: (folder: string, play: (file: string) => Timing) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), "war-bench-"));
  try {
    const program = join(folder, "baseline");
    execFileSync(process.env.CC ?? "cc", ["-O2", fileURLToPath(new URL("baseline.c", import.meta.url)), "-o", program]);
    return task(folder, (file) => {
      const output = execFileSync(program, [file], { encoding: "utf8" });
      const { nsPerBattle, ...wins } = JSON.parse(output) as Wins & { nsPerBattle: number };
      return { nsPerBattle, wins };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function total(slices: readonly (readonly Timing[])[]): Timing {
  const best = slices.map((rounds) => rounds.reduce((a, b) => (a.nsPerBattle <= b.nsPerBattle ? a : b)));
  const sum = (key: keyof Wins): number => best.reduce((count, { wins }) => count + wins[key], 0);
  return {
    nsPerBattle: best.reduce((time, { nsPerBattle }) => time + nsPerBattle, 0) / best.length,
    wins: { player1: sum("player1"), player2: sum("player2"), draws: sum("draws") },
  };
}

function formatWins({ player1, player2, draws }: Wins): string {
  return `wins ${player1} / ${player2}, draws ${draws}`;
}
