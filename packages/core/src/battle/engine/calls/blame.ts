import { messageOf, WarError, type WarErrorCode } from "../../../errors.ts";
import { printable } from "../../../text.ts";
import type { Chain } from "./chain.ts";
import { nameOfCall } from "./names.ts";
import type { Setup } from "../setup/plan.ts";

const SPECIFIC: readonly WarErrorCode[] = ["async-override", "duplicate-core", "invalid-amount", "runaway-chain"];

/** Wraps what plugin code threw with who was acting, and the setup that makes it happen again. */
export function blame(thrown: unknown, chain: Chain, turn: number, setup: Setup): WarError {
  const { limits } = chain;
  const error = limits.runaway ?? (isStackOverflow(thrown) ? limits.stop("its calls filled the stack") : thrown);
  const { actor } = chain;
  const place = actor ? ` (team ${actor.side.number}, position ${actor.position})` : "";
  const moment = turn === 0 ? "before turn 1" : `on turn ${turn}`;
  const problem = printable(messageOf(error));
  return new WarError(
    error instanceof WarError && SPECIFIC.includes(error.code) ? error.code : "plugin-error",
    `${nameOfCall(chain)}${place} failed ${moment}: ${problem}`,
    { cause: thrown, detail: `The battle: ${describeSetup(setup)}` },
  );
}

/** Running out of stack takes milliseconds, and the lab may see thousands of battles fail, so it is done once. */
let overflowText: string | undefined;

/**
 * A plugin's own helper can recurse without ever passing through the engine. JavaScript gives that error no class or
 * code of its own, so it is compared with one made on purpose.
 */
function isStackOverflow(error: unknown): boolean {
  const descend = (): number => descend() + 1;
  try {
    if (overflowText === undefined) descend();
  } catch (overflow) {
    overflowText = String(overflow);
  }
  return error instanceof Error && String(error) === overflowText;
}

function describeSetup({ teams, seed, reseeds = [] }: Setup): string {
  const names = teams.map((team) => team.map(describeSlot));
  const later = reseeds.map((reseed) => `, and ${reseed.seed} after turn ${reseed.turn}`);
  return `${names.map((team) => team.join(", ")).join(" vs ")}, with seed ${seed}${later.join("")}`;
}

function describeSlot(slot: Setup["teams"][number][number]): string {
  if (slot === null || typeof slot === "string") return slot ?? "empty";
  const { animal, hp, ...changes } = slot;
  return `${animal} at ${String(hp)} HP${Object.keys(changes).length > 0 ? ` with ${printable(JSON.stringify(changes))}` : ""}`;
}
