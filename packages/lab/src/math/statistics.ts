import type { Random } from "@war/core";

/** The ends of a 95% interval. */
export interface Interval {
  /** The lower end. */
  readonly low: number;
  /** The upper end. */
  readonly high: number;
}

/** Scores from 0 to 1, as their count, their sum and the sum of their squares. */
export interface Scores {
  count: number;
  sum: number;
  squares: number;
}

export const Z_95 = 1.959964;

/** Wilson's interval for a chance, which stays honest near 0 and 1. */
export function proportion(hits: number, count: number, z = Z_95): Interval {
  const z2 = z ** 2;
  const centre = (hits + z2 / 2) / (count + z2);
  const margin = (z * Math.sqrt((hits * (count - hits)) / count + z2 / 4)) / (count + z2);
  return { low: hits === 0 ? 0 : centre - margin, high: hits === count ? 1 : centre + margin };
}

export function noScores(): Scores {
  return { count: 0, sum: 0, squares: 0 };
}

export function addScore(scores: Scores, score: number, times = 1): void {
  scores.count += times;
  scores.sum += times * score;
  scores.squares += times * score ** 2;
}

/** The variance of their mean. One more 0 and one more 1 are counted, so that a few scores all alike prove little. */
export function varianceOfMean({ count, sum: total, squares }: Scores): number {
  return (squares + 1 - (total + 1) ** 2 / (count + 2)) / (count + 1) / count;
}

/** The interval around a mean score. With several `comparisons`, it is so wide that all of them hold 95 times in 100. */
export function around(mean: number, variance: number, comparisons = 1): Interval {
  const margin = criticalZ(comparisons) * Math.sqrt(variance);
  return { low: Math.max(0, mean - margin), high: Math.min(1, mean + margin) };
}

/** The half-width for a mean of `count` values. It allows for results too rare to have been seen, so is never 0. */
export function marginOf(variance: number, count: number, z = Z_95): number {
  return Math.hypot(z * Math.sqrt(Math.max(0, variance)), z ** 2 / count);
}

/** How many standard errors make a 95% interval that allows for this many comparisons, by Bonferroni's rule. */
export function criticalZ(comparisons: number): number {
  if (comparisons <= 1) return Z_95;
  // The normal quantile, to within 0.0005: formula 26.2.23 of Abramowitz and Stegun.
  const t = Math.sqrt(-2 * Math.log(0.025 / comparisons));
  return t - (2.515517 + 0.802853 * t + 0.010328 * t ** 2) / (1 + 1.432788 * t + 0.189269 * t ** 2 + 0.001308 * t ** 3);
}

/** The same for a standard error that was estimated from `count` values: Student's t, by formula 26.7.5 of the same book. */
export function criticalT(comparisons: number, count: number): number {
  const [z, freedom] = [criticalZ(comparisons), count - 1];
  return z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** The mean of independent values, and the variance of that mean. */
export function meanOf(values: ArrayLike<number> & Iterable<number>): { mean: number; variance: number } {
  const mean = sum(values) / values.length;
  const squares = sum(Array.from(values, (value) => (value - mean) ** 2));
  return { mean, variance: squares / (values.length - 1) / values.length };
}

/** A number from 0 up to 1. */
export function fraction(random: Random): number {
  return random.int(2 ** 30) / 2 ** 30;
}
