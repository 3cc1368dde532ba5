import { dot, link, ruleX, text } from "@observablehq/plot";
import { formatShare, type BalanceAnswer } from "@war/lab";
import type { VNode } from "preact";
import { Chart, shortName } from "./chart.tsx";

/** Each animal's pick rate, from a ring before the patch to a dot after it. */
export function PicksChart({ answer: { before, after, goals } }: { answer: BalanceAnswer }): VNode {
  const picks = after.picks.map(({ name, rate }) => ({
    name,
    before: before.picks.find((pick) => pick.name === name)?.rate ?? 0,
    after: rate,
  }));
  const least = goals.find(({ kind }) => kind === "pick")?.min ?? 0;
  return (
    <Chart
      label="Each animal's pick rate, before and after the patch"
      options={(width) => ({
        height: 60 + 34 * picks.length,
        marginLeft: 115,
        marginRight: 30,
        marginBottom: 42,
        x: { domain: [0, 1], label: "Pick rate", tickFormat: "%", ticks: width < 500 ? 3 : 10, grid: true, inset: 8 },
        y: { type: "band", domain: picks.map(({ name }) => name), label: null, tickSize: 0, tickFormat: shortName },
        marks: [
          ruleX([least], { strokeDasharray: "3 3" }),
          link(picks, { y1: "name", y2: "name", x1: "before", x2: "after", stroke: "var(--muted)" }),
          dot(picks, { y: "name", x: "before", stroke: "var(--muted)", fill: "var(--panel)", r: 4 }),
          dot(picks, { y: "name", x: "after", fill: "var(--accent)", r: 5 }),
          text(picks, {
            y: "name",
            x: "after",
            text: (pick: { after: number }) => formatShare(pick.after, 0),
            dy: -13,
            fill: "currentColor",
          }),
        ],
      })}
    />
  );
}
