import type { Rules } from "./rules.ts";
import type { BattleControls, DueReaction } from "./turns.ts";

/**
 * The rules of a battle between two queues, whose front animals trade blows. Each turn belongs to both teams:
 *
 * 1. Everyone's `onTurnStart`, and the front animals' `onBeforeAttack`.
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
  const [first, second] = battle.teams;
  const settle = (task: () => void): void => {
    for (const due of sorted(battle.step(task), battle)) settle(due.run);
  };
  const open = (): void => {
    const [a, b] = [first.at(0), second.at(0)];
    battle.raise("onTurnStart");
    if (a && b) battle.raise("onBeforeAttack", [a, b]);
  };
  const clash = (): void => {
    const [a, b] = [first.at(0), second.at(0)];
    if (a && b) battle.clash(a, b);
    battle.raise("onTurnEnd");
  };
  const move = (): void => {
    const [firstHasOne, secondHasOne] = [battle.hasSpecialMove(first), battle.hasSpecialMove(second)];
    if (!firstHasOne && !secondHasOne) return;
    const firstLeads = firstHasOne && secondHasOne ? battle.random.chance(1, 2) : firstHasOne;
    battle.playSpecialMoves(firstLeads ? first : second);
    battle.playSpecialMoves(firstLeads ? second : first);
  };
  const steps = [open, clash, move, () => battle.tick()];

  settle(() => battle.raise("onBattleStart"));
  for (;;) {
    for (const step of steps) if (!battle.isOver) settle(step);
    yield;
  }
}

function sorted(list: DueReaction[], battle: BattleControls): DueReaction[] {
  if (list.length < 2) return list;
  let coin: number | undefined;
  return list.sort(({ animal: a }, { animal: b }) => {
    const order = b.damage - a.damage || b.hp - a.hp || a.position - b.position;
    if (order !== 0 || a.allies === b.allies) return order;
    coin ??= battle.random.chance(1, 2) ? 1 : -1;
    return coin * (a.allies.number - b.allies.number);
  });
}
