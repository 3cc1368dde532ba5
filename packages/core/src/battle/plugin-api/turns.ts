import type { Random } from "../../random.ts";
import type { Animal } from "./animal.ts";
import type { ReactionName } from "./reactions.ts";
import type { Unit } from "./unit.ts";

/** A reaction that a step brought about, and held back. */
export interface DueReaction<Member extends Unit = Animal> {
  /** Who reacts. It may have died. */
  readonly animal: Member;
  /** The method that will be called. */
  readonly reaction: ReactionName;
  /** The dead animal that it is about, if it is a reaction to a death. */
  readonly victim: Member | undefined;
  /** Calls it. This must be done inside a step, and at most once. */
  readonly run: () => void;
}

/** What a turn rule hears of the lines, to keep a place in them. It must not change the battle. */
export interface LineWatcher<Member extends Unit = Animal> {
  /** An animal has been pushed in at this position, before anyone reacts to that. */
  joined(team: Member["allies"], position: number): void;
  /** An animal leaves this position, in a line that had `length` animals with it. Several go from front to back. */
  left(team: Member["allies"], position: number, length: number): void;
}

/**
 * What a turn rule plays a battle with. See {@link Rules.turns}.
 *
 * Outside a {@link step}, deaths and reactions follow at once, as in Animal War's turn.
 *
 * @example
 * ```ts
 * import { definePlugin } from "@war/core";
 *
 * // The front animals trade blows, and reactions run depth first.
 * export default definePlugin({
 *   name: "duel",
 *   rules: {
 *     closeRanks: true,
 *     *turns(battle) {
 *       const settle = (task: () => void): void => battle.step(task).forEach((due) => settle(due.run));
 *       for (;;) {
 *         const [a, b] = battle.teams.map((team) => team.at(0));
 *         if (a && b) settle(() => battle.clash(a, b));
 *         yield;
 *       }
 *     },
 *   },
 * });
 * ```
 */
export interface BattleControls<Member extends Unit = Animal> {
  /** Team 1 and team 2. */
  readonly teams: readonly [Member["allies"], Member["allies"]];
  /** The number of the turn, from 1. */
  readonly turn: number;
  /** The battle's seeded random numbers. Read it only when you roll, since reading it marks the battle as one with dice. */
  readonly random: Random;
  /** Whether a team has nobody alive. If that is still so at the next `yield`, the battle ends. */
  readonly isOver: boolean;

  /** From now on, these reactions are not held back in a step. They run as they come about, while the dying still stand. */
  runAtOnce(reactions: readonly ReactionName[]): void;

  /** From now on, tells `watcher` whenever a line changes. */
  watchLines(watcher: LineWatcher<Member>): void;

  /** Ends the battle as a stalemate at the next `yield`, unless a team has then lost. */
  callDraw(): void;

  /** Says whose turn this is, for the record. It must come first in the turn. Without it, the turn belongs to both. */
  giveTurnTo(team: Member["allies"]): void;

  /**
   * Runs `task` with deaths and reactions held back. An animal that falls is dying: it shows as `isDead` and is no
   * target, but keeps its position. When `task` returns, the dying die together. Steps cannot nest.
   *
   * @returns The reactions that are now due, as they came, with those to deaths last. None has run.
   */
  step(task: () => void): DueReaction<Member>[];

  /**
   * Brings about a reaction that only a turn can cause. A rule that raises `onBeforeAttack` has taken that over; otherwise
   * each attack calls it as it begins.
   *
   * @param animals - Who reacts: some animals, or a team. By default everyone, the dying included.
   */
  raise(
    reaction: "onBattleStart" | "onTurnStart" | "onTurnEnd" | "onBeforeAttack",
    animals?: readonly Member[] | Member["allies"],
  ): void;

  /**
   * Gives an animal its attack, unless it is dead or a status keeps it from acting.
   *
   * @param target - Takes the place of the Position Rule. An override of {@link Animal.targets} still has the last word.
   * @param afterBlows - Is given those that it struck, before anyone reacts to the end of the attack.
   * @returns Those that it struck.
   */
  attack(attacker: Member, target?: Member, afterBlows?: (struck: readonly Member[]) => void): Member[];

  /**
   * Two enemies attack each other at once. Both choose their targets and their damage, then all blows land, then any
   * revenge, and only then does either attack finish. It must be inside a step.
   */
  clash(a: Member, b: Member): void;

  /** One blow, by default of the defender's `damage`, which is no attack and cannot be guarded. The dying still deal it. */
  strikeBack(defender: Member, attacker: Member, damage?: number): void;

  /** Whether one of a team's special moves would fire now. */
  hasSpecialMove(team: Member["allies"]): boolean;

  /** Fires a team's special moves. */
  playSpecialMoves(team: Member["allies"]): void;

  /** Ticks the statuses of a team, or by default of both, and counts them down. */
  tick(team?: Member["allies"]): void;
}

/** A game's own turns. See {@link Rules.turns}. */
export interface TurnRule {
  /** Starts the turns of one battle. */
  (battle: BattleControls): Iterator<unknown>;
  /**
   * Promises that it uses no more of an animal than {@link Unit} has, and acts only inside steps, as {@link line} does.
   * The lab then plays it on its light board.
   */
  readonly light?: boolean;
}
