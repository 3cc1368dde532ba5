// How a balancing's patch stands to the work as it is now. It follows each animal by identity, whatever its name.
import { speciesOf, traitsOf } from "@war/core";
import type { KnobChange } from "@war/lab";
import { lacking } from "../app/follow.ts";
import { registryFor, type Draft } from "../app/roster.ts";
import { idNamed, listOf, type Balancing, type Work } from "../app/work.ts";
import { soundDrafts } from "../app/draft-problem.ts";
import { draftOf, withNumbers } from "../app/drafts.ts";

/** One number of a patch. */
interface Knob extends KnobChange {
  readonly id: string;
  readonly now: unknown;
}

/** The patch's numbers that the roster still has. */
export function knobsOf(work: Work, { drafts, answer }: Balancing): Knob[] {
  const { sheet } = work;
  const registry = registryFor({ bonus: true, drafts: soundDrafts(listOf(work.drafts), sheet), sheet });
  return answer.changes.flatMap((change) => {
    const id = idNamed(drafts, change.animal);
    const Class = registry.findAnimal(draftOf(work, id).name)?.Class;
    if (!Class) return [];
    const { trait, key } = change;
    const numbers = trait ? traitsOf(Class).find((held) => held.trait.name === trait)?.options : speciesOf(Class);
    const now: unknown = Reflect.get(numbers ?? {}, key);
    return now === undefined ? [] : [{ ...change, id, now }];
  });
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
