// What can be wrong with a draft, in the form's own words. The library's refusals speak of classes and keys.
import { checkAbility } from "@war/abilities";
import { printable, speciesOf, type Registry } from "@war/core";
import { gameRegistry } from "./game.ts";
import { cardNamed, isRewritten, registryFor, type Draft, type Roster } from "./roster.ts";
import type { Sheet } from "./sheet.ts";

/** A species' numbers, with their labels and the least that each may be. */
export const NUMBERS = [
  { key: "maxHp", label: "Max HP", min: 1 },
  { key: "damage", label: "Damage", min: 0 },
  { key: "cost", label: "Cost", min: 0 },
] as const;

/** Why a new card cannot have this name, beside the game's cards and the `others`. */
export function problemWithName(name: string, others: readonly Draft[], sheet?: Sheet): string | undefined {
  if (typeof name !== "string" || /^\s*[-+]?[\d.\s]*$/.test(name)) return "A card needs a name that is not a number.";
  if (printable(name) !== name) return "A name must be one line of plain text.";
  const Namesake = cardNamed(registryFor({ bonus: true, drafts: soundDrafts(others, sheet), sheet }), name);
  const namesake = others.find((other) => other.name === name) ?? (Namesake && speciesOf(Namesake));
  return namesake && `There is a card named ${namesake.name} already.`;
}

/** Why a draft cannot join the game. It may come from a link, or from before the game's plugin was edited. */
function problemWith(draft: Draft, sheet: Sheet | undefined): string | undefined {
  const { name, isNew, changes } = draft;
  const badName = isNew && problemWithName(name, [], sheet);
  if (badName) return badName;
  if (!isNew && !cardNamed(gameRegistry(true, sheet), name)) return `This game has no ${name} to change.`;
  if (!isNew && !sheet && isRewritten(draft))
    return `Only ${name}’s numbers can change, since it is in the game’s code.`;
  for (const { key, label, min } of NUMBERS) {
    const value = changes[key];
    const mayBeAbsent = !isNew || draft.isItem === true || key === "cost";
    if (value === undefined ? !mayBeAbsent : !Number.isSafeInteger(value) || value < min)
      return `${name}: ${label} must be a whole number, ${min} or more.`;
  }
  return refusalOf(() => registryFor({ bonus: true, drafts: [draft], sheet }));
}

/** Why an animal cannot have these sentences. It may summon itself, even while it is left out. */
export function problemWithAbility(
  text: string,
  draft: Draft,
  { drafts, sheet }: Omit<Roster, "bonus">,
): string | undefined {
  const others = drafts.filter(({ name, isNew }) => isNew && name !== draft.name);
  const itself = draft.isNew ? [{ name: draft.name, isNew: true, isItem: draft.isItem, changes: {} }] : [];
  return text ? refusalOf(() => checkAbility(text, alwaysThere([...others, ...itself], sheet))) : undefined;
}

/** What is wrong with each draft that cannot join the game beside the others. */
export function problemsAmong(drafts: readonly Draft[], sheet?: Sheet): Map<Draft, string> {
  const problems = new Map<Draft, string>();
  const sound = (): Draft[] => [...new Set(drafts)].filter((draft) => !problems.has(draft));
  const note = (draft: Draft, problem: string | undefined): unknown => problem && problems.set(draft, problem);
  for (const draft of drafts) note(draft, problemWith(draft, sheet));
  for (const draft of sound()) {
    const first = sound().find(({ name }) => name.toLowerCase() === draft.name.toLowerCase());
    if (draft.isNew && first !== draft) note(draft, `There is a card named ${draft.name} already.`);
  }
  // One that is left out takes with it those that summon it.
  for (let known = -1; known < problems.size && drafts.some(({ ability }) => ability);) {
    known = problems.size;
    const registry = alwaysThere(sound(), sheet);
    for (const draft of sound())
      note(
        draft,
        refusalOf(() => draft.ability && checkAbility(draft.ability, registry)),
      );
  }
  return problems;
}

/** The drafts that can join the game. The rest are kept, but sit out. */
export function soundDrafts(drafts: readonly Draft[], sheet?: Sheet): Draft[] {
  const problems = problemsAmong(drafts, sheet);
  return [...new Set(drafts)].filter((draft) => !problems.has(draft));
}

/** A sentence must work whether or not the bonus is on. */
function alwaysThere(drafts: readonly Draft[], sheet: Sheet | undefined): Registry {
  return registryFor({ bonus: false, drafts, sheet });
}

function refusalOf(task: () => unknown): string | undefined {
  try {
    task();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
