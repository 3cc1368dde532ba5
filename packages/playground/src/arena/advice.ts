import { forecastFight, type Arena } from "@war/core";
import { messageOf } from "../page.tsx";
import { cellOf, stepsBetween } from "./window.ts";

/**
 * How the mover can bring on a fight with its nearest enemy. Each step changes their distance by one, so whoever finds it
 * even on their turn always will, and never strikes first, until one of them spends a turn against an edge.
 */
export function adviceOf(arena: Arena): string {
  const mover = arena.current;
  const [enemy] = mover ? arena.nearestEnemies(mover, 1) : [];
  if (!mover || !enemy) return "";
  const here = cellOf(arena, mover);
  const steps = stepsBetween(here, cellOf(arena, enemy));
  const distance = `${enemy.name} is ${steps} ${steps === 1 ? "step" : "steps"} away`;
  try {
    if (forecastFight(mover, enemy).winner !== mover)
      return `${distance}, and you would not beat it. ${arena.nearestAlly(mover) ? "Join an ally first." : "Keep clear."}`;
  } catch (error) {
    // A plugin's player type may fail in a forecast.
    return `${distance}, and a fight with it would fail. ${messageOf(error)}`;
  }
  if (steps % 2 === 1) return `${distance}. Close in: at an odd distance, you strike first.`;
  const edge = here.x < here.y ? "left" : "bottom";
  return `${distance}, and at an even distance you never catch it. To force a fight, spend one turn walking into the ${edge} edge.`;
}
