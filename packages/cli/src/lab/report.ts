import type { Replay } from "@war/core";
import type { Answer } from "@war/lab";
import { isSheet } from "@war/lab/node";
import { writePage } from "../io/html.ts";
import { OWN_RULES, type Contents } from "../registry.ts";

/** Which game was played, for a designer who gave a sheet and may not know that it has no rules. */
export function gameNote({ sources }: Contents): string | undefined {
  if (!sources.includes("@war/animals") || !sources.some(isSheet)) return undefined;
  return `The game played is Animal War, with the sheet's cards among the built-in animals. ${OWN_RULES}`;
}

/** Writes the page of `--html`. */
export function writeReport(path: string, answer: Answer & { replays?: readonly Replay[] }, contents: Contents): void {
  writePage("report", path, { ...answer, gameNote: gameNote(contents) });
}
