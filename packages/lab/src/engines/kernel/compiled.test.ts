import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { kernelSourceHash } from "../../../kernel-source.js";

test("the committed kernel was compiled from the current source", () => {
  const compiled = readFileSync(new URL("../../generated/kernel.ts", import.meta.url), "utf8");
  const recorded = /^\/\/ Source hash: (\w+)$/m.exec(compiled)?.[1];
  expect(recorded, 'The kernel\'s source has changed. Run "npm run kernel".').toBe(kernelSourceHash());
});
