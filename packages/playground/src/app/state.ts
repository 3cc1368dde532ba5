// All that the Battle view and the Workshop remember. The battle is in the address, and the user's work is in storage.
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../page.tsx";
import { lacking, playableOf, renames, withNames, withRoster, type Playable } from "./follow.ts";
import { travel, withoutRun, withStep, type Desk } from "./history.ts";
import { formatLink, parseLink, usualSetup, type Link, type Setup } from "./link.ts";
import { isSame } from "./roster.ts";
import { EMPTY_DESK, loadDesk, othersWork, saveDesk, saveTab, storageKey } from "./storage.ts";
import type { Work } from "./work.ts";

const UNSAVED = "This browser does not let the page store your work, or has no room for it. Download it.";

interface State extends Link, Desk, Playable {
  /** What went wrong with the address. */
  readonly linkProblem?: string | undefined;
  /** What went wrong with the browser's storage. */
  readonly storageProblem?: string | undefined;
  /** What the Workshop has to say of the last thing that was done. */
  readonly message?: string | undefined;
}

interface EditOptions {
  /** Edits of one run are one step. */
  readonly run?: string;
  /** The animal to have in the form afterwards. */
  readonly chosen?: string | undefined;
  /** The battle that should follow the edit, if not the present one. */
  readonly setup?: Setup;
  /** For a result that arrives by itself, which must not cost the user what could be redone. */
  readonly keepsFuture?: boolean;
}

/** The state, and the ways to change it. */
export interface Store extends State {
  /** Changes the battle, as a step that Back undoes. */
  readonly setSetup: (change: Partial<Setup>, view?: Link["view"]) => void;
  /** Changes the work, as a step that Undo takes back. `change` gets the newest work of any tab. */
  readonly edit: (label: string, change: (work: Work) => Work, options?: EditOptions) => void;
  /** Takes back a run of edits, as if it had never been. */
  readonly cancel: (run: string) => void;
  /** Undoes a step, or redoes one. */
  readonly travel: (into: "past" | "future") => void;
  readonly choose: (id: string) => void;
  readonly say: (message: string) => void;
}

/** What a component that reads or changes the state takes. */
export interface StoreProps {
  readonly store: Store;
}

function unreadable(error: unknown): Pick<State, "storageProblem"> {
  return { storageProblem: `Your stored work cannot be read. ${messageOf(error)}` };
}

function readDesk(): Desk & Pick<State, "storageProblem"> {
  try {
    return loadDesk();
  } catch (error) {
    return { ...EMPTY_DESK, ...unreadable(error) };
  }
}

function readLink({ drafts, sheet }: Playable): Link & Pick<State, "linkProblem"> {
  try {
    const { leftOut, ...link } = parseLink(location.hash, { drafts, sheet });
    return { ...link, linkProblem: leftOut && `Part of this link does not fit the game, and is left out. ${leftOut}` };
  } catch (error) {
    const linkProblem = `This link is damaged or is for another game, so here is the usual battle. ${messageOf(error)}`;
    return { view: "battle", setup: usualSetup({ drafts, sheet }), linkProblem };
  }
}

/** The page's one store. */
export function useStore(): Store {
  const [state, setState] = useState((): State => {
    const desk = readDesk();
    const playable = playableOf(desk.work);
    return { ...desk, ...playable, ...readLink(playable) };
  });
  // A worker's answer may arrive between a change and its render, and must not undo that change.
  const latest = useRef(state);
  const update = (change: Partial<State>): void => setState((latest.current = { ...latest.current, ...change }));

  /** Takes up some work. The battle follows any change to the roster, unless there is none `given`. */
  const show = (work: Work, given: Setup | undefined): void => {
    const old = latest.current;
    const playable = playableOf(work);
    const isChanged = !isSame([playable.drafts, playable.sheet], [old.drafts, old.sheet]);
    const followed = given && isChanged && withRoster(withNames(given, renames(old.work, work, old)), playable);
    const setup = followed || (given ?? old.setup);
    if (setup !== old.setup) history.replaceState(null, "", formatLink({ view: old.view, setup }));
    update({ work, ...playable, setup });
  };
  /** Takes up what other tabs have stored. A battle that came from a link stays as it is. */
  const catchUp = (): State => {
    const { setup, drafts, sheet } = latest.current;
    try {
      const work = othersWork();
      const isOwn = lacking(setup.drafts, drafts).length + lacking(drafts, setup.drafts).length === 0;
      if (work) show(work, isOwn && setup.sheet?.text === sheet?.text ? setup : undefined);
    } catch (error) {
      update(unreadable(error));
    }
    return latest.current;
  };
  const commit = ({ work, chosen, past, future }: Desk, message?: string, setup = latest.current.setup): void => {
    show(work, setup);
    update({ chosen, past, future, message });
    update({ storageProblem: saveDesk(latest.current) ? undefined : UNSAVED });
  };

  useEffect(() => {
    const listening = new AbortController();
    const follow = (): void => {
      const link = readLink(latest.current);
      if (link.linkProblem ?? link.view !== latest.current.view) scrollTo(0, 0);
      update(link);
    };
    addEventListener("hashchange", follow, listening);
    addEventListener("storage", ({ key }) => key === storageKey() && catchUp(), listening);
    addEventListener("pageshow", catchUp, listening);
    return () => listening.abort();
  }, []);

  return {
    ...state,
    setSetup(change, view = latest.current.view) {
      const link = { view, setup: { ...latest.current.setup, rolls: [], ...change } };
      history.pushState(null, "", formatLink(link));
      if (view !== latest.current.view) scrollTo(0, 0);
      update({ ...link, linkProblem: undefined });
    },
    edit(label, change, { run, setup, keepsFuture, ...choice } = {}) {
      const desk = catchUp();
      const next = withStep(desk, { work: change(desk.work), chosen: desk.chosen, ...choice }, { label, run });
      commit(keepsFuture ? { ...next, future: desk.future } : next, undefined, setup);
    },
    cancel: (run) => commit(withoutRun(catchUp(), run)),
    travel(into) {
      const desk = catchUp();
      const label = desk[into].at(-1)?.label;
      if (label === undefined) return;
      const [next, verb] = [travel(desk, into), into === "past" ? "Undid" : "Redid"];
      if (next) commit(next, `${verb} ${label}.`);
      else
        commit({ ...desk, [into]: desk[into].slice(0, -1) }, `Passed over ${label}: another tab has changed it since.`);
    },
    choose(chosen) {
      update({ chosen, message: undefined });
      saveTab(latest.current);
    },
    say: (message) => update({ message }),
  };
}
