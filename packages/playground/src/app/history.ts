// Undo and redo. A step holds the parts of the work that it replaced, and taking it swaps them with the present ones.
import { isSame } from "./roster.ts";
import type { Balancing, Work } from "./work.ts";

const MOST_STEPS = 200;
const PARTS = ["drafts", "unticked", "sheet", "shelved"] as const;

/** The work, and the identity of the card in the form. */
export interface Place {
  readonly work: Work;
  readonly chosen?: string | undefined;
}

export interface Step {
  /** What was done, to follow "Undo". */
  readonly label: string;
  /** A part that was absent is null. */
  readonly parts: { readonly [Part in keyof Work]?: Work[Part] | null };
  /** The card in the form once the step is taken, and before. */
  readonly chosen?: string | undefined;
  readonly chosenBefore?: string | undefined;
}

/** All that is stored of the Workshop. */
export interface Workspace extends Place {
  /** In both lists the nearest step is the last. */
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  /** They arrive by themselves, and so are no steps. The latest is the last. */
  readonly balancings: readonly Balancing[];
}

export function stepBetween(from: Place, to: Place, label: string): Step {
  const differing = PARTS.filter((part) => !isSame(from.work[part], to.work[part]));
  const parts = Object.fromEntries(differing.map((part) => [part, to.work[part] ?? null]));
  return { label, parts, chosen: to.chosen, chosenBefore: from.chosen };
}

/** Goes on to `next`, as a step. One that changes nothing is not kept. */
export function withStep(workspace: Workspace, next: Place, label: string): Workspace {
  const step = stepBetween(next, workspace, label);
  if (Object.keys(step.parts).length === 0) return { ...workspace, chosen: next.chosen };
  return { ...workspace, ...next, past: [...workspace.past, step].slice(-MOST_STEPS), future: [] };
}

/** Undoes or redoes the nearest step. */
export function travel(workspace: Workspace, into: "past" | "future"): Workspace {
  const step = workspace[into].at(-1);
  if (!step) return workspace;
  const parts = Object.entries({ ...workspace.work, ...step.parts }).filter(([, part]) => part);
  const work = Object.fromEntries(parts) as unknown as Work;
  const other = into === "past" ? "future" : "past";
  const back = stepBetween(
    { work, chosen: step.chosen },
    { work: workspace.work, chosen: step.chosenBefore },
    step.label,
  );
  return {
    ...workspace,
    work,
    chosen: step.chosen,
    [into]: workspace[into].slice(0, -1),
    [other]: [...workspace[other], back],
  };
}
