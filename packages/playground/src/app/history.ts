// Undo and redo. All tabs share the work, but each has its own history. So a step holds only what it changed, and taking
// it back leaves alone whatever another tab has done since.
import { isSame } from "./roster.ts";
import type { Work } from "./work.ts";

const MOST_STEPS = 200;

/** One end of a step: the parts of the work that it changed, and the animal that was in the form. */
interface Side {
  readonly parts: unknown;
  readonly chosen?: string | undefined;
}

export interface Step {
  /** What was done, to follow "Undo". */
  readonly label: string;
  /** Changes of one run, such as the keys typed in a box, are one step. */
  readonly run?: string | undefined;
  readonly before: Side;
  readonly after: Side;
}

/** The work, and what one tab knows besides. */
export interface Desk {
  readonly work: Work;
  /** The identity of the animal in the form. */
  readonly chosen?: string | undefined;
  /** In both lists the nearest step is the last. */
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

type Tree = Readonly<Record<string, unknown>>;

class Conflict extends Error {}

/** Goes on to `next`, as a step. One that changes nothing is not kept. */
export function withStep(
  desk: Desk,
  next: Pick<Desk, "work" | "chosen">,
  { label, run }: Pick<Step, "label" | "run">,
): Desk {
  const start = withoutRun(desk, run);
  if (isSame(start.work, next.work)) return { ...start, ...next };
  const side = (own: typeof next, other: typeof next): Side => ({
    parts: differing(own.work, other.work, 2),
    chosen: own.chosen,
  });
  const step = { label, run, before: side(start, next), after: side(next, start) };
  return { ...next, past: [...start.past, step].slice(-MOST_STEPS), future: [] };
}

/** The desk as it was before a run, if that run is the last step. */
export function withoutRun(desk: Desk, run: string | undefined): Desk {
  const isLast = run !== undefined && desk.past.at(-1)?.run === run;
  const undone = isLast ? travel(desk, "past") : undefined;
  return undone ? { ...undone, future: desk.future } : desk;
}

/** Undoes or redoes the nearest step. There is no result if another tab has since changed the very same thing. */
export function travel(desk: Desk, into: "past" | "future"): Desk | undefined {
  const step = desk[into].at(-1);
  if (!step) return desk;
  const [from, to] = into === "past" ? [step.after, step.before] : [step.before, step.after];
  const other = into === "past" ? "future" : "past";
  try {
    const work = merge(desk.work, from.parts, to.parts) as Work;
    return { ...desk, work, chosen: to.chosen, [into]: desk[into].slice(0, -1), [other]: [...desk[other], step] };
  } catch (error) {
    if (error instanceof Conflict) return undefined;
    throw error;
  }
}

function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function childOf(tree: Tree, key: string): unknown {
  return Object.hasOwn(tree, key) ? tree[key] : undefined;
}

/** `own` without the parts that `other` has too, down to a depth. */
function differing(own: unknown, other: unknown, depth: number): unknown {
  if (depth === 0 || !isTree(own) || !isTree(other)) return own;
  return Object.fromEntries(
    Object.entries(own)
      .filter(([key, value]) => !isSame(value, childOf(other, key)))
      .map(([key, value]) => [key, differing(value, childOf(other, key), depth - 1)]),
  );
}

/** Makes in `now` the change that leads from `from` to `to`. */
function merge(now: unknown, from: unknown, to: unknown): unknown {
  if (isSame(from, to) || isSame(now, to)) return now;
  if (isSame(now, from)) return to;
  // One of the game's own animals has no draft until it is changed, which is the same as one with no changes.
  const blank = isTree(now) && now.isNew === false ? { name: now.name, isNew: false, changes: {} } : undefined;
  const [old, next] = [from ?? blank, to ?? blank];
  if (!isTree(now) || !isTree(old) || !isTree(next)) throw new Conflict();
  return Object.fromEntries(
    Object.keys({ ...now, ...next })
      .map((key) => [key, merge(childOf(now, key), childOf(old, key), childOf(next, key))] as const)
      .filter(([, value]) => value !== undefined),
  );
}
