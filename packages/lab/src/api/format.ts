// Figures as text that says no more than is known. The command and the pages share these.
import { printable } from "@war/core";
import { isMeasured, type Goal } from "../analyses/check/goal.ts";
import type { Estimate } from "../analyses/sampling.ts";
import type { Interval } from "../math/statistics.ts";

/** A sum of shares that is this near 0 or 1 is off by rounding alone. */
const NOISE = 1e-12;

/** A share as a percentage. Only none reads as 0%, and only all as 100%: others near them read `<0.1%` or `>99.9%`. */
export function formatShare(share: number, decimals = 1): string {
  const text = (percent: number): string => `${percent.toFixed(decimals)}%`;
  if (!roundsToEnd(share, decimals + 2)) return text(100 * share);
  return share < 0.5 ? `<${text(10 ** -decimals)}` : `>${text(100 - 10 ** -decimals)}`;
}

/**
 * An estimate and its interval as text, with more digits the narrower the interval is. A result that was never seen, or
 * always, is given as a bound, such as `<1.0%`, unless it is certain.
 */
export function formatEstimate(
  { score, low, high }: Estimate,
  unit: "score" | "percent" = "score",
): { readonly figure: string; readonly interval: string } {
  let decimals = high - low > NOISE ? Math.max(3, Math.ceil(-Math.log10((high - low) / 2))) : 3;
  while ([score, low, high].some((share) => roundsToEnd(share, decimals))) decimals++;
  const text = (share: number): string =>
    unit === "percent" ? `${(100 * share).toFixed(decimals - 2)}%` : share.toFixed(decimals);
  const interval = `${text(low)}–${text(high)}`;
  if (score === 0 && high > 0) return { figure: `<${text(high)}`, interval };
  if (score === 1 && low < 1) return { figure: `>${text(low)}`, interval };
  return { figure: text(score), interval };
}

/** Whether a share between 0 and 1 would read as one of them. */
function roundsToEnd(share: number, decimals: number): boolean {
  const gap = Math.min(share, 1 - share);
  return gap > NOISE && gap <= 0.5 * 10 ** -decimals + NOISE / 2;
}

/** How a game fares against one goal of a balancing, as a sentence. */
export function formatGoal(goal: Goal): string {
  const { kind, value, min, max } = goal;
  const subject = printable(goal.subject ?? "");
  const percents = ({ low, high }: Interval): string => `${formatShare(low)}–${formatShare(high)}`;
  const span = (low: number, high: number, digits: number): string => `${low.toFixed(digits)}–${high.toFixed(digits)}`;
  const signed = (gain: number): string => `${gain < 0 ? "−" : "+"}${Math.abs(gain).toFixed(2)}`;
  const isExact = goal.low === goal.high;
  const share = `${formatShare(value)} of the time (${isExact ? "exact" : percents(goal)}`;
  switch (kind) {
    case "pick":
      if (!isMeasured(goal)) return `How often ${subject} is picked was not measured.`;
      return `${subject} is picked ${share}; goal ${percents({ low: min, high: max })}).`;
    case "gain":
      if (!isMeasured(goal)) return `${subject}'s gain was not measured.`;
      return `${subject} gains ${signed(value)} wins (${signed(goal.low)} to ${signed(goal.high)}; goal within ${max.toFixed(2)}).`;
    case "team":
      if (!isMeasured(goal)) return "How often each line-up is played was not measured.";
      return `The line-up ${subject} is played ${share}; goal at most ${formatShare(max)}).`;
    case "draws":
      if (!isMeasured(goal)) return "Draws between random teams were not counted.";
      return `Random teams draw ${share}; goal at most ${formatShare(max)}).`;
    case "length":
      if (!isMeasured(goal)) return "The length of battles was not measured.";
      return `Random teams fight for ${value.toFixed(1)} turns (${isExact ? "exact" : span(goal.low, goal.high, 1)}; goal ${span(min, max, 1)}).`;
    case "unbeaten":
      if (subject)
        return `No team was found to beat ${subject}, which scores ${value.toFixed(2)} against good players (goal at most ${max}).`;
      return goal.met
        ? "Every strong team that was found has an answer."
        : "There were too few battles to look for a team that nothing beats.";
  }
}
