// What the drawn board tells the person at it.
import type { Arena, Direction } from "@war/core";

const GLYPHS = { U: "↑", D: "↓", L: "←", R: "→" } as const;

/** It stands in the journal's place until something has happened. */
export const HOW_TO_PLAY = [
  "Step on an enemy to fight, and on an ally to merge.",
  "After everyone has moved, they all rest, and regain some moral and health.",
];

/** The goal, and who plays whom. */
export function sidesIn({ players }: Arena, bots: ReadonlySet<string>): string {
  const armies = [...new Set(players.map(({ army }) => army))];
  const ours = armies.filter((army) => !bots.has(army));
  const goal = "The last army left wins.";
  if (bots.size === 0) return `${goal} You play every army, unless you pass --bot <army>.`;
  return `${goal} ${ours.length > 0 ? `You play ${ours.join(" and ")}.` : "The bot plays every army."}`;
}

/** What each step onto another player would come to. */
export function outlookOf(arena: Arena): string {
  const { current } = arena;
  if (!current) return "";
  const describe = (direction: Direction): string[] => {
    const move = arena.forecast(direction);
    if (move.type === "merge") return [`${GLYPHS[direction]} join ${move.ally.name}`];
    if (move.type !== "fight") return [];
    const hasWon = move.winner === current;
    const members = hasWon && current.isFellowship() ? current.members : [];
    const dead = members.filter((member) => !move.survivors.some(({ player }) => player === member));
    const cost = dead.length > 0 ? `, losing ${dead.map(({ name }) => name).join(" and ")}` : "";
    return [
      `${GLYPHS[direction]} ${hasWon ? "beat" : move.winner ? "lose to" : "draw with"} ${move.enemy.name}${cost}`,
    ];
  };
  return (["U", "D", "L", "R"] as const).flatMap(describe).join("   ");
}
