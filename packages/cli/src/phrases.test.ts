import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, war } from "../../../test/cli.ts";

const sheet = (stolen) =>
  `Name,Damage,HP,Ability\nFox,1,5,"At the start, steal ${stolen} damage from the first enemy."\nOx,3,8,\nHen,2,4,\n`;

const FILES = {
  "cards.csv": sheet(1),
  "new.csv": sheet(2),
  "patch.json": '{ "animals": { "Fox": { "traits": { "Ability": { "damage": 2 } } } } }',
  "words.ts": `import { defineEffect } from "@war/abilities";
import { line } from "@war/core";

const steal = defineEffect("steal {damage} damage from {whom}", (target, self, { damage }) => {
  const taken = Math.min(damage, target.damage);
  target.changeStats({ damage: -taken });
  self.changeStats({ damage: taken });
});
export default { name: "words", standalone: true, phrases: [steal], rules: { ...line, teamSize: 1 } };`,
};

test.each([
  ["list --plugin cards.csv --plugin words.ts", "steal 1 damage"],
  ["list --plugin words.ts --plugin cards.csv", "steal 1 damage"],
  ["battle Fox vs Ox --plugin new.csv --plugin words.ts", "Player 1 Wins!"],
  ["check cards.csv --plugin words.ts --battles 5", "no problems"],
  ["check words.ts --plugin cards.csv --battles 5", "no problems"],
  ["diff cards.csv new.csv --plugin words.ts --threads 2 --precision 0.1", "Fox"],
  ["rate --plugin cards.csv --plugin words.ts --threads 2 --precision 0.1", "Fox"],
])("war %s reads the plugin's phrase", async (command, expected) => {
  const { stdout, stderr } = await war(command, { cwd: folder(FILES) });
  expect(stdout, stderr).toContain(expected);
});

test("war apply turns the number of a plugin's phrase", async () => {
  const cwd = folder(FILES);
  await war("apply patch.json cards.csv --plugin words.ts", { cwd });
  expect(readFileSync(join(cwd, "cards.csv"), "utf8")).toBe(sheet(2));
});
