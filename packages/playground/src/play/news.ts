// What the last move or fight did, in words and in lights.
import { formatRunEvent, type Outcome, type RunEvent } from "@war/shop";
import type { Spot } from "./spots.ts";

export const OUTCOMES: Readonly<Record<Outcome, string>> = { win: "Won", draw: "Drawn", loss: "Lost" };

/** The board shows these by itself. */
const UNTOLD = new Set<RunEvent["type"]>(["round", "offers", "battle", "end"]);

export function told(events: readonly RunEvent[]): string {
  return events.flatMap((event) => (UNTOLD.has(event.type) ? [] : formatRunEvent(event))).join(" ");
}

/** Where the cards stand that these kinds of event are about. One that was sold has left its place to another. */
export function spotsIn(events: readonly RunEvent[], ...types: RunEvent["type"][]): Spot[] {
  const sold = events.find((event) => event.type === "sell");
  return events.flatMap((event): Spot[] => {
    if (!types.includes(event.type) || !("name" in event)) return [];
    if (event.offer !== undefined) return [`offer ${event.offer}`];
    const isGone = event.name === sold?.name && event.position === sold.position;
    return event.position === undefined || isGone ? [] : [`team ${event.position}`];
  });
}
