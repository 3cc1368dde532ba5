#!/usr/bin/env node
import { CommanderError } from "commander";
import { report } from "./io/failure.ts";
import { finish, guardProcess } from "./io/process.ts";
import { createProgram } from "./program.ts";

guardProcess();
try {
  await createProgram().parseAsync();
} catch (error) {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) process.exitCode ||= error.exitCode === 0 ? 0 : 2;
  else report(error);
}
await finish();
