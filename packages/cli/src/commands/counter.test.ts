import { expect, test } from "vitest";
import { war } from "../../../../test/cli.ts";
import { play } from "../../../../test/small-game.ts";

test("war counter chooses among the listed teams", async () => {
  const { stdout } = await play("counter Doe+Honey Ant --teams t --top 1", { t: "Ant Ant\nElk+Level:3 Cow\nAnt Ant" });
  expect(stdout).toMatch(/^Every listed team against Doe\+Honey, Ant:.*\nElk\+Level:3, Cow +1.00/s);
});

test("war counter says when it searched", async () => {
  const { stdout } = await war("counter 0 1 2 3 4 --battles 1000 --threads 1");
  expect(stdout).toMatch(/^The \d+ teams that a search tried against.*Not every team was tried/s);
});
