// Local storage holds the work, for all tabs, and the history of the tab that last wrote it, for a new tab to start from.
// Session storage holds each tab's own history and choice of animal.
import { gameRegistry } from "./game.ts";
import { withStep, type Desk } from "./history.ts";
import type { Draft } from "./roster.ts";
import { idNamed, NO_WORK, type Balancing, type Drafts, type Work } from "./work.ts";

const VERSION = 2;

export const EMPTY_DESK: Desk = { work: NO_WORK, past: [], future: [] };

/** It knew animals by name, and kept one removed draft and one balancing. */
interface Version1 {
  readonly version: 1;
  readonly drafts: readonly Draft[];
  readonly chosen?: string;
  readonly unticked?: Work["unticked"];
  readonly removed?: Draft;
  readonly balance?: { readonly roster: { bonus: boolean; drafts: Draft[] }; readonly answer: Balancing["answer"] };
}

/** What local storage held when this tab last looked. */
let seen: string | null = null;

/** Games share an origin on disk and on loopback, so each is stored under the names of its plugins. */
export function storageKey(): string {
  return `war-workshop:${JSON.stringify(gameRegistry(true).plugins.map(({ name }) => name))}`;
}

/** Throws if the browser stores nothing, or if what it has cannot be read. That is then set aside, and not overwritten. */
export function loadDesk(): Desk {
  const shared = readShared();
  const own = JSON.parse(sessionStorage.getItem(storageKey()) ?? "null") as (Desk & { version: number }) | null;
  const { chosen, past, future } = own?.version === VERSION ? own : shared;
  const desk = { work: shared.work, chosen, past, future };
  saveTab(desk);
  return desk;
}

/** The work, if another tab has stored any since this one last looked. Throws as `loadDesk` does. */
export function othersWork(): Work | undefined {
  const text = localStorage.getItem(storageKey());
  return text === seen || text === null ? undefined : readShared().work;
}

/** Returns whether the browser kept the work. */
export function saveDesk(desk: Desk): boolean {
  saveTab(desk);
  return fit(desk, (fitting) => {
    const text = JSON.stringify({ version: VERSION, ...fitting });
    localStorage.setItem(storageKey(), text);
    seen = text;
  });
}

export function saveTab(desk: Desk): void {
  fit(desk, ({ chosen, past, future }) =>
    sessionStorage.setItem(storageKey(), JSON.stringify({ version: VERSION, chosen, past, future })),
  );
}

/** Where room is short, the farthest steps go unstored. */
function fit({ work, chosen, past, future }: Desk, write: (desk: Desk) => void): boolean {
  try {
    write({ work, chosen, past, future });
    return true;
  } catch {
    if (past.length + future.length === 0) return false;
    const [nearPast = [], nearFuture = []] = [past, future].map((steps) => steps.slice(Math.ceil(steps.length / 2)));
    return fit({ work, chosen, past: nearPast, future: nearFuture }, write);
  }
}

function readShared(): Desk {
  seen = localStorage.getItem(storageKey());
  if (seen === null) return EMPTY_DESK;
  try {
    const stored = JSON.parse(seen) as Version1 | (Desk & { version: typeof VERSION });
    if (![1, VERSION].includes(stored.version)) throw new Error(`It is not of version 1 or ${VERSION}.`);
    const desk = stored.version === 1 ? upgrade(stored) : stored;
    const { drafts, unticked, balancings } = desk.work;
    const parts: unknown[] = [unticked, balancings, desk.past, desk.future];
    const isWhole = Object.values(drafts).every(
      ({ name, changes }) => typeof name === "string" && Object.keys(changes),
    );
    if (!isWhole || !parts.every(Boolean)) throw new Error("Part of it is missing.");
    return desk;
  } catch (cause) {
    const aside = `${storageKey()}:unreadable`;
    localStorage.setItem(aside, seen);
    throw new Error(`It is damaged, or from a later playground. A copy is in local storage, as ${aside}.`, { cause });
  }
}

/** Every tab must come to the same identities, so they are made from places in the list. */
function upgrade({ drafts: listed, chosen, unticked = {}, removed, balance }: Version1): Desk {
  const all = [...listed, ...(removed ? [removed] : []), ...(balance?.roster.drafts ?? [])];
  const idAt = (index: number): string => `#${String(index).padStart(4, "0")}`;
  const idOf = ({ name, isNew }: Draft): string => (isNew ? idAt(all.findIndex((each) => each.name === name)) : name);
  const byId = (some: readonly Draft[]): Drafts => Object.fromEntries(some.map((draft) => [idOf(draft), draft]));
  const drafts = byId(listed);
  const work = {
    drafts,
    unticked: Object.fromEntries(Object.entries(unticked).map(([name, traits]) => [idNamed(byId(all), name), traits])),
    balancings: balance
      ? { [idAt(0)]: { ...balance.roster, drafts: byId(balance.roster.drafts), answer: balance.answer } }
      : {},
  };
  const now = {
    work,
    chosen: chosen === removed?.name && removed?.isNew ? undefined : chosen && idNamed(drafts, chosen),
  };
  if (!removed) return { ...EMPTY_DESK, ...now };
  const id = removed.isNew ? idAt(listed.length) : removed.name;
  const before = { ...EMPTY_DESK, work: { ...work, drafts: { ...drafts, [id]: removed } }, chosen: id };
  return withStep(before, now, { label: `${removed.isNew ? "removing" : "resetting"} ${removed.name}` });
}
