// All that the Battle view and the Workshop remember. The battle is in the address, and the user's work is in storage.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../page.tsx";
import { soundDrafts } from "../workshop/draft-problem.ts";
import { formatLink, parseLink, usualSetup, type Link, type Setup } from "./link.ts";
import { isSame, registryFor, type Draft } from "./roster.ts";
import { namesIn } from "./slots.ts";
import { loadWork, saveWork, storageKey, type Work } from "./work.ts";

interface State extends Link {
  readonly work: Work;
  /** What went wrong with the address. */
  readonly linkProblem?: string | undefined;
  /** What went wrong with the browser's storage. */
  readonly storageProblem?: string | undefined;
}

/** The state, and the ways to change it. */
export interface Store extends State {
  /** The Workshop's drafts that can join the game. */
  readonly drafts: readonly Draft[];
  /** Changes the battle, as a step that Back undoes. */
  readonly setSetup: (change: Partial<Setup>, view?: Link["view"]) => void;
  /** Changes the work. The battle follows it, with the teams of `setup` if that is given. */
  readonly setWork: (change: Partial<Work>, setup?: Setup) => void;
}

/** What a component that reads or changes the state takes. */
export interface StoreProps {
  readonly store: Store;
}

/** A battle with the Workshop's drafts. An animal that came in a link stays for as long as it is in a team. */
export function withDrafts(setup: Setup, drafts: readonly Draft[]): Setup {
  const registry = registryFor({ bonus: setup.bonus, drafts });
  const guests = setup.drafts.filter(
    ({ name, isNew }) => isNew && setup.teams.flatMap(namesIn).includes(name) && !registry.findAnimal(name),
  );
  return { ...setup, drafts: [...drafts, ...guests] };
}

/** The Workshop's drafts, and the guests in the battle. A new name must differ from all of theirs. */
export function allDrafts({ work, setup, drafts }: Store): Draft[] {
  return [...work.drafts, ...withDrafts(setup, drafts).drafts.slice(drafts.length)];
}

function readWork(): Pick<State, "work" | "storageProblem"> {
  try {
    return { work: loadWork() };
  } catch (error) {
    return { work: { drafts: [] }, storageProblem: `Your stored work cannot be read. ${messageOf(error)}` };
  }
}

function readLink(work: Work): Link & Pick<State, "linkProblem"> {
  const drafts = soundDrafts(work.drafts);
  try {
    const { leftOut, ...link } = parseLink(location.hash, drafts);
    return { ...link, linkProblem: leftOut && `Part of this link does not fit the game, and is left out. ${leftOut}` };
  } catch (error) {
    const linkProblem = `This link is damaged or is for another game, so here is the usual battle. ${messageOf(error)}`;
    return { view: "battle", setup: usualSetup(drafts), linkProblem };
  }
}

/** The page's one store. */
export function useStore(): Store {
  const [state, setState] = useState((): State => {
    const stored = readWork();
    return { ...stored, ...readLink(stored.work) };
  });
  // A worker's answer may arrive between a change and its render, and must not undo that change.
  const latest = useRef(state);
  const update = (change: Partial<State>): void => setState((latest.current = { ...latest.current, ...change }));

  useEffect(() => {
    const listening = new AbortController();
    const follow = (): void => {
      const link = readLink(latest.current.work);
      if (link.linkProblem ?? link.view !== latest.current.view) scrollTo(0, 0);
      update(link);
    };
    addEventListener("hashchange", follow, listening);
    addEventListener("storage", ({ key }) => key === storageKey() && update(readWork()), listening);
    return () => listening.abort();
  }, []);

  return {
    ...state,
    drafts: useMemo(() => soundDrafts(state.work.drafts), [state.work.drafts]),
    setSetup(change, view = latest.current.view) {
      const link = { view, setup: { ...latest.current.setup, rolls: [], ...change } };
      history.pushState(null, "", formatLink(link));
      if (view !== latest.current.view) scrollTo(0, 0);
      update({ ...link, linkProblem: undefined });
    },
    setWork(change, given = latest.current.setup) {
      const { view, work: old } = latest.current;
      const work = { ...old, ...change };
      const setup = isSame(work.drafts, old.drafts) ? given : withDrafts(given, soundDrafts(work.drafts));
      if (setup !== latest.current.setup) history.replaceState(null, "", formatLink({ view, setup }));
      const unsaved = "This browser does not let the page store your work. Keep the page's address, or download it.";
      update({ work, setup, storageProblem: saveWork(work) ? undefined : unsaved });
    },
  };
}
