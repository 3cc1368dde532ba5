import { formatShare, type GoalVerdict, type Interval } from "@war/lab";

/** A name from code as words: `marchAndConquer` is "March and conquer". One that has spaces already is kept. */
export function inWords(name: string): string {
  const words = name.includes(" ") ? name : name.replace(/(?<=\p{Ll})\p{Lu}/gu, (first) => ` ${first.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A trait's option as words: `hpAt2` is "HP at level 2". */
export function optionInWords(key: string): string {
  return inWords(key)
    .replace(/\bhp\b/i, "HP")
    .replace(/ at(\d+)$/, " at level $1");
}

/** The mark of each verdict. */
export const MARKS: Readonly<Record<GoalVerdict, string>> = { met: "✓", missed: "✗", undecided: "?" };

/** An interval of shares, as in `12.0%–14.5%`. One with no width was not sampled. */
export function percents({ low, high }: Interval): string {
  return low === high ? "exact" : `${formatShare(low)}–${formatShare(high)}`;
}
