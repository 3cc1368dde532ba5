// A run in words, for a terminal.
import { printable, type NamedSlot } from "@war/core";
import { formatRunEvent, type RunEvent } from "@war/shop";
import { colors } from "../io/output.ts";

const plain = (text: string): string => `  ${text}`;
const heading = (text: string): string => `\n${colors.bold(text)}`;
const consequence = (text: string): string => `    ${text}`;

const STYLES: Readonly<Partial<Record<RunEvent["type"], (text: string) => string>>> = {
  round: heading,
  end: heading,
  offers: (text) => plain(colors.dim(text)),
  "level-up": consequence,
  announce: consequence,
  stats: consequence,
  "trait-given": consequence,
  gold: consequence,
};

const OUTCOMES = { win: colors.green, draw: colors.yellow, loss: colors.red };

export function storyOf(events: readonly RunEvent[]): string {
  return events.flatMap(linesOf).join("\n").slice(1);
}

function linesOf(event: RunEvent): string[] {
  const text = formatRunEvent(event);
  if (event.type !== "battle") return [(STYLES[event.type] ?? plain)(text)];
  const { team, opponent, outcome } = event;
  return [`Fields  ${teamText(team)}`, `against ${teamText(opponent)}`, OUTCOMES[outcome](text)].map(plain);
}

function teamText(team: readonly NamedSlot[]): string {
  return printable(team.map(slotText).join(", ")) || "nobody";
}

/** As in `Hen 4/6 L2 +Helmet`. */
function slotText(slot: NamedSlot): string {
  if (slot === null || typeof slot === "string") return slot ?? "empty";
  const { animal, damage = 0, maxHp = 0, traits = {} } = slot;
  const given = Object.entries(traits).map(([name, options]) =>
    name.toLowerCase() === "level" ? `L${Object.values(options).join()}` : `+${name}`,
  );
  return [animal, `${damage}/${maxHp}`, ...given].join(" ");
}
