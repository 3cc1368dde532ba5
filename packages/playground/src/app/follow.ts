// How the battle follows the Workshop.
import { messageOf } from "../page.tsx";
import { problemsAmong, soundDrafts } from "./draft-problem.ts";
import { tidy } from "./drafts.ts";
import { gameRegistry } from "./game.ts";
import { defaultSetup, type Setup } from "./link.ts";
import { isSame, registryFor, type Draft, type Roster } from "./roster.ts";
import { fitted, namesIn, renamedIn } from "./slots.ts";
import { listOf, type Work } from "./work.ts";

/** What of the work can be played. */
export interface Playable extends Omit<Roster, "bonus"> {
  /** Why its sheet cannot, as when a trait that it names has left the page's plugin. */
  readonly sheetProblem?: string | undefined;
}

export function playableOf({ drafts, sheet }: Work): Playable {
  try {
    gameRegistry(false, sheet);
    return { drafts: soundDrafts(listOf(drafts), sheet), sheet, sheetProblem: undefined };
  } catch (error) {
    return { drafts: [], sheet: undefined, sheetProblem: messageOf(error) };
  }
}

/** Those of `some` that `others` do not have just so. */
export function lacking(some: readonly Draft[], others: readonly Draft[]): Draft[] {
  const texts = new Set(others.map((other) => JSON.stringify(tidy(other))));
  return some.filter((draft) => !texts.has(JSON.stringify(tidy(draft))));
}

/** A battle with the Workshop's roster. An animal that came in a link stays for as long as it is in a team. */
export function withRoster(setup: Setup, { drafts, sheet }: Playable): Setup {
  const isResized = sheet?.rules.teamSize !== setup.sheet?.rules.teamSize;
  // Teams that the user never touched are not worth keeping at another size.
  if (sheet?.text !== setup.sheet?.text || (isResized && isSame(setup.teams, defaultSetup(setup).teams)))
    return defaultSetup({ drafts, sheet });
  const registry = registryFor({ bonus: setup.bonus, drafts, sheet });
  const guests = setup.drafts.filter(
    ({ name, isNew }) => isNew && setup.teams.flatMap(namesIn).includes(name) && !registry.findAnimal(name),
  );
  const teams = setup.teams.map((team) => fitted(team, registry.rules.teamSize));
  return { ...setup, teams, sheet, drafts: [...drafts, ...guests] };
}

/** A battle whose teams call some cards by other names. */
export function withNames(setup: Setup, names: ReadonlyMap<string, string>): Setup {
  return { ...setup, teams: renamedIn(setup.teams, (name) => names.get(name) ?? name) };
}

/** Whether a battle has just the Workshop's roster, and none that a link brought. */
export function isOwn(setup: Setup, { drafts, sheet }: Playable): boolean {
  return (
    lacking(setup.drafts, drafts).length + lacking(drafts, setup.drafts).length === 0 &&
    setup.sheet?.text === sheet?.text
  );
}

/** A battle after a change to the work. Its teams follow the new names of cards that were in the game. */
export function followed(setup: Setup, old: Playable & { work: Work }, next: Playable & { work: Work }): Setup {
  if (isSame([old.drafts, old.sheet], [next.drafts, next.sheet])) return setup;
  const names = Object.entries(old.work.drafts)
    .filter(([, draft]) => draft.isNew && old.drafts.includes(draft))
    .map(([id, { name }]) => [name, next.work.drafts[id]?.name ?? name] as const);
  return withRoster(withNames({ ...setup, drafts: lacking(setup.drafts, old.drafts) }, new Map(names)), next);
}

/** Names the cards that a change has put out of the game, as removing one does to those that summon it. */
export function newlyLeftOut(old: Work, next: Work): string | undefined {
  if (playableOf(next).sheetProblem ?? old.sheet?.text !== next.sheet?.text) return undefined;
  const [before, after] = [old, next].map(({ drafts, sheet }) => problemsAmong(listOf(drafts), sheet));
  const news = Object.entries(next.drafts).flatMap(([id, draft]) => {
    const problem = after?.get(draft);
    return problem && !before?.has(old.drafts[id] as Draft)
      ? `${draft.name} is left out of the game for now. ${problem}`
      : [];
  });
  return news.join(" ") || undefined;
}
