import { afterAll, expect, test, vi } from "vitest";
import { folder, war } from "../../../../test/cli.ts";

// The page reads its game once, as it loads, and test files share their modules.
vi.resetModules();
afterAll(() => vi.unstubAllGlobals().resetModules());
const { defineEffect } = await import("@war/abilities");
const { line } = await import("@war/core");

const text = 'Name,Damage,HP,Ability\nFox,1,5,"On death, gain 1 gem."\n';
const words = { name: "words", standalone: true, rules: line, phrases: [defineEffect("gain {gems} gem|gems")] };
const plugins = [
  { source: "cards.csv", sheet: text },
  { source: "words.ts", load: () => words },
];
vi.stubGlobal("warGame", () => ({ plugins, patches: [] }));

const { gameProblem } = await import("./game.ts");
const { problemWithAbility } = await import("./draft-problem.ts");
const { pluginFile } = await import("../workshop/downloads.ts");
const { editedText } = await import("../workshop/sheet-files.ts");

const sheet = { name: "opened.csv", text, rules: { turn: "line", teamSize: 1, minTeamSize: 1 } };
const crow = { name: "Crow", isNew: true, ability: "When hurt, gain 2 gems.", changes: { maxHp: 3, damage: 1 } };

test("a sheet may use the phrases of a plugin that comes after it", () => {
  expect(gameProblem).toBeUndefined();
});

test.each([undefined, sheet])("the Workshop takes the game's phrases, and no others (%#)", (opened) => {
  const problem = (ability) => problemWithAbility(ability, crow, { drafts: [crow], sheet: opened });
  expect(problem(crow.ability)).toBeUndefined();
  expect(problem("When hurt, gain 2 coins.")).toContain("coins");
});

test("a sheet with the game's phrases can be edited", () => {
  const fox = { name: "Fox", isNew: false, changes: { traits: { Ability: { gems: 4 } } } };
  expect(editedText(sheet, [fox, crow])).toMatch(/gain 4 gems.*Crow.*gain 2 gems/s);
});

test("a downloaded animal finds its phrases in the command's other plugins", async () => {
  const [name, code] = pluginFile([crow]);
  const cwd = folder({
    [name]: code,
    "words.ts": `import { defineEffect } from "@war/abilities";
export default { name: "words", phrases: [defineEffect("gain {gems} gem|gems")] };`,
  });
  const { stdout, stderr } = await war(`list --plugin ${name} --plugin words.ts`, { cwd });
  expect(stdout, stderr).toContain(crow.ability);
});
