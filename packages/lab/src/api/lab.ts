import type { SolveAnswer, SolveOptions } from "../analyses/solve/answer.ts";
import { solve } from "../analyses/solve/solve.ts";
import { ACCEPTED } from "./accepted.ts";
import { SmallLab } from "./small-lab.ts";
import { start } from "./start.ts";

/**
 * Answers questions about a game's balance. It plays in the calling thread, in Node or a browser. {@link openLab} in
 * `@war/lab/node` gives a lab that uses every core, with the same answers.
 *
 * A legal team has from `minTeamSize` to `teamSize` registered animals, and keeps to the rules' budget if there is one. A win scores
 * 1 and a draw ½. Moving first is an advantage, so every score is the mean over both seats: as Player 1 and as Player
 * 2. A game "has dice" if its animals use `random`.
 *
 * Any question may reject with a {@link WarError}: `invalid-argument` for an option that is wrong or unknown,
 * `unknown-animal` for an animal that is not registered, and `plugin-error` or another code of {@link Game.playTurn} if
 * a plugin fails in a battle. Each method lists what else it refuses.
 *
 * A question that is stopped by its `signal` gives its answer so far.
 *
 * @example
 * ```ts
 * import { Registry } from "@war/core";
 * import { animals } from "@war/animals";
 * import { Lab } from "@war/lab";
 *
 * const lab = new Lab(new Registry().use(animals));
 * const { animals: ratings } = await lab.rate(["Dragon"]);
 * console.log(ratings[0]?.verdict); // overpowered
 * ```
 */
export class Lab extends SmallLab {
  /**
   * What do good players pick? Measures each animal's pick rate in the field, and finds an exact equilibrium of picking a
   * team.
   *
   * @throws {@link WarError} `invalid-argument` if a `"scan"` is given `battles` or `seconds`, and `too-large` if it
   * would take longer than `maxHours`.
   */
  async solve(options: SolveOptions = {}): Promise<SolveAnswer> {
    return solve(await start(this, "solve", options, ACCEPTED.solve), options);
  }
}
