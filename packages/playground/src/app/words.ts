import { formatShare, type Goal } from "@war/lab";

/** A name from code as words: `marchAndConquer` is "March and conquer". One that has spaces already is kept. */
export function inWords(name: string): string {
  const words = name.includes(" ") ? name : name.replace(/(?<=\p{Ll})\p{Lu}/gu, (first) => ` ${first.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** How a game fares against one goal of a balancing, as a sentence. */
export function describeGoal({ kind, subject = "", value, min, max }: Goal): string {
  if (kind === "length")
    return `Random teams fight for ${value.toFixed(1)} turns (goal: ${min.toFixed(1)} to ${max.toFixed(1)}).`;
  if (kind === "pick")
    return `${subject} is picked ${formatShare(value)} of the time (goal: at least ${formatShare(min)}).`;
  const what = kind === "team" ? `The likeliest team, ${subject}, is picked` : "Random teams draw";
  return `${what} ${formatShare(value)} of the time (goal: at most ${formatShare(max)}).`;
}
