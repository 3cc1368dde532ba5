import { printable, WarError } from "@war/core";
import type { JSONVisitor } from "jsonc-parser";

const MAX_TYPED_DEPTH = 100;

/** Parses JSON, and says where and why if it is broken. */
export async function parseJson(text: string, name: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The engine's own messages do not always give the place.
    await checkJson(text, name);
    throw invalid(name, (error as Error).message);
  }
}

/** Parses JSON that people type. A key that an object has twice is refused, since the first would be lost unnoticed. */
export async function parseTypedJson(text: string, name: string): Promise<unknown> {
  await checkJson(text, name);
  return parseJson(text, name);
}

async function checkJson(text: string, name: string): Promise<void> {
  const { visit, printParseErrorCode } = await import("jsonc-parser");
  const scopes: Set<string>[] = [];
  const refusal = (line: number, problem: string): WarError =>
    new WarError("invalid-file", `In ${name}, line ${line + 1}: ${problem}`);
  const enter = (_offset: number, _length: number, line: number): void => {
    if (scopes.push(new Set()) > MAX_TYPED_DEPTH) throw refusal(line, "This is nested too deeply.");
  };
  const leave = (): unknown => scopes.pop();
  const visitor: JSONVisitor = {
    ...{ onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave },
    onObjectProperty(key, _offset, _length, line) {
      if (scopes.at(-1)?.has(key))
        throw refusal(line, `"${printable(key.slice(0, 60))}" is given twice. Join the two, or rename one.`);
      scopes.at(-1)?.add(key);
    },
    onError(code, _offset, _length, line, column) {
      const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
      throw invalid(
        name,
        text.trim() ? `${cause.toLowerCase()} at line ${line + 1}, column ${column + 1}` : "it is empty",
      );
    },
  };
  visit(text, visitor, { disallowComments: true });
}

function invalid(name: string, cause: string): WarError {
  return new WarError("invalid-file", `${name} is not valid JSON: ${cause}.`);
}
