// Turns sentences into what a board runs: auras, hooks, and a function for each reaction.
import type { Animal, Hook, TraitAura, TraitReactions, Unit } from "@war/core";
import { bind, livingOf, partsOf, whomOf, type Bound, type Filled, type Setting } from "./gaps.ts";
import type { Language } from "./language.ts";
import { matchesIn, type Match } from "./match.ts";
import type { Values } from "./numbers.ts";
import type { Entry } from "./phrase.ts";
import { print } from "./print.ts";
import { limitOf, Rule } from "./rule.ts";

/** These have something else first, such as the HP that was lost, and then whom they are about. */
const WITH_DETAIL: readonly string[] = ["onHurt", "onAllyHurt", "onTraitLost", "onAllyTraitLost"];

/** The phrase that says when a sentence acts. An aura has none. */
export function triggerOf(sentence: Match, language: Language): Entry | undefined {
  const match = matchesIn(sentence).find(({ kind }) => kind === "event" || kind === "passive");
  return match && language.find(match);
}

export function aurasOf(sentences: readonly Match[], setting: Setting): TraitAura[] {
  return sentences
    .filter((sentence) => !triggerOf(sentence, setting.language))
    .map((sentence) => {
      const aura = bind(sentence, setting);
      const { damage = 0, hp = 0 } = aura.gaps as Partial<Values>;
      const [whom, [each]] = [whomOf(aura), partsOf<number>(aura, "each")];
      const reaches = (self: Unit): readonly Animal[] =>
        livingOf(whom?.means(self, whom.gaps, undefined)) as readonly Animal[];
      return { reaches, damage, hp, ...(each && { times: (self: Unit) => each.means(self, each.gaps, undefined) }) };
    });
}

/** All the sentences for one event make one reaction. */
export function reactionsOf(sentences: readonly Match[], setting: Setting): TraitReactions {
  const rules = new Map<string, Rule[]>();
  const hooks: Partial<Record<"deals" | "takes", Hook<number>>> = {};
  sentences.forEach((sentence, index) => {
    const { reaction, hook } = triggerOf(sentence, setting.language) ?? {};
    const bound = bind(sentence, { ...setting, mourns: reaction === "onAllyDeath" || reaction === "onAllyAheadDeath" });
    const text = print(sentence, setting.values, setting.level);
    if (reaction) rules.set(reaction, [...(rules.get(reaction) ?? []), new Rule(bound, text, index)]);
    if (hook) hooks[hook] = hookOf(bound, text, index, hooks[hook]);
  });
  const reactions = Array.from(
    rules,
    ([reaction, list]) => [reaction, reactionOf(list, WITH_DETAIL.includes(reaction))] as const,
  );
  return { ...Object.fromEntries(reactions), ...hooks };
}

function reactionOf(
  rules: readonly Rule[],
  hasDetail: boolean,
): (self: Unit, counts: number[], first?: unknown, second?: unknown) => void {
  return (self, counts, first, second) => {
    for (let at = 0; at < rules.length; at++)
      (rules[at] as Rule).fire(self, counts, (hasDetail ? second : first) as Unit | undefined, first);
  };
}

/** A limit counts the times that it changes the damage. An item whose limit is used up is gone. */
function hookOf(sentence: Bound, text: string, index: number, earlier: Hook<number> | undefined): Hook<number> {
  const { means, gaps } = partsOf(sentence, "passive")[0] as Bound;
  const limit = limitOf(sentence);
  return (self, counts, given, trait) => {
    const damage = earlier ? earlier(self, counts, given, trait) : given;
    const changed = (means as unknown as (damage: number, gaps: Filled) => number)(damage, gaps);
    const times = counts[index] ?? 0;
    if (changed === damage || times === limit) return damage;
    if (limit !== undefined) counts[index] = times + 1;
    self.announce(text);
    if (times + 1 === limit && trait.item) self.allies.take(self, trait.name);
    return changed;
  };
}
