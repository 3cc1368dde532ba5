import { formatShare, type Goal, type GoalVerdict, type Interval } from "@war/lab";

/** A name from code as words: `marchAndConquer` is "March and conquer". One that has spaces already is kept. */
export function inWords(name: string): string {
  const words = name.includes(" ") ? name : name.replace(/(?<=\p{Ll})\p{Lu}/gu, (first) => ` ${first.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The mark of each verdict. */
export const MARKS: Readonly<Record<GoalVerdict, string>> = { met: "✓", missed: "✗", undecided: "?" };

/** An interval of shares, as in `12.0%–14.5%`. */
export function percents({ low, high }: Interval): string {
  return `${formatShare(low)}–${formatShare(high)}`;
}

/** How a game fares against one goal of a balancing, as a sentence. */
export function describeGoal(goal: Goal): string {
  const { kind, subject, value, low, high, min, max } = goal;
  const share = `${formatShare(value)} of the time (${percents(goal)}`;
  switch (kind) {
    case "pick":
      return `${subject ?? ""} is picked ${share}; goal ${percents({ low: min, high: max })}).`;
    case "team":
      return `The line-up ${subject ?? ""} is played ${share}; goal at most ${formatShare(max)}).`;
    case "draws":
      return `Random teams draw ${share}; goal at most ${formatShare(max)}).`;
    case "length":
      return `Random teams fight for ${value.toFixed(1)} turns (${low.toFixed(1)}–${high.toFixed(1)}; goal ${min.toFixed(1)}–${max.toFixed(1)}).`;
    case "unbeaten":
      if (subject)
        return `No team was found to beat ${subject}, which scores ${value.toFixed(2)} against good players (goal at most ${max}).`;
      return goal.met
        ? "Every strong team that was found has an answer."
        : "There were too few battles to look for a team that nothing beats.";
  }
}
