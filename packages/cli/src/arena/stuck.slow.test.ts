import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, start } from "../../../../test/cli.ts";

test.each([
  ["Ctrl-C", "SIGINT", 130, "looping"],
  ["SIGTERM", "SIGTERM", 143, "looping"],
  ["the time limit", undefined, 1, /did not end within 5 s.*\n.*move 2 of the Arena/],
])("%s ends a fight that loops, and the game is saved as it stood before", async (_, signal, status, message) => {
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
  if (signal) child.kill(signal);
  expect(await done).toMatchObject({ status, stderr: expect.stringMatching(message) });
  const saved = JSON.parse(readFileSync(join(cwd, "game.json"), "utf8"));
  expect(saved).toMatchObject({ moves: 1, players: [{ x: 1 }, { x: 2, health: 10_000 }] });
});
