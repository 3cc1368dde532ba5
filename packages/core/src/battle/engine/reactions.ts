// Who reacts to what, and in which order. Each audience is listed beforehand, so a newcomer never hears of what came
// before it, and whoever dies while waiting is passed over.
import type { Animal } from "../plugin-api/animal.ts";
import type { Reaction } from "./breed.ts";
import { Action } from "./chain.ts";
import type { Fighter } from "./fighter.ts";

export function react<Name extends Reaction>(fighter: Fighter, name: Name, ...args: Parameters<Animal[Name]>): unknown {
  const method = fighter.breed.overrides[name];
  if (!method || (fighter.isDead && name !== "onDeath")) return undefined;
  const { chain } = fighter.battle;
  const mark = chain.enterNamed(Action.Reaction, fighter, name);
  const returned: unknown = Reflect.apply(method, fighter.animal, args);
  chain.leave(mark, returned);
  return returned;
}

export function announceDeath(victim: Fighter, killer: Fighter | undefined): void {
  const { battle, side, animal } = victim;
  battle.events?.emit({ type: "death", source: killer?.instance ?? null, target: victim.instance });
  if (!battle.reacts) return;

  const allies = side.livingFighters();
  const enemies = side.enemy.livingFighters();
  for (const fighter of [...allies, ...enemies]) fighter.statuses.endFrom(animal);
  react(victim, "onDeath", killer?.animal);
  victim.statuses.clear();
  if (killer?.side === side.enemy) react(killer, "onKill", animal);
  for (const ally of allies) react(ally, "onAllyDeath", animal);
  for (const enemy of enemies) react(enemy, "onEnemyDeath", animal);
}

export function announceSummon(newcomer: Fighter): void {
  const allies = newcomer.side.livingFighters().filter((ally) => ally !== newcomer);
  react(newcomer, "onSummoned");
  for (const ally of allies) react(ally, "onAllySummoned", newcomer.animal);
}

/** Who takes a strike meant for `target`. */
export function guardFor(target: Fighter, attacker: Fighter): Fighter {
  for (const ally of target.side.livingFighters()) {
    if (ally === target || ally === attacker) continue;
    if (react(ally, "guards", target.animal, attacker.animal) && !ally.isDead) {
      target.battle.events?.emit({ type: "guard", source: ally.instance, target: target.instance });
      return ally;
    }
  }
  return target;
}
