// How the battle follows the Workshop.
import { messageOf } from "../page.tsx";
import { soundDrafts } from "./draft-problem.ts";
import { tidy } from "./drafts.ts";
import { gameRegistry } from "./game.ts";
import { usualSetup, type Setup } from "./link.ts";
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
  if (sheet?.text !== setup.sheet?.text || (isResized && isSame(setup.teams, usualSetup(setup).teams)))
    return usualSetup({ drafts, sheet });
  const registry = registryFor({ bonus: setup.bonus, drafts, sheet });
  const guests = setup.drafts.filter(
    ({ name, isNew }) => isNew && setup.teams.flatMap(namesIn).includes(name) && !registry.findAnimal(name),
  );
  const teams = setup.teams.map((team) => fitted(team, registry.rules.teamSize));
  return { ...setup, teams, sheet, drafts: [...drafts, ...guests] };
}

/** A battle whose teams call some animals by other names. */
export function withNames(setup: Setup, names: ReadonlyMap<string, string>): Setup {
  return { ...setup, teams: renamedIn(setup.teams, (name) => names.get(name) ?? name) };
}

/** The new name of each animal that was in the game, by its old one. */
export function renames(old: Work, next: Work, playable: Playable): Map<string, string> {
  return new Map(
    Object.entries(old.drafts).flatMap(([id, draft]) =>
      draft.isNew && playable.drafts.some((each) => isSame(each, draft))
        ? [[draft.name, next.drafts[id]?.name ?? draft.name]]
        : [],
    ),
  );
}
