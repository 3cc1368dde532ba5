import type { Rules } from "./rules.ts";
import type { BattleControls, DueReaction } from "./turns.ts";

/**
 * The rules of a battle between two queues, whose front animals trade blows. Each turn belongs to both teams:
 *
 * 1. Everyone's `onTurnStart`, and the `onBeforeAttack` of each front animal that can act.
 * 2. The two that are then in front clash, and everyone's `onTurnEnd` follows.
 * 3. Both teams' special moves fire, and then their statuses tick.
 *
 * Deaths wait for the end of each step. Reactions then run one by one, depth first: more damage first, then more HP, then
 * the lower position, and between the teams by a coin. Neither seat has an advantage.
 *
 * @example
 * ```ts
 * import { Game, Registry, line } from "@war/core";
 * import { animals } from "@war/animals";
 *
 * const registry = new Registry().use(animals, { name: "duel", rules: { ...line, teamSize: 2 } });
 * console.log(new Game({ registry, teams: [["Dog", "Cat"], ["Dog", "Cat"]] }).run().winner); // null
 * ```
 */
export const line: Pick<Rules, "closeRanks" | "turns"> = { closeRanks: true, turns };

function* turns(battle: BattleControls): Generator<undefined, never> {
  const turn = new Turn(battle);
  turn.settle(turn.start);
  for (;;) {
    if (!battle.isOver) turn.settle(turn.open);
    if (!battle.isOver) turn.settle(turn.clash);
    if (!battle.isOver) turn.move();
    if (!battle.isOver) turn.settle(turn.tick);
    yield;
  }
}

/** The parts of a turn. */
class Turn {
  readonly #battle: BattleControls;

  constructor(battle: BattleControls) {
    this.#battle = battle;
  }

  /** Runs a step, and then what it brought about, depth first. */
  settle(task: () => void): void {
    const list = this.#battle.step(task);
    if (list.length > 1) this.#sort(list);
    for (let at = 0; at < list.length; at++) this.settle((list[at] as DueReaction).run);
  }

  readonly start = (): void => this.#battle.raise("onBattleStart");

  readonly open = (): void => {
    const battle = this.#battle;
    const a = battle.teams[0].at(0);
    const b = battle.teams[1].at(0);
    battle.raise("onTurnStart");
    if (a && b) battle.raise("onBeforeAttack", [a, b]);
  };

  readonly clash = (): void => {
    const battle = this.#battle;
    const a = battle.teams[0].at(0);
    const b = battle.teams[1].at(0);
    if (a && b) battle.clash(a, b);
    battle.raise("onTurnEnd");
  };

  move(): void {
    const battle = this.#battle;
    const firstHasOne = battle.hasSpecialMove(battle.teams[0]);
    const secondHasOne = battle.hasSpecialMove(battle.teams[1]);
    if (!firstHasOne && !secondHasOne) return;
    const firstLeads = firstHasOne && secondHasOne ? battle.random.chance(1, 2) : firstHasOne;
    const order = firstLeads ? battle.teams : battle.teams.toReversed();
    this.settle(() => order.forEach((team) => battle.playSpecialMoves(team)));
  }

  readonly tick = (): void => this.#battle.tick();

  /** By insertion, which keeps ties as they came and is several times faster than `sort` on so few. */
  #sort(list: DueReaction[]): void {
    let coin = 0;
    for (let next = 1; next < list.length; next++) {
      const due = list[next] as DueReaction;
      let at = next;
      for (; at > 0; at--) {
        const a = due.animal;
        const b = (list[at - 1] as DueReaction).animal;
        let order = b.damage - a.damage || b.hp - a.hp || a.position - b.position;
        if (order === 0 && a.allies !== b.allies)
          order = (coin ||= this.#battle.random.chance(1, 2) ? 1 : -1) * (a.allies.number - b.allies.number);
        if (order >= 0) break;
        list[at] = list[at - 1] as DueReaction;
      }
      list[at] = due;
    }
  }
}
