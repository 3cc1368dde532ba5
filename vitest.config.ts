import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import projects from "./vitest.workspace.ts";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@war\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@war\/(\w+)\/(\w+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    // Vitest no longer looks for the workspace file by itself.
    projects,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    isolate: false,
    maxWorkers: "100%",
    // Otherwise each project compiles the packages that it imports anew.
    experimental: { fsModuleCache: true },
  },
});
