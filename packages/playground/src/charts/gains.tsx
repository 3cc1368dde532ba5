import { dot, rectX, ruleX, ruleY, text } from "@observablehq/plot";
import { formatShare, type GainRating, type Interval } from "@war/lab";
import type { VNode } from "preact";
import { CardTable } from "./card-table.tsx";
import { Chart, nameAxis } from "./chart.tsx";

/** A card's gain, or any other figure about it that is even at 0. */
interface Row extends Interval {
  readonly name: string;
  readonly tier?: number;
  readonly gain: number;
}

interface GainsProps {
  readonly gains: readonly Row[];
  /** Half the width of the band that is fair. */
  readonly fairWithin?: number;
  /** What the figures are. */
  readonly label?: string;
  readonly decimals?: number;
}

export function signed(value: number, decimals = 2): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString("en", { ...digits, signDisplay: "exceptZero" }).replace("-", "−");
}

/** A card that is drawn among no others has a gain of 0 by definition, and so no interval. */
export function hasPeers({ low, high }: Interval): boolean {
  return low < high;
}

function byTier<Card extends Row>(gains: readonly Card[]): Card[] {
  return gains.toSorted((a, b) => (a.tier ?? 0) - (b.tier ?? 0) || b.gain - a.gain);
}

/** Gains with their intervals, under a heading for each tier. */
export function GainsChart({ gains, fairWithin = 0, label = "Gain, in wins", decimals }: GainsProps): VNode {
  const rows = byTier(gains);
  // A heading's row is named by blanks, as no card can be.
  const headings = rows
    .filter(({ tier }, at) => tier !== rows[at - 1]?.tier)
    .map(({ name: over, tier = 1 }) => ({ over, name: "\u200b".repeat(tier), title: `Tier ${tier}` }));
  const names = rows.flatMap(({ name }) => [
    ...headings.filter(({ over }) => over === name).map((each) => each.name),
    name,
  ]);
  const reach = Math.max(1.5 * fairWithin, ...rows.flatMap(({ low, high }) => [-low, high])) || 1;
  const paint = ({ low, high }: Row): string =>
    low > fairWithin || high < -fairWithin ? "var(--accent)" : "var(--muted)";
  return (
    <Chart
      label={`${label}, for each card, with its interval`}
      options={(width) => ({
        ...nameAxis(names, width),
        height: 50 + 26 * names.length,
        marginRight: 55,
        marginBottom: 42,
        x: { domain: [-reach, reach], label, labelAnchor: "right", ticks: width < 500 ? 3 : 8, grid: true, inset: 6 },
        marks: [
          rectX([0], { x1: -fairWithin, x2: fairWithin, fill: "var(--help)", fillOpacity: 0.15 }),
          ruleX([0], { strokeDasharray: "3 3" }),
          ruleY(headings, { y: "name", stroke: "var(--line)" }),
          text(headings, {
            y: "name",
            text: "title",
            frameAnchor: "left",
            fontWeight: "bold",
            fill: "currentColor",
            stroke: "var(--panel)",
            strokeWidth: 8,
          }),
          ruleY(rows, { y: "name", x1: "low", x2: "high", stroke: paint, strokeWidth: 3 }),
          dot(rows, { y: "name", x: "gain", fill: paint, r: 4 }),
          text(rows, { y: "name", text: ({ gain }: Row) => signed(gain, decimals), frameAnchor: "right", dx: 50 }),
        ],
      })}
    />
  );
}

export function GainsTable({ kind, gains }: { kind: string; gains: readonly GainRating[] }): VNode {
  const rows = byTier(gains).map(({ name, tier, gain, low, high, verdict, rough, bought }) => [
    name,
    tier,
    ...(verdict === null
      ? ["", "", "none to compare"]
      : [signed(gain), `${signed(low)} to ${signed(high)}`, verdict + (rough ? "?" : "")]),
    `${formatShare(bought, 0)} of offers`,
  ]);
  return <CardTable columns={[kind, "Tier", "Gain", "95% interval", "Verdict", "Bought"]} rows={rows} />;
}
