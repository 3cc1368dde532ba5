/** What kind of thing was refused. A code keeps its meaning in every release; messages may change. */
export type WarErrorCode =
  | "async-override"
  | "clash"
  | "duplicate-core"
  | "game-over"
  | "invalid-amount"
  | "invalid-argument"
  | "invalid-file"
  | "invalid-lineup"
  | "invalid-move"
  | "invalid-placement"
  | "invalid-player"
  | "invalid-plugin"
  | "invalid-species"
  | "invalid-trait"
  | "plugin-error"
  | "runaway-chain"
  | "too-large"
  | "unknown-animal"
  | "unknown-player"
  | "unsupported-version";

/** The details a {@link WarError} may carry besides its message. */
export interface WarErrorOptions {
  /** The exception that this one wraps. */
  readonly cause?: unknown;
  /** The name or ID that could not be found. */
  readonly subject?: string | undefined;
  /** The known name that the subject is probably a slip for. */
  readonly suggestion?: string | undefined;
  /** A line to end the message with, such as the battle that shows the fault. */
  readonly detail?: string | undefined;
}

/**
 * Everything the library refuses. Branch on {@link WarError.code}, and show the message.
 *
 * @example
 * ```ts
 * import { Registry, WarError } from "@war/core";
 *
 * try {
 *   new Registry().animal("Unicorn");
 * } catch (error) {
 *   if (error instanceof WarError) console.log(error.code); // unknown-animal
 * }
 * ```
 */
export class WarError extends Error {
  /** Always `"WarError"`. */
  override readonly name: string = "WarError";
  /** What kind of thing was refused. */
  readonly code: WarErrorCode;
  /** For `unknown-animal` and `unknown-player`: the name or ID that was asked for. */
  readonly subject: string | undefined;
  /** For `unknown-animal` and `unknown-player`: the registered name that was probably meant, if one is close. */
  readonly suggestion: string | undefined;
  /** The message without its closing line of detail, such as the battle that shows a plugin's fault. */
  readonly summary: string;

  /** The message says what was wrong, where, and what to do. */
  constructor(code: WarErrorCode, message: string, options: WarErrorOptions = {}) {
    super(
      options.detail ? `${message}\n${options.detail}` : message,
      "cause" in options ? { cause: options.cause } : undefined,
    );
    this.code = code;
    this.subject = options.subject;
    this.suggestion = options.suggestion;
    this.summary = message;
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof Error) return error.message;
  const text = String(error);
  try {
    return typeof error === "object" ? JSON.stringify(error) : text;
  } catch {
    // An object that holds itself has no JSON.
    return text;
  }
}

/** Runs `task`, and puts `place` before the message of any refusal, which may get another `code` too. */
export function within<T>(place: string, task: () => T, code?: WarErrorCode): T {
  try {
    return task();
  } catch (error) {
    throw placed(place, error, code);
  }
}

/** What {@link within} throws, for code that runs too often to work out its place beforehand. */
export function placed(place: string, error: unknown, code?: WarErrorCode): unknown {
  return error instanceof WarError ? new WarError(code ?? error.code, `${place}: ${error.message}`, error) : error;
}
