import { dot, rectX, ruleX, ruleY, text } from "@observablehq/plot";
import { formatEstimate, type Rating } from "@war/lab";
import type { VNode } from "preact";
import { CardTable } from "./card-table.tsx";
import { Chart, nameAxis } from "./chart.tsx";

const COLUMNS = ["Animal", "Score", "95% interval", "Verdict", "Best position", "Synergies", "Threats"];

function ranked(ratings: readonly Rating[]): Rating[] {
  return ratings.toSorted((a, b) => b.score - a.score);
}

export function RatingsChart({ ratings, focus }: { ratings: readonly Rating[]; focus?: string }): VNode {
  const isFocus = ({ name }: Rating): boolean => focus === undefined || name === focus;
  const paint = (rating: Rating): string => (isFocus(rating) ? "var(--accent)" : "var(--muted)");
  const ends = [0.4, 0.6, ...ratings.flatMap(({ low, high }) => [low, high])];
  return (
    <Chart
      label="Each animal's score, with its 95% interval"
      options={(width) => ({
        height: 50 + 30 * ratings.length,
        marginRight: 55,
        marginBottom: 42,
        x: {
          domain: [Math.min(...ends) - 0.02, Math.max(...ends)],
          label: "Score",
          ticks: width < 500 ? 3 : 8,
          grid: true,
        },
        ...nameAxis(
          ranked(ratings).map(({ name }) => name),
          width,
        ),
        marks: [
          rectX([0], { x1: 0.47, x2: 0.53, fill: "var(--help)", fillOpacity: 0.15 }),
          ruleX([0.5], { strokeDasharray: "3 3" }),
          ruleY(ratings, { y: "name", x1: "low", x2: "high", stroke: paint, strokeWidth: 3 }),
          dot(ratings, { y: "name", x: "score", fill: paint, r: 4 }),
          text(ratings, {
            y: "name",
            x: "high",
            text: (rating: Rating) => `${formatEstimate(rating).figure}${rating.name === focus ? " ◀" : ""}`,
            dx: 8,
            fill: "currentColor",
            stroke: "var(--panel)",
            textAnchor: "start",
          }),
        ],
      })}
    />
  );
}

export function RatingsTable({ ratings }: { ratings: readonly Rating[] }): VNode {
  const names = (lifts: Rating["synergies"]): string =>
    lifts.map(({ name, lift }) => `${name} ${lift > 0 ? "+" : "−"}${Math.abs(lift).toFixed(2)}`).join(", ");
  const row = (each: Rating): (string | number)[] => [
    each.name,
    formatEstimate(each).figure,
    formatEstimate(each).interval,
    each.verdict ? each.verdict + (each.rough ? "?" : "") : "too few teams",
    each.clearPosition ?? "",
    names(each.synergies),
    names(each.threats),
  ];
  return <CardTable columns={COLUMNS} rows={ranked(ratings).map(row)} />;
}
