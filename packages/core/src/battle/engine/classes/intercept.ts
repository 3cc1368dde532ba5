import type { Animal, AnimalClass } from "../../plugin-api/animal.ts";
import { callAttack, callStrike, defendAgainst } from "../actions/attack.ts";
import { callDie, callHeal, callTakeDamage } from "../actions/damage.ts";
import type { Fighter } from "../board/fighter.ts";
import { fighterOf } from "./link.ts";
import { postpone } from "../timing/postpone.ts";

/**
 * The subclass that battles make their animals from. A call such as `enemy.defend(…)` from any plugin reaches the
 * engine here before it reaches an override, so guards, events and the chain limit apply even if the override never
 * calls `super`. The engine's own calls skip it, and go straight to `callDefend` and the like.
 */
export function intercept(Class: AnimalClass): AnimalClass {
  class Intercepted extends Class {
    override attack(): void {
      const fighter = fighterOf(this);
      fighter.battle.chain.step();
      callAttack(fighter);
    }
    override strike(target: Animal, damage: number): void {
      const attacker = fighterOf(this);
      const force = attacker.checked("strike", damage);
      const intended = fighterOf(target);
      if (intended.side.postponed) postpone(intended, strikeLater, { attacker, force });
      else if (!intended.isDead) callStrike(attacker, intended, force);
    }
    override defend(attacker: Animal, damage: number): void {
      const fighter = fighterOf(this);
      const force = fighter.checked("defend", damage);
      if (fighter.side.postponed) postpone(fighter, defendLater, { attacker: fighterOf(attacker), force });
      else defendAgainst(fighter, fighterOf(attacker), force);
    }
    override takeDamage(amount: number): void {
      const fighter = fighterOf(this);
      const damage = fighter.checked("takeDamage", amount);
      if (fighter.side.postponed) postpone(fighter, callTakeDamage, damage);
      else callTakeDamage(fighter, damage);
    }
    override heal(amount: number): void {
      const fighter = fighterOf(this);
      const hp = fighter.checked("heal", amount);
      if (fighter.side.postponed) postpone(fighter, callHeal, hp);
      else callHeal(fighter, hp);
    }
    override die(): void {
      const fighter = fighterOf(this);
      if (fighter.side.postponed) postpone(fighter, kill, undefined);
      else kill(fighter);
    }
  }
  Object.defineProperty(Intercepted.prototype, "constructor", { value: (Class.prototype as Animal).constructor });
  return Intercepted;
}

interface Blow {
  readonly attacker: Fighter;
  readonly force: number;
}

function strikeLater(target: Fighter, { attacker, force }: Blow): void {
  if (!target.isDead) callStrike(attacker, target, force);
}

function defendLater(target: Fighter, { attacker, force }: Blow): void {
  defendAgainst(target, attacker, force);
}

function kill(fighter: Fighter): void {
  // At 0 HP it is dead, or its die() is running already.
  if (fighter.hp > 0) callDie(fighter);
}
