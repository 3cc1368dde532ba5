import { expect, test } from "vitest";
import { play } from "../../../../test/small-game.ts";

test("war arrange ranks the orders against one team, and scores the given one", async () => {
  const { stdout } = await play("arrange Ant+Level:2 Bee Cow vs Elk Elk --top 2");
  expect(stdout).toMatch(
    /^6 orders against Elk, Elk:\n\nBest orders +Score\n(.*Ant\+Level:2.*\n){2}\nThe order that you gave scores [01]\.\d+\.\n\nExact/,
  );
});

test("war arrange takes its opponents from standard input, and pads a short team's CSV", async () => {
  const { stdout } = await play("arrange Cow+Honey Elk --teams - --csv --top 1", {}, '["Ant","Ant"]\n');
  const [header, , given] = stdout.split("\n");
  expect([header, given]).toEqual(["position0,position1,position2,score,low,high,order", "Cow+Honey,Elk,,1,1,1,given"]);
});
