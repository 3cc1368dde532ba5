// Turns sentences into what a board runs: auras, and a function for each reaction.
import type { Animal, AuraOptions, ReactionName, TraitReactions, Unit } from "@war/core";
import { bind, livingOf, whomOf } from "./gaps.ts";
import type { Language } from "./language.ts";
import { matchesIn, type Match } from "./match.ts";
import type { Values } from "./numbers.ts";
import { print } from "./print.ts";
import { Rule } from "./rule.ts";

type Reaction = (self: Unit, counts: number[], first?: unknown, second?: unknown) => void;

export function eventOf(sentence: Match): Match | undefined {
  return matchesIn(sentence).find(({ kind }) => kind === "event");
}

export function aurasOf(sentences: readonly Match[], values: Values, language: Language): Required<AuraOptions>[] {
  return sentences
    .filter((sentence) => !eventOf(sentence))
    .map((sentence) => {
      const aura = bind(sentence, values, language);
      const { damage = 0, hp = 0 } = aura.gaps as Partial<Values>;
      const whom = whomOf(aura);
      return { reaches: (self) => livingOf(whom?.means(self, whom.gaps, undefined)) as readonly Animal[], damage, hp };
    });
}

/** All the sentences for one event make one reaction. */
export function reactionsOf(sentences: readonly Match[], values: Values, language: Language): TraitReactions {
  const rules = new Map<ReactionName, Rule[]>();
  sentences.forEach((sentence, index) => {
    const event = eventOf(sentence);
    const reaction = event && language.find(event).reaction;
    if (!reaction) return;
    const mourns = reaction === "onAllyDeath" || reaction === "onAllyAheadDeath";
    const rule = new Rule(bind(sentence, values, language, mourns), print(sentence, values), index);
    rules.set(reaction, [...(rules.get(reaction) ?? []), rule]);
  });
  return Object.fromEntries(
    Array.from(rules, ([reaction, list]) => [reaction, reactionOf(list, reaction === "onHurt")]),
  );
}

/** @param isHurt - Only a hurt has something before the one whom it is about. */
function reactionOf(rules: readonly Rule[], isHurt: boolean): Reaction {
  return (self, counts, first, second) => {
    for (let at = 0; at < rules.length; at++)
      (rules[at] as Rule).fire(self, counts, (isHurt ? second : first) as Unit | undefined);
  };
}
