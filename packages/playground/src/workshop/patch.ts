// How a balancing's patch stands to the work as it is now. It follows each card by identity, whatever its name.
import { speciesOf, traitsOf } from "@war/core";
import type { KnobChange } from "@war/lab";
import { lacking } from "../app/follow.ts";
import { cardNamed, registryFor, sentencesOf, type Draft, type Roster } from "../app/roster.ts";
import { idNamed, listOf, type Balancing, type Drafts, type Work } from "../app/work.ts";
import { soundDrafts } from "../app/draft-problem.ts";
import { ABILITY, draftOf, withNumbers } from "../app/drafts.ts";

/** One number of a patch. */
interface Knob extends KnobChange {
  readonly id: string;
  readonly now: unknown;
}

/** What each card that a patch changes says in a roster. */
export function sentencesIn(roster: Roster, { changes }: Balancing["answer"]): Record<string, string> {
  const registry = registryFor(roster);
  return Object.fromEntries(changes.map(({ animal }) => [animal, sentencesOf(cardNamed(registry, animal)) ?? ""]));
}

/** The patch's numbers that the roster still has. A sentence with other words has other numbers, whatever they are called. */
export function knobsOf(work: Work, { drafts, sentences, answer }: Balancing): Knob[] {
  const rosterOf = (some: Drafts): Roster => ({
    bonus: true,
    drafts: soundDrafts(listOf(some), work.sheet),
    sheet: work.sheet,
  });
  const [registry, said] = [registryFor(rosterOf(work.drafts)), sentences ?? sentencesIn(rosterOf(drafts), answer)];
  return answer.changes.flatMap((change) => {
    const id = idNamed(drafts, change.animal);
    const Class = cardNamed(registry, draftOf(work, id).name);
    if (!Class) return [];
    const { trait, key } = change;
    if (trait === ABILITY && wordsOf(sentencesOf(Class), work.drafts) !== wordsOf(said[change.animal], drafts))
      return [];
    const numbers = trait ? traitsOf(Class).find((held) => held.trait.name === trait)?.options : speciesOf(Class);
    const now: unknown = Reflect.get(numbers ?? {}, key);
    return now === undefined ? [] : [{ ...change, id, now }];
  });
}

/** A sentence without what may change with its numbers or with a new card's name. */
function wordsOf(sentence = "", drafts: Drafts): string {
  const named = Object.entries(drafts).reduce(
    (text, [id, { name, isNew }]) => (isNew ? text.replaceAll(name, id) : text),
    sentence,
  );
  return named.replace(/\b(?:[\d/]+|an?|once|twice|up to|times?) ?|(?:ies|y|e?s)\b/g, "");
}

/** Sets only the patch's own numbers, so other edits stay. */
export function withPatch(work: Work, knobs: readonly Knob[]): Work {
  return knobs.reduce(
    (all, { id, trait, key, to }) =>
      withNumbers(all, id, trait ? { traits: { [trait]: { [key]: to } } } : { [key]: to }),
    work,
  );
}

/** Whether the roster is the one that was measured, with or without the patch. Names and emoji do not count. */
export function isMeasured(work: Work, balancing: Balancing, knobs: readonly Knob[]): boolean {
  const plain = (some: Work): Draft[] =>
    Object.entries(withPatch(some, knobs).drafts).map(([id, draft]) => ({ ...draft, name: id, emoji: undefined }));
  const [now, then] = [plain(work), plain({ ...work, drafts: balancing.drafts })];
  const isUntouched = knobs.every(({ now: value, from, to }) => value === from || value === to);
  return isUntouched && lacking(now, then).length + lacking(then, now).length === 0;
}
