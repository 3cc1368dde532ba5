import { WarError } from "@war/core";

/** Parses JSON, and says where and why if it is broken. */
export async function parseJson(text: string, name: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new WarError("invalid-file", `${name} is not valid JSON: ${await diagnose(text, error as Error)}.`);
  }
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
