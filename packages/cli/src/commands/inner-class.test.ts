import { expect, test } from "vitest";
import { folder, war } from "../../../../test/cli.ts";

// The inner class shadows the trait, which makes a compiler rename it.
const PLUGIN = `import { Animal, defineTrait, Status } from "@war/core";
const Sticky = defineTrait({ name: "Sticky", apply(Base) {
  class Sticky extends Status {}
  return class extends Base { override onBattleStart(): void { this.addStatus(new Sticky()); } };
} });
class Slug extends Animal.with(Sticky()) { static species = { name: "Slug", maxHp: 5, damage: 1 }; }
export default { name: "slugs", standalone: true, animals: [Slug], rules: { teamSize: 1 } };`;

test.each(["Sticky", "Sticky2"])("a save that calls an inner status %s opens", async (name) => {
  const slug = (instance) => [
    { instance, name: "Slug", hp: 5 - instance, maxHp: 5, damage: 1, statuses: [{ name, turns: null }] },
  ];
  const save = {
    ...{
      format: "war-game",
      version: 2,
      rulesVersion: 3,
      plugins: ["slugs"],
      needs: ["Slug with Sticky()"],
      roster: {},
    },
    setup: { teams: [["Slug"], ["Slug"]], seed: 0, maxTurns: 1000, stalemateTurns: 10 },
    board: { turn: 1, teams: [slug(0), slug(1)] },
    draws: 0,
  };
  const cwd = folder({ "slugs.ts": PLUGIN, "save.json": JSON.stringify(save) });
  const { status, stdout } = await war("battle save.json --plugin slugs.ts --explain", { cwd });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Sticky\b/)]);
});
