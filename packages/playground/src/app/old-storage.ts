// What earlier versions stored, as a workspace of today.
import { stepBetween, type Workspace, type Place, type Step } from "./history.ts";
import type { Draft } from "./roster.ts";
import { fingerprint, type Sheet, type SheetRules } from "./sheet.ts";
import { idNamed, inOrder, type Balancing, type Drafts, type GameWork, type Work } from "./work.ts";

/** It knew animals by name, and kept one removed draft and one balancing. */
export interface Version1 {
  readonly version: 1;
  readonly drafts: readonly Draft[];
  readonly chosen?: string;
  readonly unticked?: Work["unticked"];
  readonly removed?: Draft;
  readonly balance?: { readonly roster: { bonus: boolean; drafts: Draft[] }; readonly answer: Balancing["answer"] };
}

/** Its balancings were part of the work, and each end of a step held only the entries of a part that differed. */
export interface Version2 {
  readonly version: 2;
  readonly work: Work2;
  readonly chosen?: string;
  readonly past: readonly Step2[];
  readonly future: readonly Step2[];
}

type Rules2 = Omit<SheetRules, "turn"> & { readonly isLine: boolean };
type GameWork2 = GameWork & { readonly balancings: Record<string, Omit<Balancing, "rules"> & { rules?: Rules2 }> };
type Work2 = GameWork2 & { readonly sheet?: Omit<Sheet, "rules"> & { rules: Rules2 }; readonly shelved?: GameWork2 };
type Parts2 = Record<string, object | undefined>;
type Step2 = Record<"before" | "after", { readonly parts: Parts2; readonly chosen?: string }> & {
  readonly label: string;
};

export function fromVersion1({ drafts: listed, chosen, unticked = {}, removed, balance }: Version1): Workspace {
  const all = [...listed, ...(removed ? [removed] : []), ...(balance?.roster.drafts ?? [])];
  const idAt = (index: number): string => `#${String(index).padStart(4, "0")}`;
  const idOf = ({ name, isNew }: Draft): string => (isNew ? idAt(all.findIndex((each) => each.name === name)) : name);
  const byId = (some: readonly Draft[]): Drafts => Object.fromEntries(some.map((draft) => [idOf(draft), draft]));
  const drafts = byId(listed);
  const work = {
    drafts,
    unticked: Object.fromEntries(Object.entries(unticked).map(([name, traits]) => [idNamed(byId(all), name), traits])),
  };
  const now = {
    work,
    chosen: chosen === removed?.name && removed?.isNew ? undefined : chosen && idNamed(drafts, chosen),
  };
  const past = (removed ? [removed] : []).map((draft) => {
    const id = draft.isNew ? idAt(listed.length) : draft.name;
    const before = { work: { ...work, drafts: { ...drafts, [id]: draft } }, chosen: id };
    return stepBetween(now, before, `${draft.isNew ? "removing" : "resetting"} ${draft.name}`);
  });
  const balancings = balance
    ? [{ ...balance.roster, drafts: byId(balance.roster.drafts), answer: balance.answer }]
    : [];
  return { ...now, past, future: [], balancings };
}

export function fromVersion2({ work, chosen, past, future }: Version2): Workspace {
  const balancings: Record<string, Balancing> = {};
  const convert = ({ sheet: old, shelved, ...own }: Work2): Work => {
    const sheet = old && { ...old, rules: rulesOf(old.rules) };
    const split = ({ balancings: found, ...rest }: GameWork2, of?: Sheet): GameWork => {
      for (const [id, each] of Object.entries(found))
        balancings[id] = { ...each, sheet: fingerprint(of), rules: each.rules && rulesOf(each.rules) };
      return rest;
    };
    return { ...split(own, sheet), ...(sheet && { sheet }), ...(shelved && { shelved: split(shelved) }) };
  };
  const stepsOf = (steps: readonly Step2[], near: "before" | "after", far: "before" | "after"): Step[] => {
    let now = work;
    const converted = steps.toReversed().map((step) => {
      const from: Place = { work: convert(now), chosen: step[near].chosen };
      now = replaced(now, step[near].parts, step[far].parts);
      return stepBetween(from, { work: convert(now), chosen: step[far].chosen }, step.label);
    });
    return converted.filter(({ parts }) => Object.keys(parts).length > 0).reverse();
  };
  const workspace = {
    work: convert(work),
    chosen,
    past: stepsOf(past, "after", "before"),
    future: stepsOf(future, "before", "after"),
  };
  return { ...workspace, balancings: inOrder(balancings).map(([, balancing]) => balancing) };
}

function rulesOf({ isLine, ...numbers }: Rules2): SheetRules {
  return { turn: isLine ? "line" : "war", ...numbers };
}

function replaced(work: Work2, from: Parts2, to: Parts2): Work2 {
  const parts = Object.keys({ ...from, ...to }).map((part) => {
    const kept = Object.entries((work as unknown as Parts2)[part] ?? {}).filter(
      ([key]) => !Object.hasOwn(from[part] ?? {}, key),
    );
    return [part, to[part] && { ...Object.fromEntries(kept), ...to[part] }] as const;
  });
  return { ...work, ...Object.fromEntries(parts) };
}
