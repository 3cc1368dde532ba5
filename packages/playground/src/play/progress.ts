// A run with its story so far, as plain data. Each step is made on a copy, so a card that throws changes nothing.
import type { NamedSlot, Registry } from "@war/core";
import { Run, type Move, type RunEvent } from "@war/shop";
import * as v from "valibot";

const ROUND = v.object({
  bought: v.array(v.string()),
  team: v.array(v.string()),
  outcome: v.picklist(["win", "draw", "loss"]),
});
const PROGRESS = v.object({
  seed: v.number(),
  /** There is none before the first move, so the first offers follow the Workshop's edits. */
  run: v.optional(v.unknown()),
  /** The hash of the Workshop's edits at the first move. */
  edits: v.optional(v.number()),
  /** In this round. */
  bought: v.array(v.string()),
  rounds: v.array(ROUND),
  /** The last round's, while it is being watched. The run has counted it already. */
  battle: v.optional(
    v.object({
      seat: v.picklist([1, 2]),
      seed: v.number(),
      teams: v.optional(v.custom<readonly (readonly NamedSlot[])[]>(Array.isArray)),
    }),
  ),
});

export type Progress = v.InferOutput<typeof PROGRESS>;

/** Where a move or a fight leads, and what happened on the way. */
export interface Step {
  readonly progress: Progress;
  readonly events: readonly RunEvent[];
}

export function newProgress(): Progress {
  return { seed: Math.floor(Math.random() * 2 ** 30), bought: [], rounds: [] };
}

export function parseProgress(text: string): Progress {
  try {
    return v.parse(PROGRESS, JSON.parse(text));
  } catch (cause) {
    throw new Error("The saved run is damaged, or from a later playground.", { cause });
  }
}

/** A new copy of the run. Throws if it does not fit the game. */
export function runOf({ seed, run }: Progress, registry: Registry): Run {
  return run === undefined ? new Run({ registry, seed }) : Run.fromJSON(run, registry);
}

export function afterMove(before: Progress, registry: Registry, move: Move): Step {
  const { run, events } = listenTo(runOf(before, registry));
  const bought = "offer" in move && move.type !== "freeze" ? run.offers[move.offer ?? -1]?.name : undefined;
  run.play(move);
  return { progress: { ...before, run: run.toJSON(), bought: before.bought.concat(bought ?? []) }, events };
}

export function afterFight(before: Progress, registry: Registry, rival: readonly NamedSlot[]): Step {
  const { run, events } = listenTo(runOf(before, registry));
  const team = run.team.map(({ name }) => name);
  const teams = run.fight(rival)?.setup.teams;
  const { seat, seed, outcome } = events.find(({ type }) => type === "battle") as RunEvent & { type: "battle" };
  const rounds = [...before.rounds, { bought: before.bought, team, outcome }];
  return { progress: { ...before, run: run.toJSON(), bought: [], rounds, battle: { seat, seed, teams } }, events };
}

function listenTo(run: Run): { run: Run; events: RunEvent[] } {
  const events: RunEvent[] = [];
  run.on((event) => events.push(event));
  return { run, events };
}
