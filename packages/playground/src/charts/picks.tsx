import { barX, dot, ruleY, text } from "@observablehq/plot";
import { formatShare, type BalanceAnswer, type Goal, type GoalVerdict, type Interval, type PickRate } from "@war/lab";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MARKS } from "../app/words.ts";
import { Chart, nameAxis } from "./chart.tsx";
import { GainsChart, hasPeers } from "./gains.tsx";

interface Row extends Interval {
  readonly name: string;
  readonly rate: number;
  /** A rate to compare it with. */
  readonly ring?: number | undefined;
  readonly goal?: { readonly min: number; readonly max: number; readonly verdict: GoalVerdict };
}

const MOST_ROWS = 24;
const PAINTS: Readonly<Record<GoalVerdict, string>> = {
  met: "var(--help)",
  missed: "var(--harm)",
  undecided: "var(--muted)",
};

/** After too few battles the interval is from 0 to 1, and the rate means nothing. */
const isMeasured = ({ low, high }: Interval): boolean => high - low < 1;

/** Pick rates beside the random rates. */
export function PicksChart({ picks, listed }: { picks: readonly PickRate[]; listed?: boolean | undefined }): VNode {
  return (
    <RatesChart
      rows={picks.map((pick) => ({ ...pick, ring: pick.random }))}
      legend={`The line is its 95% interval, and the ring is the share of ${listed ? "the listed" : "all legal"} teams that hold the animal.`}
    />
  );
}

/** Pick rates or gains against their goals. The intervals are the goals' own, which decide the verdicts. */
export function GoalsChart({ answer: { before, goals, changes } }: { answer: BalanceAnswer }): VNode {
  const gains = goals.filter(({ kind }) => kind === "gain");
  if (gains.length > 0) return <GainGoalsChart goals={gains} />;
  const isPatched = changes.length > 0;
  const rows = goals
    .filter(({ kind }) => kind === "pick")
    .map(({ subject: name = "", value: rate, low, high, ...goal }) => {
      const ring = isPatched ? before.picks.find((pick) => pick.name === name)?.rate : undefined;
      return { name, rate, low, high, goal, ring };
    });
  const legend = `The line is its interval, and the band its goal: green is met, red missed and grey undecided.${isPatched ? " The ring is the rate before the patch." : ""}`;
  return <RatesChart rows={rows} legend={legend} />;
}

function GainGoalsChart({ goals }: { goals: readonly Goal[] }): VNode {
  // A gain that there was no time to measure is given as 0 with the widest interval, which would look like a fair card.
  const rows = goals
    .filter((goal) => hasPeers(goal) && !(goal.low === -goal.high && goal.high > goal.max))
    .map(({ subject: name = "", value: gain, ...rest }) => ({ ...rest, name, gain }));
  const peerless = goals.flatMap((goal) => (hasPeers(goal) ? [] : (goal.subject ?? [])));
  return (
    <div>
      {rows.length > 0 && <GainsChart gains={rows} fairWithin={rows[0]?.max ?? 0} />}
      <p class="hint">
        A gain is the wins that follow when the bot is made to buy the card as its tier opens, less the mean of its
        peers. The line is its interval, and the band its goal.
        {peerless.length > 0 && ` With none to compare: ${peerless.join(", ")}.`}
      </p>
    </div>
  );
}

/** Of a large roster, those whose goals are not met, and then the most and the least picked. */
function notable(rows: readonly Row[]): Row[] {
  const rank = ({ goal }: Row): number => ["missed", "undecided", "met"].indexOf(goal?.verdict ?? "met");
  const fromEnd = (index: number): number => Math.min(index, rows.length - 1 - index);
  const first = [...rows.entries()].sort(([i, a], [j, b]) => rank(a) - rank(b) || fromEnd(i) - fromEnd(j));
  const kept = new Set(first.slice(0, MOST_ROWS).map(([, row]) => row));
  return rows.filter((row) => kept.has(row));
}

function RatesChart({ rows: all, legend }: { rows: readonly Row[]; legend: string }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const rows = showsAll ? all : notable(all);
  const paint = ({ goal }: Row): string => (goal ? PAINTS[goal.verdict] : "var(--accent)");
  const end = Math.max(...rows.flatMap(({ high, ring = 0, goal }) => [high, ring, goal?.max ?? 0]));
  return (
    <div>
      {all.length > MOST_ROWS && (
        <button type="button" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? `Show only ${MOST_ROWS}` : `Show all ${all.length} animals`}
        </button>
      )}
      <Chart
        label="Each animal's pick rate, with its interval"
        options={(width) => ({
          height: 50 + 26 * rows.length,
          marginRight: 75,
          marginBottom: 42,
          x: {
            domain: [0, end],
            label: "Pick rate",
            tickFormat: "%",
            ticks: width < 500 ? 2 : 5,
            grid: true,
            inset: 8,
          },
          ...nameAxis(
            rows.map(({ name }) => name),
            width,
          ),
          marks: [
            barX(rows, {
              y: "name",
              x1: ({ goal }: Row) => goal?.min,
              x2: ({ goal }: Row) => goal?.max,
              fill: "var(--help)",
              fillOpacity: 0.15,
            }),
            dot(rows, { y: "name", x: "ring", stroke: "var(--muted)", r: 4 }),
            ruleY(rows, { y: "name", x1: "low", x2: "high", stroke: paint, strokeWidth: 3 }),
            dot(rows.filter(isMeasured), { y: "name", x: "rate", fill: paint, r: 4 }),
            text(rows, {
              y: "name",
              text: (row: Row) =>
                isMeasured(row)
                  ? `${formatShare(row.rate)}${row.goal ? ` ${MARKS[row.goal.verdict]}` : ""}`
                  : "unknown",
              frameAnchor: "right",
              dx: 70,
              fill: paint,
            }),
          ],
        })}
      />
      <p class="hint">A dot is the share of good players’ teams that hold the animal. {legend}</p>
    </div>
  );
}
