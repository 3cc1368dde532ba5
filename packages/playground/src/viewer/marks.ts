import type { BattleEvent, BattleEventMap } from "@war/core";

/** Something that just happened to an animal, in a few characters. */
export interface Mark {
  readonly instance: number | null;
  readonly tone: "harm" | "help" | "note";
  readonly text: string;
}

/** What an event puts on a tile. */
export function marksFor(event: BattleEvent): Mark[] {
  switch (event.type) {
    case "damage": {
      if (event.amount === 0 && event.blocked > 0) return [{ instance: event.target, tone: "note", text: "blocked" }];
      const text = `−${event.amount}${event.cause === "revenge" ? " revenge" : ""}`;
      return [{ instance: event.target, tone: "harm", text }];
    }
    case "heal":
      return [{ instance: event.target, tone: "help", text: `+${event.amount}` }];
    case "revive":
      return [{ instance: event.target, tone: "help", text: "revives" }];
    case "summon":
      return [{ instance: event.target, tone: "help", text: "summoned" }];
    case "guard":
      return [{ instance: event.source, tone: "note", text: "guards" }];
    case "announce":
      return [{ instance: event.source, tone: "note", text: event.text }];
    case "held":
      return [{ instance: event.target, tone: "note", text: "cannot act" }];
    case "trait-given":
      return [{ instance: event.target, tone: "help", text: `+${event.name}` }];
    case "trait-lost":
      return [{ instance: event.target, tone: "harm", text: `−${event.name}` }];
    case "stats":
      return buffMarks(event);
    default:
      return [];
  }
}

/** Every mark, with repeats counted so that they fit: "−2 ×4". */
export function counted(marks: readonly Mark[]): Mark[] {
  return [...new Map(marks.map((mark) => [mark.text, mark])).values()].map((mark) => {
    const count = marks.filter(({ text }) => text === mark.text).length;
    return count > 1 ? { ...mark, text: `${mark.text} ×${count}` } : mark;
  });
}

function buffMarks({ target: instance, change, amount, damage }: BattleEventMap["stats"]): Mark[] {
  // A replay before format version 3 does not say what was added.
  if (!change) return [{ instance, tone: "note", text: `damage ${damage}` }];
  return Object.entries({ dmg: change.damage, [amount ? "HP" : "max HP"]: amount ?? change.maxHp })
    .filter(([, gift]) => gift !== 0)
    .map(([stat, gift]) => ({
      instance,
      tone: gift > 0 ? "help" : "harm",
      text: `${gift > 0 ? "+" : "−"}${Math.abs(gift)} ${stat}`,
    }));
}
