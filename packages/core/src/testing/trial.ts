/** Something that {@link checkPlugin} found. */
export interface Problem {
  /**
   * What kind of thing went wrong. `endless` is a battle that hit the turn limit, or a fight that was broken off. `stuck`
   * is a game that the `guard` broke off.
   */
  readonly kind: "crash" | "runaway-chain" | "broken-invariant" | "endless" | "not-repeatable" | "stuck";
  /** The animal, item or player type that was being tried. */
  readonly subject: string;
  /** What happened, and what to do. */
  readonly message: string;
  /** A shell command that makes it happen again. */
  readonly command: string;
}

/** Something that is probably a mistake, but does not fail the check. */
export interface Warning extends Omit<Problem, "kind"> {
  /**
   * `over-budget` is an animal that no full team can afford. `undescribed` is an animal, a trait or a special move with
   * code that no list or card tells of. `never-fired` is a sentence that did nothing in any battle.
   */
  readonly kind: "over-budget" | "undescribed" | "never-fired";
}

export type Finding = Pick<Problem, "kind" | "message">;

/** One seeded game. */
export interface Trial {
  readonly subject: string;
  /** The command that plays it, less the plugin's flags. */
  readonly command: string;
  /** Plays it. `record` is its whole course, which must come out the same every time. */
  play(): { readonly record: string; readonly finding: Finding | undefined };
}

export function shellWord(text: string): string {
  return /^[\w@./:+-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
