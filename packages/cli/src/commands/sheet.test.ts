import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, utf16, war } from "../../../../test/cli.ts";

const SHEET =
  'Farm 🐑\r\nName;Attack;Health;Notes;Traits;Ability\r\nEwe; 1 ;4;keep 4;Armored:50;"when hurt, deal 1 attack to 2 random enemies"\r\n';
const PATCH = JSON.stringify({
  animals: { Ewe: { maxHp: 12, traits: { Armored: { takes: 40 }, Ability: { targets: 1 } } } },
});
const PATCHED = SHEET.replace(";4;", ";12;").replace(":50", ":40").replace("2 random enemies", "1 random enemy");

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16", utf16],
])("war apply changes only the patch's numbers in a sheet in %s", async (_, encode) => {
  const cwd = folder({ "cards.csv": encode(SHEET), "patch.json": PATCH });
  const { status, stdout } = await war("apply patch.json cards.csv", { cwd });
  expect([status, readFileSync(join(cwd, "cards.csv"))]).toEqual([0, encode(PATCHED)]);
  expect(stdout).toMatch(/3 +Ewe +Health +4 → 12/);
});

test("war apply writes nothing if any part of the patch does not fit", async () => {
  const cwd = folder({ "cards.csv": SHEET, "patch.json": '{ "animals": { "Ewe": { "maxHp": 9, "cost": 2 } } }' });
  const { status, stderr } = await war("apply patch.json cards.csv", { cwd });
  expect([status, readFileSync(join(cwd, "cards.csv"), "utf8")]).toEqual([2, SHEET]);
  expect(stderr).toContain("Row 3 (Ewe), column Cost");
});

test("war apply checks a trait against the plugin that lists it, and prints a cell on one line", async () => {
  const cwd = folder({
    "cards.csv": 'Name,Damage,HP,Traits\nEwe,1,1,"Flying\r\nRank:2"\n',
    "level.mjs": `import { defineTrait } from "@war/core";
      const Rank = defineTrait({ name: "Rank", defaults: { level: 1 }, ranges: { level: { min: 1, max: 99 } } });
      export default { name: "levels", traits: [Rank] };`,
    "slip.json": '{ "animals": { "Ewe": { "traits": { "Rank": { "levle": 70 } } } } }',
    "patch.json": '{ "animals": { "Ewe": { "traits": { "Rank": { "level": 7 } } } } }',
  });
  expect((await war("apply slip.json cards.csv", { cwd })).stderr).toContain("Give the plugin");
  expect((await war("apply slip.json cards.csv --plugin level.mjs", { cwd })).stderr).toContain("levle");
  const { stdout } = await war("apply patch.json cards.csv --plugin level.mjs", { cwd });
  expect(stdout).toContain("Flying Rank:2 → Flying Rank:7");
});

test("war list shows a sentence with its present numbers, and names the designer's own columns once", async () => {
  const cwd = folder({ "cards.csv": SHEET, "patch.json": PATCH });
  const { stdout, stderr } = await war("list --plugin cards.csv --patch patch.json", { cwd });
  expect(stdout).toContain("When hurt, deal 1 damage to 1 random enemy.");
  expect(stderr).toBe('In cards.csv: These columns are your own, and are left alone: "Notes".\n');
});

test("the built-in animals, written as a sheet, play the same battle", async () => {
  const cwd = folder({ "own.mjs": 'export default { name: "own", standalone: true };' });
  writeFileSync(join(cwd, "all.csv"), (await war("list --csv")).stdout);
  const battle = "battle Dog Hawk Bat Hawk Shark vs Cat Turtle Shark Shark Dragon";
  expect(await war(`${battle} --plugin all.csv --plugin own.mjs`, { cwd })).toEqual(await war(battle));
});

test.each(["#1 Ewe", 'Ida "Wrench" Ewe', "Ewe, the Bold", "'Tis Ewe's", "Ewe [gold]", "Ewe/Ram", "7 11 Ewe"])(
  "a card named %s can be typed",
  async (name) => {
    const cell = `"${name.replaceAll('"', '""')}"`;
    const cwd = folder({
      "cards.csv": `Name,Damage,HP\n${cell},9,9\nGnat,1,1`,
      "duel.mjs": 'export default { name: "duel", standalone: true, rules: { teamSize: 1 } };',
      "battle.csv": `Gnat,${cell}`,
    });
    for (const args of [[name, "vs", "Gnat"], ["Gnat", name], [`${name} vs Gnat`], ["battle.csv"]]) {
      const { stdout, stderr } = await war(["battle", ...args, "--plugin", "cards.csv", "--plugin", "duel.mjs"], {
        cwd,
      });
      expect([stderr, stdout]).toEqual(["", expect.stringContaining(`${name}:`)]);
    }
  },
);

test("a sheet with no rules is told which game it is in, and how to have its own", async () => {
  const cwd = folder({ "cards.csv": "Name,Damage,HP\nEwe,1,4", "hawk.csv": "Name,Damage,HP\nHawk,1,4" });
  const rate = "rate Ewe --precision 0.1 --threads 1 --plugin cards.csv";
  expect((await war(rate, { cwd })).stdout).toMatch(/^The game played is Animal War.*war new MyGame --sheet/);
  const { stdout, stderr } = await war(`${rate} --json --html report.html`, { cwd });
  expect(readFileSync(join(cwd, "report.html"), "utf8")).toContain('"gameNote":"The game played is Animal War');
  expect([JSON.parse(stdout).animals.length, stderr]).toEqual([1, expect.stringContaining("Animal War")]);
  expect((await war("list --plugin hawk.csv", { cwd })).stderr).toMatch(/Rename.*add a file of rules/);
});

test("a workbook is refused with the remedy", async () => {
  const { status, stderr } = await war("list --plugin cards.xlsx", { cwd: folder({ "cards.xlsx": "PK\x03\x04\0" }) });
  expect([status, stderr]).toEqual([2, expect.stringContaining("save or export it as CSV")]);
});

test("war new --sheet writes a game that plays, on threads too", async () => {
  const cwd = folder();
  const [, battle] = /war (battle .*)/.exec((await war("new MyGame --sheet", { cwd })).stdout);
  expect((await war(battle, { cwd })).stdout).toContain("On death, summon 2 Chicks in its place.");
  expect((await war("run --plugin my-game.csv --plugin my-game.ts", { cwd })).stdout).toContain("The run ends");
  expect(await war("new MyGame --sheet", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("exists"),
  });
});

test("list shows tiers, items and the designer's own columns", async () => {
  const cwd = folder({
    "marsh.csv": "Name,Kind,Tier,Damage,HP,Art,Ability\nVole,,2,1,9,Ann,\nSpur,Item,3,,,,It deals 2 more damage.",
  });
  const { stdout } = await war("list --plugin marsh.csv", { cwd });
  expect(stdout).toMatch(/Vole +9 +1 +2\b[^]*Item +Tier +Abilities\n +Spur +3 +It deals 2 more damage/);
  const { animals, items } = JSON.parse((await war("list --json --plugin marsh.csv", { cwd })).stdout);
  expect(animals.at(-1)).toMatchObject({ tier: 2, columns: { Art: "Ann" } });
  expect(items).toEqual([
    { name: "Spur", tier: 3, cost: 0, traits: [expect.objectContaining({ options: { damage: 2 } })] },
  ]);
});
