import type { Rules } from "./rules.ts";
import type { BattleControls, DueReaction } from "./turns.ts";
import type { Unit } from "./unit.ts";

type Due = DueReaction<Unit>;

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
export const line: Pick<Rules, "closeRanks" | "turns"> = {
  closeRanks: true,
  turns: /* @__PURE__ */ Object.assign(turns, { light: true }),
};

function* turns(battle: BattleControls<Unit>): Generator<undefined, never> {
  const [first, second] = battle.teams;
  const open = (): void => {
    const a = first.at(0);
    const b = second.at(0);
    battle.raise("onTurnStart");
    if (a && b) battle.raise("onBeforeAttack", [a, b]);
  };
  const clash = (): void => {
    const a = first.at(0);
    const b = second.at(0);
    if (a && b) battle.clash(a, b);
    battle.raise("onTurnEnd");
  };
  const tick = (): void => battle.tick();

  settle(
    battle,
    battle.step(() => battle.raise("onBattleStart")),
  );
  for (;;) {
    if (!battle.isOver) settle(battle, battle.step(open));
    if (!battle.isOver) settle(battle, battle.step(clash));
    if (!battle.isOver) move(battle);
    if (!battle.isOver) settle(battle, battle.step(tick));
    yield;
  }
}

function move(battle: BattleControls<Unit>): void {
  const firstHasOne = battle.hasSpecialMove(battle.teams[0]);
  const secondHasOne = battle.hasSpecialMove(battle.teams[1]);
  if (!firstHasOne && !secondHasOne) return;
  const firstLeads = firstHasOne && secondHasOne ? battle.random.chance(1, 2) : firstHasOne;
  const order = firstLeads ? battle.teams : battle.teams.toReversed();
  settle(
    battle,
    battle.step(() => order.forEach((team) => battle.playSpecialMoves(team))),
  );
}

/** Runs what a step brought about, depth first. */
function settle(battle: BattleControls<Unit>, list: Due[]): void {
  if (list.length > 1) sort(battle, list);
  for (let at = 0; at < list.length; at++) {
    const next = battle.step((list[at] as Due).run);
    if (next.length > 0) settle(battle, next);
  }
}

/** By insertion, which keeps ties as they came and is several times faster than `sort` on so few. */
function sort(battle: BattleControls<Unit>, list: Due[]): void {
  let coin = 0;
  for (let next = 1; next < list.length; next++) {
    const due = list[next] as Due;
    let at = next;
    for (; at > 0; at--) {
      const a = due.animal;
      const b = (list[at - 1] as Due).animal;
      let order = b.damage - a.damage || b.hp - a.hp || a.position - b.position;
      if (order === 0 && a.allies !== b.allies)
        order = (coin ||= battle.random.chance(1, 2) ? 1 : -1) * (a.allies.number - b.allies.number);
      if (order >= 0) break;
      list[at] = list[at - 1] as Due;
    }
    list[at] = due;
  }
}
