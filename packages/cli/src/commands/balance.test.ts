import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, war } from "../../../../test/cli.ts";

const patch = (animals) => JSON.stringify({ animals });
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");
/** Teams of one. With equal numbers the game is fair. */
const game = (hp, files = {}) =>
  folder({
    "cards.csv": `Name,Damage,HP\nAsp,5,${hp}\nBee,5,10\nCod,5,10\n`,
    "rules.mjs": 'export default { name: "duel", standalone: true, rules: { teamSize: 1 } };',
    "mend.json": patch({ Asp: { maxHp: 10 } }),
    ...files,
  });
const run = (command, cwd) => war(`${command} --plugin rules.mjs --plugin cards.csv --threads 1`, { cwd });

test("the first line says whether the verdict rests on a search", async () => {
  expect((await run("balance --check", game(10))).stdout).toMatch(
    /^The game meets all 7 goals\.\n[^]*% +exact\n[^]*turns \(exact; goal[^]*Exact: 9 battles/,
  );
  expect((await war("balance --check --threads 1 --battles 1000")).stdout).toMatch(/^.*rests on a search/);
});

test("a good patch and its report outlive an empty patch and a failing one", async () => {
  const cwd = game(11);
  await run("balance --from mend.json --out p.json --html r.html --battles 20000", cwd);
  const files = () => [read(cwd, "p.json"), read(cwd, "r.html")];
  const good = files();
  expect(good[0]).toContain("Asp");
  expect((await run("balance --patch mend.json --out p.json --html r.html", cwd)).status).toBe(0);
  // The only knob has nowhere to go.
  expect((await run("balance --knob Bee.maxHp=10..10 --battles 1000 --out p.json --html r.html", cwd)).status).toBe(1);
  expect(files()).toEqual(good);
  expect(read(cwd, "r.unmet.html")).toContain('"verdict":"missed"');
});

test("a card that no number mends is named with advice, beside JSON too", async () => {
  const cards = 'Name,Damage,HP,Ability\nDoom,5,10,"At the start, destroy all enemies."\nBee,5,10,\nCod,5,10,\n';
  const rules = 'export default { name: "pairs", standalone: true, rules: { teamSize: 2 } };';
  const cwd = folder({ "cards.csv": cards, "rules.mjs": rules });
  const advice = expect.stringMatching(/\nDoom is left as it was: .* Change its ability or its cost\.\n/);
  const text = await run("balance", cwd);
  expect(text).toMatchObject({ status: 1, stdout: advice });
  expect(text.stdout).not.toContain("more battles");
  expect(text.stdout).toContain("The patch is empty. Such a card can hide what is wrong with the others");
  const { stdout, stderr } = await run("balance --json", cwd);
  expect([JSON.parse(stdout).unmendable, stderr]).toEqual([["Doom"], advice]);
});

test("a patch that was made on top of another is refused without it", async () => {
  const cwd = game(11, { "first.json": patch({ Bee: { maxHp: 9 } }) });
  await run("balance --patch first.json --from mend.json --out second.json --battles 20000", cwd);
  const refusal = { status: 2, stderr: expect.stringContaining("First apply first.json") };
  expect(await run("balance --check --patch second.json", cwd)).toMatchObject(refusal);
  expect(await run("balance --from second.json", cwd)).toMatchObject(refusal);
  expect(await war("apply second.json cards.csv", { cwd })).toMatchObject(refusal);
  expect((await run("balance --check --patch first.json --patch second.json --battles 1000", cwd)).status).toBe(0);

  // Once the first is in the sheet, its file is not needed.
  await war("apply first.json cards.csv", { cwd });
  expect((await run("balance --check --patch second.json --battles 1000", cwd)).status).toBe(0);
  await war("apply second.json cards.csv", { cwd });
  expect(read(cwd, "cards.csv")).toContain("Asp,5,10\nBee,5,9");
});
