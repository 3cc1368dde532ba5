import { defineConfig } from "vitest/config";

// Apart from the workspace, so that `npm test` needs no browser.
export default defineConfig({
  test: {
    include: ["test/browser/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 40_000 } },
  },
});
