import { expect, onTestFinished, test } from "vitest";
import { folder, start } from "../../../../test/cli.ts";

test("the server says that saving a sheet reloads the page", async () => {
  const cwd = folder({ "cards.csv": "Name,Damage,HP\nHen,3,5\n" });
  const { child, output, done } = start("playground --plugin cards.csv --port 0", { cwd });
  onTestFinished(async () => {
    child.kill();
    await done;
  });
  await expect.poll(() => output.stderr, { timeout: 30_000 }).toContain("reloads when you save a sheet");
});
