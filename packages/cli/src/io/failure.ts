import { printable, WarError, type WarErrorCode } from "@war/core";
import { inspect } from "node:util";
import { bonusAnimal } from "../bonus-hint.ts";
import { note } from "./output.ts";

const PLUGIN_FAILURES: readonly WarErrorCode[] = [
  "async-override",
  "duplicate-core",
  "invalid-amount",
  "plugin-error",
  "runaway-chain",
];

/** Prints an error without its stack, and sets the exit status: 2 for bad input, 1 for anything else. */
export function report(error: unknown, place = ""): void {
  note(`war: ${place}${messageFor(error).split("\n").map(printable).join("\n")}`);
  process.exitCode = error instanceof WarError && !PLUGIN_FAILURES.includes(error.code) ? 2 : 1;
}

export function messageFor(error: unknown): string {
  const bonus = error instanceof WarError && error.code === "unknown-animal" && bonusAnimal(error.subject ?? "");
  if (bonus)
    return `${/\d/.test(error.subject ?? "") ? `ID ${error.subject ?? ""}, ${bonus},` : bonus} is a bonus animal. Add --bonus.`;
  return error instanceof Error ? error.message : typeof error === "string" ? error : inspect(error);
}

/** Runs `task`, and puts a file's name before the message of any refusal. */
export function inFile<T>(name: string, task: () => T): T {
  try {
    return task();
  } catch (error) {
    if (!(error instanceof WarError)) throw error;
    throw new WarError(error.code, `In ${name}: ${messageFor(error)}`, { cause: error });
  }
}

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of the path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
  EEXIST: "it exists already",
  ENAMETOOLONG: "the name is too long",
  ENOSPC: "the disk is full",
};

export function fileError(verb: "read" | "write", path: string, error: unknown): WarError {
  if (error instanceof WarError) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new WarError(
    "invalid-file",
    `Cannot ${verb} ${printable(path.slice(0, 200))}: ${FILE_PROBLEMS[code] ?? message}.`,
  );
}
