// Speed order in which a change of speed counts at once.
import { Animal, definePlugin, type BattleControls } from "@war/core";

export abstract class Runner extends Animal {
  speed = 0;
}

/** Slows whoever it strikes, who then waits until the quicker have attacked. */
export class Spider extends Runner {
  static readonly species = {
    name: "Spider",
    maxHp: 18,
    damage: 3,
    emoji: "🕷️",
    description: "Slows whom it strikes.",
  };
  override speed = 9;

  override strike(target: Animal, damage: number): void {
    super.strike(target, damage);
    if (target instanceof Runner) target.speed = 1;
  }
}

const speedOf = (animal: Animal): number => (animal instanceof Runner ? animal.speed : 0);

function* turns(battle: BattleControls): Generator {
  battle.raise("onBattleStart");
  for (;;) {
    battle.raise("onTurnStart");
    let waiting = battle.teams.flatMap((team) => team.living());
    while (waiting.length > 0 && !battle.isOver) {
      // The speeds are read afresh before each attack, and the dice settle a tie.
      const top = Math.max(...waiting.map(speedOf));
      const next = battle.random.pick(waiting.filter((animal) => speedOf(animal) === top));
      if (next) battle.attack(next);
      waiting = waiting.filter((animal) => animal !== next);
    }
    for (const team of battle.teams) battle.playSpecialMoves(team);
    battle.raise("onTurnEnd");
    battle.tick();
    yield;
  }
}

export default definePlugin({ name: "initiative", rules: { turns }, animals: [Spider] });
