import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A sheet that is played under `line`, with full teams of five. */
export interface SheetGame {
  readonly path: string;
  readonly budget: number;
}

export const HEDGEROW: SheetGame = {
  path: fileURLToPath(new URL("../docs/examples/hedgerow.csv", import.meta.url)),
  budget: 16,
};

/** The game as `openLab` takes it. */
export function pluginsOf({ path, budget }: SheetGame): string[] {
  return withRules(path, `budget: ${budget}`);
}

/** A sheet under `line` and some more rules. Threads load plugins from files, so the rules are put in one. */
export function withRules(path: string, more: string): string[] {
  const folder = mkdtempSync(join(tmpdir(), "war-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const rules = `import { line } from "@war/core"; export default { name: "rules", rules: { ...line, ${more} } };`;
  writeFileSync(join(folder, "rules.ts"), rules);
  return [path, join(folder, "rules.ts")];
}
