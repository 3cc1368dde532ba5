import { expect, test } from "vitest";
import { play } from "../../../../test/small-game.ts";

const files = {
  "rules.ts": `import { Ability, tavern } from "@war/abilities";
import { defineItem } from "@war/core";
const items = [defineItem({ name: "Claw" }, Ability("It deals 3 more damage.")), defineItem({ name: "Twig" }, Ability("It deals 0 more damage."))];
export default { name: "rules", standalone: true, rules: { ...tavern, teamSize: 3, minTeamSize: 2 }, items };`,
  "blunt.json": JSON.stringify({ animals: { Claw: { traits: { Ability: { damage: 0 } } } } }),
  t: "A: Ant+Claw Cow+Claw\nB: Doe+Claw Elk+Claw",
};
const ask = async (command) => JSON.parse((await play(`${command} --json`, files)).stdout);

test("war rate with no names rates every item, in a table of its own", async () => {
  const { stdout } = await play("rate --precision 0.1", files);
  expect(stdout).toMatch(/Item +Gain.*\nClaw +\+0\.[01]\d+ .*\nTwig +\+?0\.000/);
});

test("a rated item replaces the one that a member holds", async () => {
  const { items, traits } = await ask("rate Twig --teams t --precision 0.1");
  expect(traits).toEqual([]);
  expect(items[0].high).toBeLessThan(0);
});

test("war diff sees an item's edit, and measures it on teams that hold it", async () => {
  const { changes, animals } = await ask("diff blunt.json --battles 4000");
  expect(changes).toMatchObject([{ name: "Claw", notes: ["It deals 3 → 0 more damage"] }]);
  expect(animals.filter(({ change }) => change !== 0).map(({ name }) => name)).toEqual(["Claw"]);
  expect(animals[0].high).toBeLessThan(0);
});

test("war tune turns an item's number", async () => {
  const { grid, target } = await ask("tune Claw --knob Ability.damage=0..6:6 --precision 0.03");
  expect(target).toBe(0.55);
  expect(grid[1].low).toBeGreaterThan(grid[0].high);
});
