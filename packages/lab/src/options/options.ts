import type { TeamSlots } from "../teams/slots.ts";

/** How far a job has come. Both numbers are battles. */
export interface Progress {
  /** How many have been played. */
  readonly done: number;
  /** How many there will be, as far as is known. It may change. */
  readonly total: number;
  /** What is being done, for a job that has stages. */
  readonly stage?: string | undefined;
}

/** What every question to a {@link Lab} takes. */
export interface LabOptions {
  /** Animals to leave out of the legal teams, by ID or name. */
  readonly ban?: readonly (number | string)[] | undefined;
  /** How many copies of one animal a legal team may hold. A species' own `maxPerTeam` still applies. */
  readonly maxCopies?: number | undefined;
  /** Decides the samples, and every animal's `random`. The default is 0. */
  readonly seed?: number | undefined;
  /** `"classes"` keeps every battle off the SIMD kernel and the light board. The answers are the same. The default is `"auto"`. */
  readonly engine?: "auto" | "classes" | undefined;
  /** A job that is estimated to take more hours than this is refused before it starts. The default is 12. */
  readonly maxHours?: number | undefined;
  /**
   * Stops the job, which then gives its answer so far, marked `stopped`. If it has none yet, it rejects with the signal's
   * reason. A census has none until it ends.
   */
  readonly signal?: AbortSignal | undefined;
  /** Called whenever more battles are done. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** A team that players made, with what is known of it. */
export interface ListedTeam {
  /** Its slots. Their own numbers are those of the lab's game: in a `diff` or a `tune`, they move with the species'. */
  readonly team: TeamSlots;
  /** It meets only the teams of this round. Those with none meet each other. */
  readonly round?: number | string | undefined;
  /** How many teams it stands for: a whole number. The default is 1. */
  readonly count?: number | undefined;
}

/** What the questions take that can be asked about the teams that players really make. */
export interface TeamsOptions {
  /**
   * Up to a million teams, to use in place of all the legal ones. One that is given twice counts twice. Those that `ban` or
   * `maxCopies` rule out are left out.
   */
  readonly teams?: Iterable<TeamSlots | ListedTeam> | AsyncIterable<TeamSlots | ListedTeam> | undefined;
  /** Keeps only those of one round. It is also the round of the team that `counter` or `arrange` is asked about. */
  readonly round?: number | string | undefined;
}

/** What the questions that draw samples take. */
export interface SamplingOptions extends LabOptions, TeamsOptions {
  /** The half-width that each 95% interval must reach. The default is 0.005, or for gains 1/120 of the rounds. */
  readonly precision?: number | undefined;
}

/** An animal or special move whose battles the kernel cannot take. */
export interface SlowPath {
  /** Its name. */
  readonly name: string;
  /** Why, as a phrase. */
  readonly reason: string;
  /** True if only another game would be faster: the cause is the rules, the roster's size or the animal's sentences. */
  readonly unavoidable?: boolean | undefined;
}

/** What every answer of a {@link Lab} has. */
export interface Answer {
  /** Whether it rests on every battle there is, with no sampling, no randomness, and battles that repeat. */
  readonly exact: boolean;
  /** The animals or special moves, if any, that were seen to depend on more than a battle's line-up and seed. */
  readonly unrepeatable?: readonly string[];
  /** True if the job was stopped, and this is what it had so far. */
  readonly stopped?: boolean;
  /** How many teams are legal, or were given. */
  readonly teams: number;
  /** True if it is about the teams that were given as `teams`. */
  readonly listed?: boolean;
  /** How many rounds those are of, if of several. */
  readonly rounds?: number;
  /** How many battles were played. */
  readonly battles: number;
  /** How many runs of a bot it rests on, in a game with a shop. Its scores are then gains, in wins. */
  readonly runs?: number;
  /** With `runs`, a sentence on whose runs they were. */
  readonly caveat?: string;
  /** The animals and special moves whose battles ran on the slower class engine, and not on the SIMD kernel or the light board. */
  readonly slowPath: readonly SlowPath[];
}
