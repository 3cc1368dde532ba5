import { formatEstimate, type Arrangement } from "@war/lab";

/** A team's score in words. A search that is stopped before its finals has measured none: the interval is then all of 0 to 1. */
export function scoreOf(estimate: Omit<Arrangement, "team">): string {
  const { figure, interval } = formatEstimate(estimate, "percent");
  if (estimate.low === 0 && estimate.high === 1) return "Not measured, as the search was stopped";
  return `Scores ${figure}${estimate.low < estimate.high ? ` (${interval})` : ""} over both seats`;
}
