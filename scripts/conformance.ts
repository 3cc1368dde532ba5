// Checks the engine against a folder of expected results that is kept outside the project:
//   npm run conformance -- <folder>
import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import {
  Arena,
  formatArenaEvent,
  formatTranscript,
  Game,
  recordBattle,
  Registry,
  type Direction,
  type Replay,
} from "@war/core";
import { players } from "@war/players";
import { deepStrictEqual, ok } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";

interface BattleCase {
  lineup: number[];
  bonus: boolean;
  winner: number | null;
  reason: string;
  hp: number[][];
}

const folder = process.argv[2];
ok(folder, "Usage: npm run conformance -- <folder of cases>");
const read = (file: string): string => readFileSync(join(folder, file), "utf8");
const tally = { passed: 0, failed: 0 };

async function check(name: string, test: () => unknown): Promise<void> {
  try {
    await test();
    tally.passed++;
  } catch (error) {
    if (tally.failed++ < 5) console.error(`${name}: ${String(error)}`);
  }
}

async function checkEach(file: string, test: (expected: never) => unknown): Promise<void> {
  const lines = read(file).trim().split("\n");
  for (const [index, line] of lines.entries())
    await check(`${file}:${index + 1}`, () => test(JSON.parse(line) as never));
}

function play(lineup: number[], withBonus = false): Replay {
  const registry = new Registry().use(animals, ...(withBonus ? [bonus] : []));
  const { teamSize } = registry.rules;
  return recordBattle(new Game({ registry, teams: [lineup.slice(0, teamSize), lineup.slice(teamSize)] }));
}

await check("example.txt", () =>
  deepStrictEqual(formatTranscript(play([0, 2, 3, 0, 5, 1, 4, 5, 1, 2])), read("example.txt")),
);
await check("course-draw.txt", () => {
  const transcript = formatTranscript(play([4, 1, 0, 0, 0, 5, 5, 0, 0, 0]), { drawText: "Draws!" });
  deepStrictEqual(transcript, `${read("course-draw.txt").replaceAll("\r\n", "\n")}\n`);
});
for (const file of ["agreed.jsonl", "rulings.jsonl"]) {
  await checkEach(file, ({ lineup, bonus, winner, reason, hp }: BattleCase) => {
    const { result, turns } = play(lineup, bonus);
    deepStrictEqual({ ...result, hp: turns.map((turn) => turn.hp) }, { winner, reason, turns: hp.length, hp });
  });
}
await checkEach("arena.jsonl", async (game: { players: unknown; moves: string; output: string[] }) => {
  const arena = Arena.fromJSON({ players: game.players }, new Registry().use(players));
  const lines: string[] = [];
  const outOfMoves = new Error("No move is left.");
  arena.on((event) => lines.push(formatArenaEvent(event)));
  try {
    while (arena.current)
      await arena.cycle(() => (game.moves[arena.moves] as Direction | undefined) ?? Promise.reject(outOfMoves));
  } catch (error) {
    if (error !== outOfMoves) throw error;
  }
  deepStrictEqual(lines, game.output);
});

console.log(`conformance: ${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
