import type { Registry } from "@war/core";
import type { ArrangeAnswer } from "@war/lab";
import type { VNode } from "preact";
import type { StoreProps } from "../app/state.ts";
import { shortfallOf } from "../app/teams.ts";
import { problemsIn } from "./play.ts";
import { scoreOf } from "./scores.ts";
import { TeamSearch, type Found } from "./team-search.tsx";

function read({ best, given, orders, searched, stopped }: ArrangeAnswer, side: number): Found {
  const count = orders.toLocaleString("en");
  const tried = `The best ${searched ? "that were found among" : "of"} ${count} ${orders === 1 ? "order" : "orders"}.`;
  const verdict = best.every(({ high }) => high <= 0.5) ? " None of them beats the other team." : "";
  const summary = stopped
    ? "It was stopped early. These did best so far."
    : `${tried}${verdict} As it stands: ${scoreOf(given).toLowerCase()}.`;
  return { summary, side, choices: best.map((order) => ({ team: order.team, record: scoreOf(order) })) };
}

/** Finds the order in which one team does best against the other. */
export function BestOrder({ store, registry }: StoreProps & { registry: Registry }): VNode {
  const { bonus, drafts, sheet, teams } = store.setup;
  const canPlay = problemsIn(registry, store.setup).length === 0;
  const buttons = teams.map((team, side) => ({
    text: `Best order for Player ${side + 1}`,
    question:
      canPlay && !shortfallOf(registry, team)
        ? { kind: "arrange" as const, roster: { bonus, drafts, sheet }, team, against: teams[1 - side] ?? [] }
        : undefined,
  }));
  return (
    <TeamSearch
      {...{ store, registry, buttons, read }}
      label="Orders"
      title="Who goes where?"
      hint="This plays a team’s orders against the other team, in both seats."
    />
  );
}
