import { expect, test } from "vitest";
import { TASKS } from "./tasks.ts";

test("threads know every function that is exported as a task", () => {
  const modules = import.meta.glob(["../{analyses,field,job,search}/**/*.ts", "!**/*.test.ts"], { eager: true });
  const exported = Object.values(modules).flatMap((module) => Object.keys(module));
  expect(TASKS.map(({ name }) => name).sort()).toEqual(
    exported.filter((name) => name.endsWith("Task") && name !== "teamsPerTask").sort(),
  );
});
