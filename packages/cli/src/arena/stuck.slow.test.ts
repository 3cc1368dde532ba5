import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, start } from "../../../../test/cli.ts";

test("a fight that loops does not outlast SIGTERM for long, and the game is saved", { timeout: 60_000 }, async () => {
  const players = [
    { type: "Knight", name: "a", army: "A", x: 0, y: 0 },
    { type: "Stuck", name: "b", army: "B", x: 2, y: 0 },
  ];
  const cwd = folder({
    "s.json": JSON.stringify({ players }),
    "p.mjs": `import { Player } from "@war/core";
export default class extends Player { static kind = { name: "Stuck" }; hitPower() { console.error("looping"); for (;;); } }`,
  });
  const { child, output, done } = start("arena s.json --plugin p.mjs --moves RL --save game.json", { cwd });
  while (!output.stderr.includes("looping")) await once(child.stderr, "data");
  child.kill("SIGTERM");
  expect(await done).toMatchObject({ status: 1, stderr: expect.stringContaining("did not end within 10 s") });
  expect(JSON.parse(readFileSync(join(cwd, "game.json"), "utf8")).moves).toBe(1);
});
