import type { Animal, AnimalClass } from "../../plugin-api/animal.ts";
import { callAttack, callStrike, defendAgainst } from "../actions/attack.ts";
import { callDie, callHeal, callTakeDamage, defaultTakeDamage } from "../actions/damage.ts";
import type { Fighter } from "../board/fighter.ts";
import { Reaction, REACTION_NAMES } from "../../plugin-api/reactions.ts";
import type { Kit } from "./kit.ts";
import { fighterOf } from "./link.ts";
import { affect } from "../timing/postpone.ts";

/**
 * The subclass that battles make their animals from. A call such as `enemy.defend(…)` from any plugin reaches the
 * engine here before it reaches an override, so guards, events and the chain limit apply even if the override never
 * calls `super`. The engine's own calls skip it, and go straight to `callDefend` and the like.
 */
export function intercept(Class: AnimalClass, kit: Kit): AnimalClass {
  class Intercepted extends Class {
    override attack(): void {
      const fighter = fighterOf(this);
      fighter.battle.limits.step();
      callAttack(fighter);
    }
    override strike(target: Animal, damage: number): void {
      const attacker = fighterOf(this);
      const force = attacker.checked("strike", damage);
      affect(fighterOf(target), beStruck, attacker, force);
    }
    override defend(attacker: Animal, damage: number): void {
      const fighter = fighterOf(this);
      affect(fighter, defendAgainst, fighterOf(attacker), fighter.checked("defend", damage));
    }
    override takeDamage(amount: number): void {
      const fighter = fighterOf(this);
      // Without the call between, the stack has room for the longest chain that is allowed.
      affect(
        fighter,
        fighter.actions.takeDamage ? callTakeDamage : defaultTakeDamage,
        fighter.checked("takeDamage", amount),
      );
    }
    override heal(amount: number): void {
      const fighter = fighterOf(this);
      affect(fighter, callHeal, fighter.checked("heal", amount));
    }
    override die(): void {
      affect(fighterOf(this), kill);
    }
  }
  // A reaction that is called by hand runs what the traits declare for it too.
  for (const name of REACTION_NAMES) {
    const reaction = Reaction[name];
    if (!kit.reactions[reaction]) continue;
    Object.defineProperty(Intercepted.prototype, name, {
      value(this: Animal, first: unknown, second: unknown) {
        return fighterOf(this).react(reaction, first, second);
      },
    });
  }
  Object.defineProperty(Intercepted.prototype, "constructor", { value: (Class.prototype as Animal).constructor });
  return Intercepted;
}

function beStruck(target: Fighter, attacker: Fighter, force: number): void {
  if (!target.isDead) callStrike(attacker, target, force);
}

function kill(fighter: Fighter): void {
  // At 0 HP it is dead, or its die() is running already.
  if (fighter.hp > 0) callDie(fighter);
}
