import { printable, WarError } from "@war/core";

const MAX_TYPED_DEPTH = 100;

/** Parses JSON, and says where and why if it is broken. */
export async function parseJson(text: string, name: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new WarError("invalid-file", `${name} is not valid JSON: ${await diagnose(text, error as Error)}.`);
  }
}

/** Parses JSON that people type. A key that an object has twice is refused, since the first would be lost unnoticed. */
export async function parseTypedJson(text: string, name: string): Promise<unknown> {
  const json = await parseJson(text, name);
  const { visit } = await import("jsonc-parser");
  const scopes: Set<string>[] = [];
  const refusal = (line: number, problem: string): WarError =>
    new WarError("invalid-file", `In ${name}, line ${line + 1}: ${problem}`);
  const enter = (_offset: number, _length: number, line: number): void => {
    if (scopes.push(new Set()) > MAX_TYPED_DEPTH) throw refusal(line, "This is nested too deeply.");
  };
  const leave = (): unknown => scopes.pop();
  visit(text, {
    ...{ onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave },
    onObjectProperty(key, _offset, _length, line) {
      if (scopes.at(-1)?.has(key))
        throw refusal(line, `"${printable(key.slice(0, 60))}" is given twice. Join the two, or rename one.`);
      scopes.at(-1)?.add(key);
    },
  });
  return json;
}

// The engine's own messages do not always give the place.
async function diagnose(text: string, fallback: Error): Promise<string> {
  if (!text.trim()) return "it is empty";
  const { visit, printParseErrorCode } = await import("jsonc-parser");
  let problem: string | undefined;
  const onError = (
    code: Parameters<typeof printParseErrorCode>[0],
    _offset: number,
    _length: number,
    line: number,
    column: number,
  ): void => {
    const cause = printParseErrorCode(code)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    problem ??= `${cause} at line ${line + 1}, column ${column + 1}`;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Nested too deeply for a second opinion.
  }
  return problem ?? fallback.message;
}
