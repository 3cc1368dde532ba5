// Whether a battle follows from its line-up and its seed alone, and who may be to blame if it does not.
import type { AnimalClass, Registry } from "@war/core";
import { ownCode, stockMoves } from "../game/own-code.ts";
import { STOCK_TURNS } from "../game/stock.ts";

/** Plays one battle several times. `play` gives a hash of its course. */
export function replay(play: () => number, times: number): { course: number; repeats: boolean } {
  let chanceReads = 0;
  const unwatch = watchChance(() => chanceReads++);
  try {
    const [course = 0, ...others] = Array.from({ length: times }, play);
    return { course, repeats: chanceReads === 0 && others.every((other) => other === course) };
  } finally {
    unwatch();
  }
}

/** The names of the special moves and rules that have code of their own. */
export function sharedCode(registry: Registry): string[] {
  const stock = stockMoves(registry);
  const moves = registry.specialMoves.filter((move) => !stock.includes(move)).map(({ name }) => name);
  const { attackers, turns } = registry.rules;
  return [
    ...moves,
    ...(attackers ? ["the attackers rule"] : []),
    ...(turns && !STOCK_TURNS.has(turns) ? ["the turns rule"] : []),
  ];
}

/** Who could have kept a battle among these animals from repeating. */
export function suspectsAmong(animals: readonly { name: string; Class: AnimalClass }[], registry: Registry): string[] {
  const withCode = animals.filter(({ Class }) => ownCode(Class) !== undefined).map(({ name }) => name);
  const suspects = [withCode, sharedCode(registry)].find(({ length }) => length > 0) ?? animals.map(({ name }) => name);
  return [...new Set(suspects)].sort();
}

/**
 * Tells of each use of `Math.random` or the date, which may change a battle too seldom for a replay to show it. Nothing
 * but battles may run until the returned function has put them back.
 */
export function watchChance(onRead: () => void): () => void {
  const { random } = Math;
  const RealDate = Date;
  Math.random = () => {
    onRead();
    return random();
  };
  globalThis.Date = new Proxy(RealDate, {
    get(target, key): unknown {
      if (key === "now") onRead();
      return Reflect.get(target, key);
    },
    construct(target, args, newTarget): object {
      if (args.length === 0) onRead();
      return Reflect.construct(target, args, newTarget) as object;
    },
  });
  return () => {
    Math.random = random;
    globalThis.Date = RealDate;
  };
}
