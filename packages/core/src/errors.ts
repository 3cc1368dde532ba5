/**
 * What kind of thing was refused. A code keeps its meaning in every release; messages may change.
 *
 * | Code | Meaning |
 * | --- | --- |
 * | `async-override` | An override of an animal or a player is `async`. Battles and fights cannot wait. |
 * | `clash` | Two entries of a registry claim one ID or name, or two plugins set one rule differently. |
 * | `duplicate-core` | A class, trait, status or registry comes from a second copy of `@war/core`. |
 * | `game-over` | A turn, a move or a new player was asked of a game that has ended. |
 * | `invalid-amount` | An amount, such as damage, HP, turns or part of a hit, is not a whole number in its range. |
 * | `invalid-argument` | An argument or an option is wrong or unknown, and no other code is more exact. |
 * | `invalid-file` | A replay, saved game, scenario, patch file or census shard is damaged, or does not fit the plugins or the other shards. |
 * | `invalid-lineup` | A team is not legal: its size, a slot, its copies of one animal or its cost is wrong. |
 * | `invalid-move` | A direction is unknown, or the call came at the wrong moment, such as in the middle of a turn. |
 * | `invalid-placement` | A player cannot enter the arena: the cell is taken or off the grid, the arena is full, or the player is dead or there already. |
 * | `invalid-player` | A player or a player type is malformed, or cannot join a Fellowship. |
 * | `invalid-plugin` | A plugin, its rules or a special move is malformed, or a plugin cannot be found. |
 * | `invalid-species` | An animal class has no valid `species`, or has a field in place of a method or a property of `Animal`. |
 * | `invalid-trait` | A trait is malformed or unknown, or one of its options is unknown, missing or out of range. |
 * | `plugin-error` | A plugin's code threw, hung or broke a rule of the engine, or its battle does not repeat. What it threw is the `cause`. |
 * | `runaway-chain` | A chain of overrides or reactions was too long. |
 * | `too-large` | A job of the lab would take longer than `maxHours`, or is beyond one of the lab's limits on size. |
 * | `unknown-animal` | No registered animal has this ID or name. |
 * | `unknown-player` | No registered player type has this ID or name. |
 * | `unsupported-version` | A stored file has a newer format than this release reads. |
 */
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
  /** The known name that the subject is probably a misspelling of. */
  readonly suggestion?: string | undefined;
  /** A line to end the message with, such as the battle that shows the fault. */
  readonly detail?: string | undefined;
}

/**
 * The error with which the library refuses something. Branch on {@link WarError.code}, and show the message.
 * {@link WarErrorCode} lists the codes.
 *
 * A refusal inside a plugin's code during a battle reaches you from {@link Game.playTurn}, which says what code it then
 * has. A call that the types forbid may throw a plain `TypeError` instead.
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
  /** The name or ID that was not found, if the error is about an unknown animal, player type, trait, knob or option. */
  readonly subject: string | undefined;
  /** The known name that {@link subject} is probably a misspelling of, if one is close. */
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
