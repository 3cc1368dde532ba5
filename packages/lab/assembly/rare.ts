// The parts of a turn that seldom run. They stay loops and real calls, to keep the hot code small.
import {
  and,
  any,
  anyOf,
  AVENGES,
  get,
  heal,
  hurt,
  isZero,
  living,
  or,
  plus,
  REVENGE,
  set,
  TEAM,
  without,
} from "./lanes";
import { ANT_REVENGE, MARCH, MEMBER, REVENGE_AFTER_ANTS, REVENGE_BEFORE_ANTS, SIDE_EFFECT } from "./layout";

const ANT = MEMBER + MARCH;

/** Works out each slot's whole revenge at the start. Returns whether any lane has an ant with somebody to avenge. */
export function countRevenge(team: i32): bool {
  const unguarded = isZero(anyOf(team, ANT_REVENGE));
  for (let slot = team; slot < team + TEAM; slot++) {
    set(slot, AVENGES, without(get(slot, ANT), unguarded));
    set(slot, REVENGE, or(get(slot, REVENGE_BEFORE_ANTS), get(slot, REVENGE_AFTER_ANTS)));
  }
  if (!any(anyOf(team, AVENGES))) return false;
  for (let slot = team; slot < team + TEAM; slot++) {
    const each = get(slot, ANT_REVENGE);
    if (!any(each)) continue;
    let revenge = get(slot, REVENGE);
    for (let ant = team; ant < team + TEAM; ant++)
      if (ant != slot) revenge = plus(revenge, and(each, get(ant, AVENGES)));
    set(slot, REVENGE, revenge);
  }
  return true;
}

export function avengeOneByOne(attacker: i32, team: i32, position: i32, provoked: v128): void {
  const target = team + position;
  const each = and(provoked, get(target, ANT_REVENGE));
  hurt(attacker, and(provoked, get(target, REVENGE_BEFORE_ANTS)), true);
  if (any(each))
    for (let ant = team; ant < team + TEAM; ant++) if (ant != target) hurt(attacker, and(each, living(ant, ANT)), true);
  hurt(attacker, and(provoked, get(target, REVENGE_AFTER_ANTS)), true);
}

export function volleyOneByOne(us: i32, them: i32, field: i32, fires: v128): void {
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
