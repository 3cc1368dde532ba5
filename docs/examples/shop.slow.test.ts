import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { war } from "../../test/cli.ts";

test("the shop's bot makes teams with levels and items, which feed --teams", async () => {
  const cwd = import.meta.dirname;
  const input = execFileSync(process.execPath, ["--import", "tsx", "shop.ts"], { cwd, encoding: "utf8" });
  expect(input).toMatch(/"Level":\{"level":3\},"Thorn"/);
  const command = "rate Hare Acorn --teams - --precision 0.05 --json --plugin hedgerow.csv --plugin hedgerow.ts";
  const { teams, animals, traits } = JSON.parse((await war(command, { cwd, input })).stdout);
  expect([teams, animals[0].name]).toEqual([input.trim().split("\n").length, "Hare"]);
  expect(traits[0].low).toBeGreaterThan(0);
});
