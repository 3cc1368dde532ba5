import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, root, war } from "../../../../test/cli.ts";

const SNAKE = `--plugin ${join(root, "docs/examples/snake.ts")}`;

test("war odds gives seeds that war battle replays", async () => {
  const lineup = `snake snake snake snake snake vs snake snake snake dog dog ${SNAKE}`;
  const { first, second, exact } = JSON.parse((await war(`odds ${lineup} --precision 0.05 --json`)).stdout);
  const ending = async ({ seed }) => (await war(`battle ${lineup} --seed ${seed}`)).stdout.split("\n").at(-2);
  expect([exact, await ending(first), await ending(second)]).toEqual([false, "Player 1 Wins!", "Player 2 Wins!"]);
});

test("war odds ends on three threads, with the answer of one", async () => {
  const run = (threads) =>
    war(`odds snake snake snake snake snake vs snake snake snake dog dog ${SNAKE} --threads ${threads}`, {
      timeout: 30_000,
    });
  expect(await run(3)).toEqual({ ...(await run(1)), status: 0 });
});

test("war odds names the battle in which a plugin loops", async () => {
  const plugin = `import { Animal } from "@war/core";
export default class extends Animal { static species = { name: "Sloth", maxHp: 9, damage: 1 }; attack() { for (;;); } }`;
  const cwd = folder({ "sloth.mjs": plugin });
  const { status, stderr } = await war("odds sloth 0 0 0 0 1 1 1 1 1 --plugin ./sloth.mjs --timeout 0.05", { cwd });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/within 0.05 s.*\nThe battle: Sloth, Dog.* seed \d+/)]);
});

test("war odds goes on from a saved battle", async () => {
  const { stdout } = await war("odds packages/core/fixtures/game-v1.json");
  expect(stdout).toMatch(
    /^Player 2 wins, every time: this battle rolls no dice.\nIt keeps \d animals?, with \d+ HP.\n\nExact: 1 battle.\n$/,
  );
});

test.each([
  ["lines", "# The final\n=Pack: dog dog dog dog dog\n\nFire: 8, 8, 8, 8, 8\n"],
  ["a table", "Our league\na;b;c;d;e;Team\n0;0;0;0;0;=Pack\nDragon;Dragon;Dragon;Dragon;Dragon;Fire\n"],
  ["JSON", JSON.stringify({ "=Pack": [0, 0, 0, 0, 0], Fire: [8, 8, 8, 8, 8] })],
])("war tournament reads teams from %s, and a name stays text", async (_, text) => {
  const { stdout } = await war("tournament teams --csv", { cwd: folder({ teams: text }) });
  expect(stdout.split("\n").slice(1, 3)).toEqual([
    `Fire,1,1,1${",Dragon".repeat(5)},1`,
    `'=Pack,0,0,0${",Dog".repeat(5)},2`,
  ]);
});

test("war tournament names the line of a team that is wrong", async () => {
  const { status, stderr } = await war("tournament teams", { cwd: folder({ teams: "A: 0 0 0 0 0\nB: 0 0 0 0" }) });
  expect([status, stderr]).toEqual([2, expect.stringContaining("teams, line 2: A team needs 5 animals")]);
});
