import type { Animal, AnimalClass } from "../plugin-api/animal.ts";
import { callAttack, callDefend, callStrike } from "./attack.ts";
import { callDie, callHeal, callTakeDamage } from "./damage.ts";
import { fighterOf } from "./link.ts";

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
      if (!intended.isDead) callStrike(attacker, intended, force);
    }
    override defend(attacker: Animal, damage: number): void {
      const fighter = fighterOf(this);
      callDefend(fighter, fighterOf(attacker), fighter.checked("defend", damage));
    }
    override takeDamage(amount: number): void {
      const fighter = fighterOf(this);
      callTakeDamage(fighter, fighter.checked("takeDamage", amount));
    }
    override heal(amount: number): void {
      const fighter = fighterOf(this);
      callHeal(fighter, fighter.checked("heal", amount));
    }
    override die(): void {
      const fighter = fighterOf(this);
      // At 0 HP it is dead, or its die() is running already.
      if (fighter.hp > 0) callDie(fighter);
    }
  }
  Object.defineProperty(Intercepted.prototype, "constructor", { value: (Class.prototype as Animal).constructor });
  return Intercepted;
}
