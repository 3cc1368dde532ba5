// Checks the engine against a folder of expected results that is kept outside the project:
//   npm run conformance -- <folder> [sheet]
import { fromSheet, tavern } from "@war/abilities";
import { animals } from "@war/animals";
import { bonus } from "@war/bonus";
import {
  Arena,
  formatArenaEvent,
  formatTranscript,
  Game,
  line,
  recordBattle,
  Registry,
  type ChangedSlot,
  type Direction,
  type Replay,
  type Slot,
} from "@war/core";
import { Cards, LightBoard } from "@war/core/light";
import { players } from "@war/players";
import { deepStrictEqual, ok } from "node:assert";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

interface BattleCase {
  lineup: number[];
  bonus: boolean;
  winner: number | null;
  reason: string;
  hp: number[][];
}

interface TavernCase {
  teams: ChangedSlot<string>[][];
  draw: number;
  first: number;
  second: number;
  runs: number;
}

const ROLLS = 10_000;
/** Three standard errors of the difference from odds that rest on 20,000 rolls. */
const ODDS_TOLERANCE = 0.018;
const TAVERN_ROLLS = 2000;
/** The share of the tavern's boards whose odds must be within four standard errors. */
const TAVERN_SHARE = 0.9;

const [folder, sheet = "../rosters/swarm.csv"] = process.argv.slice(2);
ok(folder, "Usage: npm run conformance -- <folder of cases> [the line's sheet, from that folder]");
const read = (file: string): string => readFileSync(resolve(folder, file), "utf8");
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
  for (const [index, text] of lines.entries())
    await check(`${file}:${index + 1}`, () => test(JSON.parse(text) as never));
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

const cards = new Registry().use(fromSheet(read(sheet)), { name: "line", rules: line });
await checkEach("line.jsonl", ({ teams, ...expected }: { teams: Slot[][] }) => {
  // No roll changes these battles, so any seed must do.
  for (const seed of [0, 1, 2]) {
    const game = new Game({ registry: cards, teams, seed });
    const { winner, turns } = game.run();
    const survivors = game.teams.flatMap((team) => team.living().map(({ name, damage, hp }) => [name, damage, hp]));
    deepStrictEqual({ winner, turns, survivors }, expected);
  }
});
await checkEach(
  "line-odds.jsonl",
  ({ teams, ...odds }: { teams: Slot[][]; draw: number; first: number; second: number }) => {
    const winners = Array.from(
      { length: ROLLS },
      (_, seed) => new Game({ registry: cards, teams, seed }).run().winner ?? 0,
    );
    [odds.draw, odds.first, odds.second].forEach((chance, winner) => {
      const share = winners.filter((each) => each === winner).length / ROLLS;
      ok(Math.abs(share - chance) <= ODDS_TOLERANCE, `Outcome ${winner} has a share of ${share}, not ${chance}.`);
    });
  },
);

await check("tavern-odds.jsonl", () => {
  const rules = { ...tavern, teamSize: 7, minTeamSize: 1 };
  const registry = new Registry().use(fromSheet(read("../rosters/tavern.csv")), { name: "tavern", rules });
  const cards = new Cards(registry, () => false);
  const board = new LightBoard(cards);
  const agrees = ({ teams, draw, first, second, runs }: TavernCase): boolean => {
    const lineup = teams.flatMap((team) =>
      Array.from({ length: rules.teamSize }, (_, at) => (team[at] ? cards.get(team[at].animal, team[at]) : null)),
    );
    const winners = Array.from(
      { length: TAVERN_ROLLS },
      (_, seed) => (board.play(lineup, seed) ?? new Game({ registry, teams, seed }).run()).winner ?? 0,
    );
    return [draw, first, second].every((chance, winner) => {
      const share = winners.filter((each) => each === winner).length / TAVERN_ROLLS;
      // Both figures are samples, so the error is that of their difference.
      const pooled = (share * TAVERN_ROLLS + chance * runs) / (TAVERN_ROLLS + runs);
      return Math.abs(share - chance) <= 4 * Math.sqrt(pooled * (1 - pooled) * (1 / TAVERN_ROLLS + 1 / runs));
    });
  };
  const lines = read("tavern-odds.jsonl").trim().split("\n");
  const misses = lines.flatMap((text, index) => (agrees(JSON.parse(text) as TavernCase) ? [] : [index + 1]));
  const within = lines.length - misses.length;
  console.log(`tavern: ${within} of ${lines.length} boards within four standard errors`);
  if (misses.length > 0) console.log(`tavern: the others are on lines ${misses.join(", ")}`);
  ok(within >= TAVERN_SHARE * lines.length, "Too few boards agree.");
});
await check("pets.csv", () =>
  new Registry().use(fromSheet(read("../rosters/pets.csv")), { name: "line", rules: line }),
);

console.log(`conformance: ${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
