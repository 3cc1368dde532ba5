// Turns in the style of Hearthstone Battlegrounds.
import { definePlugin, defineTrait, type Animal, type BattleControls } from "@war/core";

export const Taunt = defineTrait({ name: "Taunt", describe: () => "must be attacked first" });

function* turns(battle: BattleControls): Generator {
  // Everything that is due runs in one step, so its deaths come together, and make the next round.
  const settle = (task: () => void): void => {
    const round = battle.step(task);
    if (round.length > 0) settle(() => round.forEach((due) => due.run()));
  };
  const lastAttack = new Map<Animal, number>();
  let [team, enemies] = battle.teams;
  const lead = team.living().length - enemies.living().length;
  if (lead < 0 || (lead === 0 && battle.random.chance(1, 2))) [team, enemies] = [enemies, team];

  for (; ; [team, enemies] = [enemies, team]) {
    battle.giveTurnTo(team);
    if (battle.turn === 1) settle(() => battle.raise("onBattleStart"));
    settle(() => battle.raise("onTurnStart", team.living()));
    const [attacker] = team.living().sort((a, b) => (lastAttack.get(a) ?? 0) - (lastAttack.get(b) ?? 0));
    const taunts = enemies.living().filter((enemy) => enemy instanceof Taunt);
    const target = battle.random.pick(taunts.length > 0 ? taunts : enemies.living());
    if (attacker && target) {
      lastAttack.set(attacker, battle.turn);
      settle(() => battle.attack(attacker, target).forEach((struck) => battle.strikeBack(struck, attacker)));
    }
    settle(() => battle.playSpecialMoves(team));
    settle(() => battle.raise("onTurnEnd", team.living()));
    settle(() => battle.tick(team));
    yield;
  }
}

export default definePlugin({ name: "tavern", rules: { closeRanks: true, turns }, traits: [Taunt] });
