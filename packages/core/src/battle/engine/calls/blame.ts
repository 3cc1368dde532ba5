import { messageOf, WarError, type WarErrorCode } from "../../../errors.ts";
import { printable } from "../../../text.ts";
import type { Chain } from "./chain.ts";
import { nameOfCall } from "./names.ts";
import type { Plan } from "../setup/plan.ts";
import type { Entrant } from "../setup/ruleset.ts";
import type { NamedSlot } from "../setup/setup.ts";
import { formatSlot } from "../setup/slot-text.ts";

const SPECIFIC: readonly WarErrorCode[] = ["async-override", "duplicate-core", "invalid-amount", "runaway-chain"];

/** Wraps what plugin code threw with who was acting, and the setup that makes it happen again. */
export function blame(thrown: unknown, chain: Chain, turn: number, plan: Plan): WarError {
  const { limits } = chain;
  const error = limits.runaway ?? (isStackOverflow(thrown) ? limits.stop("its calls filled the stack") : thrown);
  const { actor } = chain;
  const place = actor ? ` (team ${actor.side.number}, position ${actor.position})` : "";
  const moment = turn === 0 ? "before turn 1" : `on turn ${turn}`;
  const problem = printable(messageOf(error));
  return new WarError(
    error instanceof WarError && SPECIFIC.includes(error.code) ? error.code : "plugin-error",
    `${nameOfCall(chain)}${place} failed ${moment}: ${problem}`,
    { cause: thrown, detail: `The battle: ${describePlan(plan)}` },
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

function describePlan({ ruleset, starters, seed, reseeds = [] }: Plan): string {
  const teams = starters.map((team) => Array.from(team, (each) => formatSlot(each ? slotOf(each) : null, ruleset)));
  const later = reseeds.map((reseed) => `, and ${reseed.seed} after turn ${reseed.turn}`);
  return printable(`${teams.map((team) => team.join(", ")).join(" vs ")}, with seed ${seed}${later.join("")}`);
}

function slotOf({ name, hp, maxHp, changes }: Entrant): NamedSlot {
  return { animal: name, ...changes, ...(hp < maxHp && { hp }) };
}
