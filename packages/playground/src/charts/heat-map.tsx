import { cell, text } from "@observablehq/plot";
import type { TuneAnswer, Tuning } from "@war/lab";
import type { VNode } from "preact";
import { Chart } from "./chart.tsx";

/** Every cell carries its number, so the colours only help. */
export function HeatMap({ answer: { grid, target, suggestion } }: { answer: TuneAnswer }): VNode {
  const count = (key: "maxHp" | "damage"): number => new Set(grid.map((each) => each[key])).size;
  const reach = Math.max(0.05, ...grid.map(({ score }) => Math.abs(score - target)));
  const place = { x: "maxHp", y: "damage" };
  return (
    <Chart
      label="The score for each max HP and damage"
      options={(width) => ({
        width: Math.max(width, 60 + 28 * count("maxHp")),
        height: 60 + 38 * count("damage"),
        marginLeft: 50,
        marginBottom: 45,
        padding: 0.06,
        x: { type: "band", label: "Max HP" },
        y: { type: "band", label: "Damage", reverse: true },
        color: {
          type: "linear",
          domain: [target - reach, target, target + reach],
          range: ["#6aaae4", "#f4f1ea", "#ee8866"],
        },
        marks: [
          cell(grid, {
            ...place,
            fill: "score",
            rx: 3,
            title: ({ score, low, high }: Tuning) => `${score.toFixed(3)} (${low.toFixed(3)}–${high.toFixed(3)})`,
          }),
          cell([suggestion], { ...place, stroke: "var(--accent)", strokeWidth: 4, rx: 3 }),
          text(grid, {
            ...place,
            fill: "#1a1a1a",
            pointerEvents: "none",
            text: ({ score }: Tuning) => (100 * score).toFixed(0),
          }),
        ],
      })}
    />
  );
}
