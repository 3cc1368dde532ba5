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

test.each([
  ["JSON Lines", '{"run":1,"round":1,"team":["Ant","Ant"],"count":1000}\n{"run":1,"round":2,"team":["Elk","Cow"]}'],
  ["JSON", '[\n{"round":1,"team":["Ant","Ant"],"count":1000},\n{"round":2,"team":["Elk","Cow"]}]'],
  ["a log of battles", '{"round":1,"count":500,"teams":[["Ant","Ant"],["Ant","Ant"]]}\n["Elk","Cow"]'],
  ["a table", 'Count,Round,Slot 1,Slot 2\n"1,000",1,Ant,Ant\n,2,Elk,Cow'],
  ["a table with a team to a cell", "Run;Round;Team;Count\n1;1;Ant Ant;1.000\n1;2;Elk Cow;1"],
  ["a table with names", "Name,Animals,Round,Weight\nA,Ant Ant,1,1000\nB,Elk Cow,2,1"],
])("war rate --teams reads rounds and counts from %s", async (_, t) => {
  const { stdout } = await play("rate Ant Elk --teams t --precision 0.1", { t });
  expect(stdout).toMatch(
    /Ant +0\.50.* fair\?? +1,000\nElk +0\.50.* too few teams +1\n.*its round.*1,001 listed teams\.\n$/s,
  );
});

test("war rate --teams refuses a count that is no number, with its line", async () => {
  const { stderr } = await play("rate --teams t", { t: "Animals,Count\nAnt Ant,lots" });
  expect(stderr).toMatch(/line 2: A count must be a whole number/);
});
