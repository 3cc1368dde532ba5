import { expect, test } from "vitest";
import { play } from "../../../../test/small-game.ts";

test("war rate gives an item's gain beside an animal's score", async () => {
  const { stdout } = await play("rate Ant Honey Level:2 --precision 0.05 --csv");
  expect(stdout).toMatch(/^name,score,.*,gain\nAnt,0\.\d+,.*,\nHoney,,.*,0\.\d+\nLevel:2,,.*,0\.\d+\n$/);
});

test("war rate --teams says what its scores are, and who has none", async () => {
  const { stdout } = await play("rate --teams t --precision 0.05 --ban Doe", { t: "A: Ant Ant\nA: Elk+Honey Cow" });
  expect(stdout).toMatch(/no proof of cause.*In no team, and so not rated: Bee\..*among 2 listed teams/s);
});
