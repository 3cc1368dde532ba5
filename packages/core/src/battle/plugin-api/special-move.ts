import { refuseOtherCopy } from "../../brand.ts";
import { checkKeys, checkName, isRecord, whole } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import type { Plugin } from "../../plugin.ts";
import { show } from "../../text.ts";
import type { Animal } from "./animal.ts";
import { MAX_TEAM_SIZE } from "./team.ts";
import { isTrait, type Family } from "./trait.ts";

/**
 * Something that a team does after its attacks, when enough of its living animals hold one trait. Those animals are the
 * move's members.
 */
export interface SpecialMove<Members = unknown> {
  /** Shown in events. No two moves of a registry share one. */
  readonly name: string;
  /** The trait whose holders take part. */
  readonly family: Family<Members>;
  /** How many members must be alive and able to act, from 1 to 8. They are counted once. */
  readonly needs: number;
  /** Moves are tried by `order`, then by name. The built-in ones are 10 to 50; the default is 100. */
  readonly order?: number;
  /** A further condition on the members counted. */
  when?(members: readonly (Animal & Members)[]): boolean;
  /** What `when` asks for, in words that follow "if": `one of them is a PackLeader`. Lists and cards show it. */
  readonly condition?: string;
  /** What each member does, by position, if it is still alive. */
  act(member: Animal & Members): void;
}

const DEFAULT_ORDER = 100;

/**
 * Checks a special move and returns it, for a plugin's `specialMoves`.
 *
 * @throws {@link WarError} `invalid-plugin` if a field is missing, unknown or wrong.
 *
 * @example
 * ```ts
 * import { defineSpecialMove } from "@war/core";
 * import { Flying } from "@war/animals";
 *
 * export const roost = defineSpecialMove({ name: "roost", family: Flying, needs: 2, act: (bird) => bird.heal(1) });
 * ```
 */
export function defineSpecialMove<Members>(move: SpecialMove<Members>): SpecialMove<Members> {
  const code = "invalid-plugin";
  if (!isRecord(move)) throw new WarError(code, `A special move must be an object, but is ${show(move)}.`);
  const what = `Special move ${checkName(code, "A special move's name", move.name)}`;
  checkKeys(code, what, move, ["name", "family", "needs", "order", "when", "condition", "act"]);
  refuseOtherCopy(move.family, `${what}'s family`);
  if (!isTrait(move.family)) throw new WarError(code, `${what}: family must be a trait, not called.`);
  whole(code, `${what}: needs`, move.needs, 1, MAX_TEAM_SIZE);
  if (!Number.isFinite(move.order ?? DEFAULT_ORDER)) throw new WarError(code, `${what}: order must be a number.`);
  if (typeof move.act !== "function" || !["function", "undefined"].includes(typeof move.when)) {
    throw new WarError(code, `${what}: act, and when if given, must be functions.`);
  }
  if (!["string", "undefined"].includes(typeof move.condition)) {
    throw new WarError(code, `${what}: condition must be text, but is ${show(move.condition)}.`);
  }
  return move;
}

/** What a team needs for a special move to fire, in words: `2 Canine alive, if one of them is a PackLeader`. */
export function describeNeeds(move: SpecialMove): string {
  const further = move.when ? `, if ${move.condition?.trim() || "its own condition holds too"}` : "";
  return `${move.needs} ${move.family.name} alive${further}`;
}

/** `moves` with `move` in its place. `plugins` name the owners in a clash. */
export function withMove(
  moves: readonly SpecialMove[],
  move: SpecialMove,
  plugins: readonly Plugin[],
): readonly SpecialMove[] {
  if (moves.includes(defineSpecialMove(move))) return moves;
  const rival = moves.find(({ name }) => name === move.name);
  if (rival) {
    const owners = [move, rival].map((each) => plugins.find((plugin) => plugin.specialMoves?.includes(each))?.name);
    throw new WarError("clash", `${owners.join(" and ")} both have a special move named ${move.name}. Rename one.`);
  }
  return [...moves, move].sort(
    (a, b) => (a.order ?? DEFAULT_ORDER) - (b.order ?? DEFAULT_ORDER) || (a.name < b.name ? -1 : 1),
  );
}

/** `moves` with those that `traits` bring. It is the same list if they bring none. */
export function withMovesOf(
  moves: readonly SpecialMove[],
  traits: readonly Family[],
  plugins: readonly Plugin[],
): readonly SpecialMove[] {
  return traits.reduce((all, trait) => {
    const { move } = trait;
    if (!move || plugins.some(({ withoutMoves }) => withoutMoves?.includes(trait))) return all;
    // A trait that is not its move's family, such as a leader, brings the move whatever else that family does.
    return all.some(({ name, family }) => name === move.name || family === trait) ? all : withMove(all, move, plugins);
  }, moves);
}
