// A new card's name changes in every sentence that has it.
import { singularsOf } from "@war/core";
import { problemsAmong, problemWithAbility, problemWithName, soundDrafts } from "./draft-problem.ts";
import { draftOf } from "./drafts.ts";
import type { Draft } from "./roster.ts";
import { listOf, without, type Work } from "./work.ts";

export function withName(work: Work, id: string, name: string): Work {
  const old = draftOf(work, id);
  // The old name may be a word of the language too. It means the card wherever a twin with the new name would do as well.
  const twin = name.toLowerCase() === old.name.toLowerCase() ? [] : [{ ...old, name, ability: undefined, changes: {} }];
  const roster = { drafts: [...soundDrafts(listOf(work.drafts), work.sheet), ...twin], sheet: work.sheet };
  const renamed = (draft: Draft, ability: string): string =>
    mentions(ability, old.name).reduceRight((text, { start, end, isPlural }) => {
      const head = text.slice(0, start).replace(/\ban? $/i, /^[aeiou]/i.test(name) ? "an " : "a ");
      const forms = isPlural ? [name + (/(?:[sxz]|[cs]h)$/i.test(name) ? "es" : "s"), name] : [name];
      return (
        forms.map((form) => head + form + text.slice(end)).find((next) => !problemWithAbility(next, draft, roster)) ??
        text
      );
    }, ability);
  const drafts = Object.entries(work.drafts).map(([each, draft]) => {
    const next = { ...draft, ...(draft.ability && { ability: renamed(draft, draft.ability) }) };
    return [each, each === id ? { ...next, name } : next] as const;
  });
  return { ...work, drafts: Object.fromEntries(drafts) };
}

/** Why a card cannot take a name, beside the `guests` that a link brought. */
export function problemWithRenaming(
  work: Work,
  id: string,
  name: string,
  guests: readonly Draft[],
): string | undefined {
  const refusal = problemWithName(name, [...listOf(without(work.drafts, id)), ...guests], work.sheet);
  if (refusal) return refusal;
  const next = withName(work, id, name);
  const [before, after] = [work, next].map(({ drafts, sheet }) => problemsAmong(listOf(drafts), sheet));
  const [lost] = Object.keys(work.drafts).filter(
    (each) => after?.has(draftOf(next, each)) && !before?.has(draftOf(work, each)),
  );
  return lost === id
    ? after?.get(draftOf(next, id))
    : lost && `${draftOf(work, lost).name}’s ability could not say that name.`;
}

/** Each run of words that is the name, or its plural. */
function mentions(text: string, name: string): { start: number; end: number; isPlural: boolean }[] {
  const [wanted, words] = [name.toLowerCase(), [...text.matchAll(/[^\s,.;]+/g)]];
  const count = name.match(/[^\s,.;]+/g)?.length ?? 1;
  return words.flatMap(({ index: start }, at) => {
    const last = words[at + count - 1];
    const end = last ? last.index + last[0].length : start;
    const said = text.slice(start, end).toLowerCase();
    return said === wanted || singularsOf(said).includes(wanted) ? { start, end, isPlural: said !== wanted } : [];
  });
}
