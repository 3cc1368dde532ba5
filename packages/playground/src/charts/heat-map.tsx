import { cell, text } from "@observablehq/plot";
import { formatEstimate, type TuneAnswer, type Tuning } from "@war/lab";
import type { VNode } from "preact";
import { Chart } from "./chart.tsx";
import { signed } from "./gains.tsx";

export function titleOf(knob = ""): string {
  return knob === "maxHp" ? "max HP" : knob;
}

/** A cell's score, or over runs its gain, with its interval. */
export function figuresOf(tuning: Tuning, runs: number | undefined): string {
  if (runs) return `${signed(tuning.score)} wins (${signed(tuning.low)} to ${signed(tuning.high)})`;
  const { figure, interval } = formatEstimate(tuning);
  return `${figure} (${interval})`;
}

/** Every cell is sampled, so none is certain. */
function percent(score: number): string {
  return score < 0.01 ? "<1" : score > 0.99 ? ">99" : (100 * score).toFixed(0);
}

/** Every cell carries its number, so the colours only help. */
export function HeatMap({
  answer: {
    axes: [across, down],
    grid,
    target,
    fairWithin,
    suggestion,
    runs,
  },
}: {
  answer: TuneAnswer;
}): VNode {
  const reach = Math.max(2 * fairWithin, ...grid.map(({ score }) => Math.abs(score - target)));
  const place = {
    x: ({ knobs }: Tuning) => knobs[across?.name ?? ""],
    y: ({ knobs }: Tuning) => knobs[down?.name ?? ""] ?? "",
  };
  const present = grid.filter(({ knobs }) =>
    [across, down].every((axis) => !axis || knobs[axis.name] === axis.present),
  );
  return (
    <Chart
      label={`The ${runs ? "gain" : "score"} for each setting`}
      options={(width) => ({
        width: Math.max(width, 60 + (runs ? 46 : 28) * (across?.values.length ?? 1)),
        height: 60 + 38 * (down?.values.length ?? 1),
        marginLeft: 50,
        marginBottom: 45,
        padding: 0.06,
        x: { type: "band", label: titleOf(across?.name) },
        y: { type: "band", label: titleOf(down?.name), reverse: true },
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
            title: (tuning: Tuning) => figuresOf(tuning, runs),
          }),
          cell([suggestion], { ...place, stroke: "var(--accent)", strokeWidth: 4, rx: 3 }),
          cell(present, { ...place, stroke: "#1a1a1a", strokeWidth: 2, strokeDasharray: "4 3", inset: 3 }),
          text(grid, {
            ...place,
            fill: "#1a1a1a",
            pointerEvents: "none",
            text: ({ score }: Tuning) => (runs ? signed(score) : percent(score)),
          }),
        ],
      })}
    />
  );
}
