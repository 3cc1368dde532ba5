import { WarError, type WarErrorCode } from "@war/core";

/** What an {@link OptionError} can advise: an option of one of the lab's questions, or the method `censusShard`, `rate` or `run`. */
export type OptionName =
  | "ban"
  | "battles"
  | "censusShard"
  | "damage"
  | "maxCopies"
  | "maxGain"
  | "maxHours"
  | "maxHp"
  | "maxPick"
  | "maxRounds"
  | "maxTeam"
  | "method"
  | "minPick"
  | "precision"
  | "rate"
  | "round"
  | "run"
  | "seconds"
  | "seed"
  | "skill"
  | "teams";

/** Writes a phrase that mentions options, given what to call each. */
export type Wording = (nameOf: (option: OptionName) => string) => string;

/**
 * A refusal that points to some of the lab's options. Its message uses the lab's names for them. A program that offers
 * them under other names, such as the fields of a form, can have the message in its own terms.
 *
 * @example
 * ```ts
 * import { animals } from "@war/animals";
 * import { Registry } from "@war/core";
 * import { Lab, OptionError } from "@war/lab";
 *
 * try {
 *   await new Lab(new Registry().use(animals)).census({ maxHours: 0.001 });
 * } catch (error) {
 *   if (error instanceof OptionError) console.log(error.describe((option) => `the "${option}" field`));
 * }
 * ```
 */
export class OptionError extends WarError {
  /** The options that the message mentions, in its order. */
  readonly options: readonly OptionName[];
  /** Writes the message with other names for the options. */
  readonly describe: Wording;

  /** The message is what `describe` writes with the lab's own names. */
  constructor(code: WarErrorCode, describe: Wording) {
    const options: OptionName[] = [];
    const ownName = (option: OptionName): string => {
      options.push(option);
      return option;
    };
    super(code, describe(ownName));
    this.options = options;
    this.describe = describe;
  }
}
