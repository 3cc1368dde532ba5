// The parts of a turn that seldom run. They stay loops and real calls, to keep the hot code small.
import { and, any, AVENGES, get, heal, hurt, living, REVENGE, set } from "./lanes";
import { ANT, ANT_REVENGE, MARCH, REVENGE_AFTER_ANTS, REVENGE_BEFORE_ANTS, SIDE_EFFECT, TEAM } from "./layout";

/** Adds to each slot's revenge the share of every ant but itself. */
export function addAnts(team: i32): void {
  for (let slot = team; slot < team + TEAM; slot++) {
    const each = get(slot, ANT_REVENGE);
    let revenge = i8x16.sub(get(slot, REVENGE), and(each, get(slot, AVENGES)));
    for (let ant = team; ant < team + TEAM; ant++) revenge = i8x16.add(revenge, and(each, get(ant, AVENGES)));
    set(slot, REVENGE, revenge);
  }
}

export function avengeOneByOne(attacker: i32, team: i32, position: i32, provoked: v128): void {
  const target = team + position;
  const each = and(provoked, get(target, ANT_REVENGE));
  hurt(attacker, and(provoked, get(target, REVENGE_BEFORE_ANTS)), true);
  if (any(each))
    for (let ant = team; ant < team + TEAM; ant++) if (ant != target) hurt(attacker, and(each, living(ant, ANT)), true);
  hurt(attacker, and(provoked, get(target, REVENGE_AFTER_ANTS)), true);
}

export function hitAllEnemiesOneByOne(us: i32, them: i32, field: i32, fires: v128): void {
  for (let member = us; member < us + TEAM; member++) {
    const damage = and(fires, living(member, field));
    for (let enemy = them; enemy < them + TEAM; enemy++) hurt(enemy, damage, true);
  }
}

/** A march needs all five, so everyone here is a living ant. */
export function marchHealing(us: i32, fires: v128): void {
  for (let healer = us; healer < us + TEAM; healer++) {
    const amount = and(fires, get(healer, SIDE_EFFECT + MARCH));
    if (any(amount)) for (let ant = us; ant < us + TEAM; ant++) if (ant != healer) heal(ant, amount);
  }
}
