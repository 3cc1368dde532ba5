// All that the Battle view and the Workshop remember. The battle is in the address, and the user's work is in storage.
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../page.tsx";
import { keepAddress, setAddress } from "./address.ts";
import { followed, isOwn, newlyLeftOut, playableOf, type Playable } from "./follow.ts";
import { travel, withStep, type Workspace } from "./history.ts";
import { formatLink, parseLink, defaultSetup, type Link, type Setup } from "./link.ts";
import * as storage from "./storage.ts";
import type { Balancing, Work } from "./work.ts";

const UNSAVED = "This browser does not let the page store your work, or has no room for it. Download it.";
const MOST_BALANCINGS = 20;

interface State extends Link, Workspace, Playable {
  readonly typed: storage.Typed;
  readonly isEditedElsewhere: boolean;
  /** What went wrong with the address. */
  readonly linkProblem?: string | undefined;
  /** What went wrong with the browser's storage. */
  readonly storageProblem?: string | undefined;
  /** What the Workshop has to say of the last thing that was done. */
  readonly message?: string | undefined;
}

interface EditOptions {
  /** The card to have in the form afterwards. */
  readonly chosen?: string | undefined;
  /** The battle that should follow the edit, if not the present one. */
  readonly setup?: Setup;
}

/** The state, and the ways to change it. Each thing that the user does first commits the box that they were typing in. */
export interface Store extends State {
  /** Changes the battle, as a step that Back undoes. */
  readonly setSetup: (change: Partial<Setup>, view?: Link["view"]) => void;
  /** Changes the work, as a step that Undo takes back. Returns false if another tab is editing. */
  readonly edit: (label: string, change: (work: Work) => Work, options?: EditOptions) => boolean;
  /** Undoes a step, or redoes one. */
  readonly travel: (into: "past" | "future") => void;
  readonly choose: (id: string) => void;
  /** Keeps or drops the text of some boxes. `commit` is what `settle` will call. */
  readonly type: (texts: storage.Typed, commit?: () => void) => void;
  readonly settle: () => void;
  /** Stores a result, whichever tab is editing, and leaves any box as it is. */
  readonly keep: (balancing: Balancing) => void;
  readonly takeOver: () => void;
  readonly say: (message: string) => void;
}

/** What a component that reads or changes the state takes. */
export interface StoreProps {
  readonly store: Store;
}

/** Whatever has been stored since this tab last looked. */
function readStorage(): Partial<State> {
  const [typed, isEditedElsewhere] = [storage.loadTyped(), storage.isEditedElsewhere()];
  try {
    return { ...(typed && { typed }), isEditedElsewhere, ...storage.loadWorkspace() };
  } catch (error) {
    return { storageProblem: `Your stored work cannot be read. ${messageOf(error)}` };
  }
}

function readLink({ drafts, sheet }: Playable): Link & Pick<State, "linkProblem"> {
  try {
    const { leftOut, ...link } = parseLink(location.hash, { drafts, sheet });
    return { ...link, linkProblem: leftOut && `Part of this link does not fit the game, and is left out. ${leftOut}` };
  } catch (error) {
    const linkProblem = `This link is damaged or is for another game, so here is the usual battle. ${messageOf(error)}`;
    return { view: "battle", setup: defaultSetup({ drafts, sheet }), linkProblem };
  }
}

/** The page's one store. */
export function useStore(): Store {
  const [state, setState] = useState((): State => {
    const stored = { ...storage.EMPTY_WORKSPACE, typed: {}, isEditedElsewhere: false, ...readStorage() };
    const playable = playableOf(stored.work);
    return { ...stored, ...playable, ...readLink(playable) };
  });
  // A worker's answer may arrive between a change and its render, and must not undo that change.
  const latest = useRef(state);
  const update = (change: Partial<State>): void => setState((latest.current = { ...latest.current, ...change }));
  const pending = useRef<() => void>(undefined);
  const settle = (): void => {
    const commit = pending.current;
    pending.current = undefined;
    commit?.();
  };

  /** Takes up some work. The battle that is `given` follows it. */
  const show = (work: Work, given: Setup | undefined): void => {
    const old = latest.current;
    const playable = playableOf(work);
    const setup = given ? followed(given, old, { work, ...playable }) : old.setup;
    update({ work, ...playable, setup });
    if (setup !== old.setup) setAddress("replaceState", formatLink(latest.current));
  };
  /** Takes up what another tab has stored. The card in the form stays, and so does a battle that came from a link. */
  const catchUp = (): State => {
    const { work, ...stored } = readStorage();
    const { setup, chosen } = latest.current;
    if (work) show(work, isOwn(setup, latest.current) ? setup : undefined);
    update({ ...stored, chosen });
    return latest.current;
  };
  const save = (workspace: Workspace): void =>
    update({ storageProblem: storage.saveWorkspace(workspace) ? undefined : UNSAVED });
  const change = (
    make: (workspace: Workspace) => readonly [Workspace, message?: string | undefined],
    setup?: Setup,
  ): boolean => {
    settle();
    const old = catchUp();
    if (old.isEditedElsewhere) {
      update({ message: "Nothing was changed, since another tab is editing." });
      return false;
    }
    const [{ work, chosen, past, future }, message] = make(old);
    storage.beginEditing();
    save({ ...old, work, chosen, past, future });
    show(work, setup ?? old.setup);
    update({ chosen, past, future, message: newlyLeftOut(old.work, work) ?? message });
    return true;
  };

  useEffect(() => {
    const listening = new AbortController();
    const follow = (): void => {
      const { hash } = location;
      settle();
      keepAddress();
      if (location.hash !== hash) setAddress("replaceState", hash || "#");
      const link = readLink(latest.current);
      if (link.linkProblem ?? link.view !== latest.current.view) scrollTo(0, 0);
      update(link);
    };
    addEventListener("hashchange", follow, listening);
    addEventListener("storage", ({ key }) => key?.startsWith(storage.STORAGE_KEY) && catchUp(), listening);
    addEventListener("pageshow", catchUp, listening);
    addEventListener("pagehide", storage.endEditing, listening);
    return () => listening.abort();
  }, []);

  return {
    ...state,
    setSetup(given, view = latest.current.view) {
      settle();
      const link = { view, setup: { ...latest.current.setup, rolls: [], ...given } };
      setAddress("pushState", formatLink(link));
      if (view !== latest.current.view) scrollTo(0, 0);
      update({ ...link, linkProblem: undefined });
    },
    edit: (label, edit, { setup, ...choice } = {}) =>
      change(
        (workspace) => [
          withStep(workspace, { work: edit(workspace.work), chosen: workspace.chosen, ...choice }, label),
        ],
        setup,
      ),
    travel: (into) =>
      void change((workspace) => {
        const label = workspace[into].at(-1)?.label;
        return [travel(workspace, into), label && `${into === "past" ? "Undid" : "Redid"} ${label}.`];
      }),
    choose(chosen) {
      settle();
      const { isEditedElsewhere } = catchUp();
      update({ chosen, message: undefined });
      if (!isEditedElsewhere) save(latest.current);
    },
    type(texts, commit) {
      pending.current = commit;
      update({ typed: { ...latest.current.typed, ...texts } });
      storage.saveTyped(latest.current.typed);
    },
    settle,
    keep(balancing) {
      update({ balancings: [...catchUp().balancings, balancing].slice(-MOST_BALANCINGS) });
      save(latest.current);
    },
    takeOver() {
      storage.beginEditing();
      catchUp();
    },
    say: (message) => update({ message }),
  };
}
