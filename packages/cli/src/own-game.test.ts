import { animals } from "@war/animals";
import { Game, Registry } from "@war/core";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, root, war } from "../../../test/cli.ts";

const PATCH = readFileSync(join(root, "packages/core/fixtures/patch-v1.json"), "utf8");
const TEAMS = [
  [0, 2, 3, 0, 5],
  [1, 4, 5, 1, 2],
];
const plugin = (fields, body = "") => `import { Animal } from "@war/core";
  class Hawk extends Animal { static species = { name: "Hawk", maxHp: 9, damage: 2, cost: 2 }; ${body} }
  class Ant extends Animal { static species = { name: "Ant", maxHp: 3, damage: 1, cost: 1 }; }
  export default { name: "mine", animals: [Hawk, Ant], ${fields} };`;
const FILES = {
  "game.mjs": plugin("standalone: true, rules: { teamSize: 2, budget: 3 }"),
  "clash.mjs": plugin(""),
  "patch.json": PATCH,
  "typo.json": '{ "animals": { "Dog": { "traits": { "Armoured": {} } } } }',
};
const json = async (args, options) => JSON.parse((await war(args, options)).stdout);

test("war new --game writes a game whose next steps work", async () => {
  const cwd = folder();
  const steps = (await war("new MyGame --game", { cwd })).stdout.match(/(?<=^ {2}war ).*/gm);
  const [list, battle, check] = await Promise.all(steps.slice(0, 3).map((step) => war(step, { cwd })));
  expect(list.stdout).toMatch(/Cost[^]*Budget +10/);
  expect(list.stdout).not.toMatch(/Dragon|Special move/);
  expect(battle.stdout).toContain("dodges");
  expect(check).toMatchObject({ status: 0, stdout: expect.stringMatching(/^✓ Mouse, Fox, Bear, Toad, Wolf/) });
});

test("a batch keeps to the game's team size and budget", async () => {
  const input = "Player 1,Player 2\nHawk Ant,Ant Ant\nAnt Ant,Hawk Hawk\nAnt Ant,Phoenix Ant\n";
  const { stdout, stderr } = await war("battle --batch --plugin game.mjs", { cwd: folder(FILES), input });
  expect(stdout).toBe("Player 1 Wins!\n");
  expect(stderr).toMatch(/line 3: Team 2 costs 4.*\n.*line 4: Unknown animal "Phoenix"/);
});

test("patches of format 1 apply in order", async () => {
  const cwd = folder({ ...FILES, "later.json": '{ "animals": { "dog": { "damage": 9 } } }' });
  const { animals, rules } = await json("list --json --patch patch.json --patch later.json", { cwd });
  expect([animals[0], animals[8].maxHp, rules.budget]).toMatchObject([{ damage: 9, cost: 3 }, 14, null]);
});

test("a patch reaches the lab's threads", async () => {
  const cwd = folder({ "god.json": '{ "animals": { "Dog": { "maxHp": 900, "damage": 900 } } }' });
  const answer = await json("counter 0 0 0 0 0 --ban dog --max-copies 1 --threads 1 --json --patch god.json", { cwd });
  expect(answer.movingFirst.wins).toBe(0);
});

test("a setup may change its slots, and --seed wins over its own", async () => {
  const setup = { teams: [TEAMS[0].with(0, { animal: "Dog", hp: 3 }), TEAMS[1]], seed: 4, maxTurns: 2, $schema: "x" };
  const replay = await json(["battle", JSON.stringify(setup), "--json", "--seed", "7"]);
  expect([replay.start.hp[0], replay.setup.seed, replay.result.turns]).toEqual([3, 7, 2]);
});

test("a saved game is played to its end and told from turn 1", async () => {
  const game = new Game({ registry: new Registry().use(animals), teams: TEAMS });
  game.playTurn();
  const { stdout } = await war("battle", { input: JSON.stringify(game) });
  expect(stdout).toBe(readFileSync(join(root, "packages/core/fixtures/example.txt"), "utf8"));
});

test("war check's command reproduces a crash that needs a patch", async () => {
  const crash = "attack() { if (this.damage === 7) throw new Error('boom'); super.attack(); }";
  const cwd = folder({
    "game.mjs": plugin("standalone: true, rules: { teamSize: 2, budget: 2 }", crash),
    "p.json": '{ "animals": { "Hawk": { "damage": 7 } } }',
  });
  const [{ command }] = (await json("check game.mjs --patch p.json --battles 4 --json", { cwd })).problems;
  expect((await war(command.replaceAll("'", "").slice("war ".length), { cwd })).stderr).toContain("boom");
});

test.each([
  ["list --plugin game.mjs --bonus", "mine is a standalone game"],
  ["list --plugin clash.mjs", '"standalone: true"'],
  ["list --patch typo.json", 'In typo.json: The patch of Dog: Unknown trait "Armoured". Did you mean Armored?'],
  ["battle patch.json", "A patch goes after --patch"],
  [`battle ${JSON.stringify({ teams: TEAMS, budget: 3 })}`, 'A setup has no "budget"'],
])("war %s is refused", async (args, message) => {
  expect(await war(args, { cwd: folder(FILES) })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
