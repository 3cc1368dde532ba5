import { noteWhetherCoinMattered } from "../engine/timing/seats.ts";
import type { Rules } from "../plugin-api/rules.ts";
import type { BattleControls } from "../plugin-api/turns.ts";
import type { Unit, UnitTeam } from "../plugin-api/unit.ts";
import type { BattleResult } from "../record/events.ts";
import { LightBattle } from "./battle.ts";
import type { Card, Cards, KittedCard } from "./cards.ts";
import { LightControls } from "./controls.ts";
import { giveUp } from "./give-up.ts";
import { endSpent } from "./statuses.ts";
import type { LightTeam } from "./team.ts";

/**
 * Plays battles of sentences as a `Game` does, with the same dice, but with no classes, events or explanations. After
 * {@link play} it shows that battle, under the names that a `Game` has, until the next.
 *
 * @example
 * ```ts
 * import { fromSheet } from "@war/abilities";
 * import { line, ownMethodsOf, Registry } from "@war/core";
 * import { Cards, LightBoard } from "@war/core/light";
 *
 * const rules = { name: "rules", rules: { ...line, teamSize: 1 } };
 * const registry = new Registry().use(fromSheet("Name,Damage,HP\nRam,2,2\nEwe,1,1"), rules);
 * const cards = new Cards(registry, (Class) => ownMethodsOf(Class).length > 0);
 * console.log(new LightBoard(cards).play([cards.get("Ewe"), cards.get("Ram")], 0)?.winner); // 2
 * ```
 */
export class LightBoard {
  readonly #battle: LightBattle;
  readonly #controls: LightControls;

  /** Makes a board for a game's rules. */
  constructor(cards: Cards) {
    this.#battle = new LightBattle(cards);
    this.#controls = new LightControls(this.#battle);
  }

  /** Whether it plays these rules: those of a line, with a turn that is {@link TurnRule.light}. */
  static plays({ closeRanks, turns }: Rules): boolean {
    return closeRanks && turns?.light === true;
  }

  /** Team 1 and team 2. */
  get teams(): readonly [UnitTeam, UnitTeam] {
    return this.#controls.teams;
  }

  /** Whether the battle used its dice. */
  get usedRandomness(): boolean {
    return this.#battle.dice.wereUsed;
  }

  /**
   * Plays a battle between two teams, which it takes to be legal.
   *
   * @param lineup - A card for each position of team 1 and then of team 2, or `null` for an empty one.
   * @returns `undefined` if the battle needs the class engine: for a card that is `undefined`, for something that this
   * board does not play, and for every error, which that engine explains.
   */
  play(lineup: readonly (Card | null | undefined)[], seed: number): BattleResult | undefined {
    const battle = this.#battle;
    battle.clear(seed);
    try {
      const { first, second } = battle;
      return field(first, lineup, 0) && field(second, lineup, first.size) ? this.#playTurns() : undefined;
    } catch {
      return undefined;
    }
  }

  #playTurns(): BattleResult {
    const battle = this.#battle;
    const { first, second } = battle;
    const { rules } = battle.cards;
    if (battle.hasAuras) battle.refreshAuras();
    const turns = rules.turns?.(this.#controls as BattleControls<Unit> as BattleControls) ?? giveUp();
    for (let idleTurns = 0; ;) {
      battle.beginTurn();
      // A sentence may have caught the board's own error.
      if (turns.next().done || battle.actsLeft < 0) giveUp();
      noteWhetherCoinMattered(battle);
      const { turn } = battle;
      if (first.alive === 0 || second.alive === 0)
        return { winner: first.alive > 0 ? 1 : second.alive > 0 ? 2 : null, reason: "elimination", turns: turn };
      if (battle.hasStatuses) for (const team of this.#controls.teams) team.living().forEach(endSpent);
      const changes = Number(first.settleHp()) + Number(second.settleHp());
      idleTurns = changes > 0 || battle.hasProgressed ? 0 : idleTurns + 1;
      if (battle.isDrawn || idleTurns >= rules.stalemateTurns)
        return { winner: null, reason: "stalemate", turns: turn };
      if (turn >= rules.maxTurns) return { winner: null, reason: "turn-limit", turns: turn };
    }
  }
}

/** Returns whether the board can play the team that starts at `from`. */
function field(team: LightTeam, lineup: readonly (Card | null | undefined)[], from: number): boolean {
  for (let at = from; at < from + team.size; at++) {
    const card = lineup[at];
    if (card === undefined) return false;
    if (card === null) continue;
    const unit = team.pushIn(card as KittedCard, team.length);
    unit.hpBeforeTurn = card.hp;
    unit.origin = unit.position;
  }
  return team.length > 0;
}
