import { expect, test } from "vitest";
import { folder, war } from "../../../test/cli.ts";

test.each([
  "rate Dog --precision 0.05",
  "counter Dog Cat",
  "solve --battles 5000",
  "tune Dog --hp 20..21 --precision 0.1",
])("under line, war %s gives one answer on any number of threads", async (question) => {
  const cwd = folder({
    "rules.ts": 'import { line } from "@war/core"; export default { name: "pairs", rules: { ...line, teamSize: 2 } };',
  });
  const [one, two] = await Promise.all(
    [1, 2].map((threads) => war(`${question} --plugin rules.ts --json --threads ${threads}`, { cwd })),
  );
  expect(one).toMatchObject({ status: 0, stdout: expect.stringContaining("it is not made of sentences alone") });
  expect(two.stdout).toBe(one.stdout);
});
