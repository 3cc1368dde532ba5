/** Division as the rules do it: rounded down. */
export function share(value: number, parts: number): number {
  return Math.floor(value / parts);
}

/** Takes `amount` off a hit's part, but never brings it below 100, nor raises one that was below that already. */
export function cut(value: number, amount: number): number {
  return Math.max(value - amount, Math.min(100, value));
}
