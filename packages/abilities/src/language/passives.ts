// Sentences that hold all the time. Each gives the damage that there is to be in place of some.
import { define } from "./phrase.ts";

type Numbers = Readonly<Partial<Record<"damage" | "least", number>>>;

function reduce(taken: number, { damage = 0, least = 0 }: Numbers): number {
  return Math.min(taken, Math.max(least, taken - damage));
}

export const PASSIVES = [
  define("passive", "it deals {damage} more damage", (dealt: number, { damage = 0 }: Numbers) => dealt + damage, {
    hook: "deals",
  }),
  define("passive", "it takes {damage} less damage", reduce, { hook: "takes" }),
  define("passive", "it takes {damage} less damage, but at least {least}", reduce, { hook: "takes" }),
];
