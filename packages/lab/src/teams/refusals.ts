import { WarError } from "@war/core";
import { Draft } from "./draft.ts";
import type { TeamRules } from "./rules.ts";

const SIZES = ["one", "two", "three", "four", "five", "six", "seven", "eight"];

/** Refuses rules under which no team is legal. */
export function checkSomeTeam(rules: TeamRules): void {
  const { minTeamSize: teamSize, caps, budget = Infinity } = rules;
  const refusal = (cause: string): WarError =>
    new WarError("invalid-argument", `No team of ${SIZES[teamSize - 1]} is legal${cause}`);
  if (caps.length === 0) throw refusal(": the game has no animals that can start a battle.");
  if (caps.reduce((sum, cap) => sum + cap, 0) < teamSize) throw refusal(". Ban fewer animals, or allow more copies.");
  const draft = new Draft(rules);
  const least = Math.min(...caps.map((cap, animal) => (cap > 0 ? draft.leastCostWith(animal) : Infinity)));
  if (least > budget) throw refusal(`: the cheapest costs ${least}, which is over the budget of ${budget}.`);
}

/** Refuses an animal that is in no legal team. Its index is −1 if it can only be summoned. */
export function checkMember(rules: TeamRules, animal: number, name: string): void {
  const draft = new Draft(rules);
  if (draft.accepts(animal)) return;
  const refusal = (cause: string): WarError =>
    new WarError("invalid-argument", `${name} is in no legal team, since ${cause}.`);
  if (!rules.caps[animal]) throw refusal(animal < 0 ? "it can only be summoned" : "it is banned");
  throw refusal(
    `the cheapest with it costs ${draft.leastCostWith(animal)} and the budget is ${rules.budget}. Lower its cost, or ban it`,
  );
}
