/**
 * Tests a plugin by playing it, under any test runner.
 *
 * @module @war/core/testing
 */
export { CheckFailure, checkPlugin, type CheckOptions, type CheckReport } from "./testing/check-plugin.ts";
export type { Problem, Warning } from "./testing/trial.ts";
