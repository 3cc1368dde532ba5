// Turns sentences into what the engine runs. This is done once for each class, so a battle only calls closures.
import {
  speciesOf,
  type Animal,
  type AuraOptions,
  type ReactionName,
  type Species,
  type TraitReactions,
} from "@war/core";
import type { Values } from "./numbers.ts";
import { print } from "./print.ts";
import type { Match } from "./reader.ts";
import type { Rule, Sentence } from "./sentences.ts";
import { anyone, together } from "./targets.ts";

type Reaction = (self: Animal, counts: number[], first?: unknown, second?: unknown) => void;

export function aurasOf(sentences: readonly Sentence[], values: Values): Required<AuraOptions>[] {
  return sentences.flatMap((sentence) => ("aura" in sentence ? [meaningOf(sentence.aura, values)] : []));
}

/** All the sentences for one event make one reaction. */
export function reactionsOf(sentences: readonly Sentence[], values: Values): TraitReactions {
  const reactions: Partial<Record<ReactionName, Reaction>> = {};
  sentences.forEach((sentence, index) => {
    if ("aura" in sentence) return;
    const { reaction } = meaningOf(sentence.event, values);
    const [earlier, own] = [reactions[reaction], reactionOf(sentence, values, index)];
    reactions[reaction] = !earlier
      ? own
      : (self, counts, first, second) => {
          earlier(self, counts, first, second);
          own(self, counts, first, second);
        };
  });
  return reactions;
}

function reactionOf(rule: Rule & Sentence, values: Values, index: number): Reaction {
  const { reaction, isAbout } = meaningOf(rule.event, values);
  const holds = rule.condition && meaningOf(rule.condition, values);
  const { whom, act } = meaningOf(rule.effect, values);
  const limit = rule.limit && meaningOf(rule.limit, values);
  const text = print(rule, values);
  const takesAllysPlace = reaction === "onAllyDeath" || reaction === "onAllyAheadDeath";

  return (self, counts, first, second) => {
    const other = (reaction === "onHurt" ? second : first) as Animal | undefined;
    const times = limit === undefined ? 0 : (counts[index] ?? 0);
    if (times === limit || (other && !isAbout(other)) || holds?.(self) === false) return;
    // It is counted first, since in Animal War's turn the effect may set the same sentence off again.
    if (limit !== undefined) counts[index] = times + 1;
    const chosen = whom(self, other);
    if (chosen.length > 0) self.announce(text);
    for (let at = 0; at < chosen.length; at++) act(chosen[at] as Animal, takesAllysPlace && other ? other : self);
  };
}

function meaningOf<Meaning>({ phrase, numbers, whom, tag, name = "" }: Match<Meaning>, values: Values): Meaning {
  return phrase.means({
    numbers: Object.fromEntries(numbers.map(({ kind, knob, value }) => [kind, values[knob] ?? value])),
    hasTag: tag === undefined ? anyone : tagTest(tag),
    whom: together(whom.map((target) => meaningOf(target, values))),
    name,
  });
}

export function hasTag({ tags = [] }: Species, tag: string): boolean {
  return tags.some((each) => each.toLowerCase() === tag.toLowerCase());
}

function tagTest(tag: string): (animal: Animal) => boolean {
  const known = new WeakMap<Species, boolean>();
  return (animal) => {
    const species = speciesOf(animal);
    if (!known.has(species)) known.set(species, hasTag(species, tag));
    return known.get(species) === true;
  };
}

/** The animals and the tags that the sentences name. */
export function namesIn(sentences: readonly Sentence[]): { summons: string[]; tags: string[] } {
  const matches = sentences.flatMap<Match<unknown>>((each) =>
    "aura" in each ? [each.aura] : [each.event, each.effect],
  );
  const all = matches.flatMap((match) => [match, ...match.whom]);
  return { summons: all.flatMap(({ name }) => name ?? []), tags: all.flatMap(({ tag }) => tag ?? []) };
}
