import { readdirSync } from "node:fs";
import type { TestProjectInlineConfiguration } from "vitest/config";

/** One project for each package, and one for the manual. `vitest --project core` runs one alone. */
export default [
  ...readdirSync(new URL("packages", import.meta.url)).map((name) => ({ name, folder: `packages/${name}` })),
  { name: "docs", folder: "docs" },
].map(({ name, folder }): TestProjectInlineConfiguration => ({
  extends: true,
  test: { name, include: [`${folder}/**/*.test.ts`] },
}));
