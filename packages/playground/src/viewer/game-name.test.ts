import { expect, test } from "vitest";
import { registryFor } from "../app/roster.ts";
import { gameName } from "./game-name.ts";

const rules = { turn: "line", teamSize: 5, minTeamSize: 1 };

test.each([
  ["Animal War", undefined],
  ["pond", { name: "pond.csv", text: "Name,Damage,HP\nNewt,1,1", rules }],
])("a battle of the page is named after its game, %s", (name, sheet) => {
  const { plugins } = registryFor({ bonus: false, drafts: [], sheet });
  expect(gameName(plugins.map((plugin) => plugin.name))).toBe(name);
});
