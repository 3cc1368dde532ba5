import { narrateBattle, type BattleEvent, type Replay } from "@war/core";

/** Something that just happened to an animal, in a few characters. */
export interface Mark {
  readonly tone: "harm" | "help" | "note";
  readonly text: string;
}

export interface Figure {
  readonly instance: number;
  readonly name: string;
  readonly emoji: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly statuses: readonly string[];
  readonly marks: readonly Mark[];
}

/** The board after one blow, with all that followed from it. */
export interface Frame {
  turn: number;
  /** Team 1's positions, and then team 2's. */
  figures: (Figure | undefined)[];
  /** Who hit whom, by place on the board. */
  arrows: (readonly [from: number, to: number])[];
  move: string | undefined;
  lines: string[];
}

const OPENERS = ["strike", "guard", "held", "special-move", "status-tick"];

/** Plays a replay's events, which is all it takes to show any plugin's battle. Unknown events are passed over. */
export function framesOf(replay: Replay): { frames: Frame[]; ending: string } {
  const narration = narrateBattle(replay);
  const figures = replay.start.occupants.map((instance, place) =>
    instance === null ? undefined : enter(replay, instance, replay.start.hp[place]),
  );
  let frame: Frame = { turn: 0, figures, arrows: [], move: undefined, lines: [] };
  const frames = [frame];
  const open = (turn: number, move?: string): void => {
    frames.push(
      (frame = {
        turn,
        move,
        arrows: [],
        lines: [],
        figures: frame.figures.map((figure) => figure && { ...figure, marks: [] }),
      }),
    );
  };

  replay.turns.forEach(({ turn, events }, index) => {
    open(turn);
    let previous: BattleEvent | undefined;
    let member: number | null | undefined;
    events.forEach((event, at) => {
      const line = narration.turns[index]?.[at];
      if (!line) return;
      if (OPENERS.includes(event.type) && previous?.type !== "guard") {
        if (previous) open(turn);
        member = undefined;
      } else if (event.type === "damage" && event.cause === "special-move") {
        // Each member's part in a move is a blow of its own.
        if (member !== undefined && member !== event.source) open(turn, frame.move);
        member = event.source;
      }
      apply(frame, event, replay);
      frame.lines.push(line);
      previous = event;
    });
    if (!previous) frame.lines.push("Nothing happens.");
  });
  return { frames, ending: narration.ending };
}

function enter({ animals, species }: Replay, instance: number, hp?: number): Figure {
  const {
    name = "",
    maxHp = 1,
    emoji = "🐾",
  } = species[animals.find((animal) => animal.instance === instance)?.species ?? -1] ?? {};
  return { instance, name, emoji, maxHp, hp: hp ?? maxHp, statuses: [], marks: [] };
}

function apply(frame: Frame, event: BattleEvent, replay: Replay): void {
  const { figures } = frame;
  const placeOf = (instance: number | null): number => figures.findIndex((figure) => figure?.instance === instance);
  const mark = (
    instance: number | null,
    tone: Mark["tone"],
    text: string,
    change: (figure: Figure) => Partial<Figure> = () => ({}),
  ): void => {
    const figure = figures[placeOf(instance)];
    if (figure)
      figures[placeOf(instance)] = {
        ...figure,
        ...change(figure),
        marks: text ? [...figure.marks, { tone, text }] : figure.marks,
      };
  };

  switch (event.type) {
    case "strike":
      frame.arrows.push([placeOf(event.source), placeOf(event.target)]);
      return;
    case "damage":
      if (event.cause === "special-move" || event.cause === "reaction")
        frame.arrows.push([placeOf(event.source), placeOf(event.target)]);
      return mark(event.target, "harm", `−${event.amount}${event.cause === "revenge" ? " revenge" : ""}`, () => ({
        hp: event.hp,
      }));
    case "heal":
    case "revive":
      return mark(event.target, "help", event.type === "heal" ? `+${event.amount}` : "revives", () => ({
        hp: event.hp,
      }));
    case "special-move":
      frame.move = event.move;
      return;
    case "guard":
      return mark(event.source, "note", "guards");
    case "held":
      return mark(event.target, "note", "cannot act");
    case "stats":
      return mark(event.target, "note", `damage ${event.damage}`, () => ({ maxHp: event.maxHp }));
    case "status-added":
      return mark(event.target, "note", "", ({ statuses }) => ({ statuses: [...statuses, event.status] }));
    case "status-removed":
      return mark(event.target, "note", "", ({ statuses }) => ({
        statuses: statuses.filter((_, at) => at !== statuses.indexOf(event.status)),
      }));
    case "summon":
      figures[5 * (event.team - 1) + event.position] = enter(replay, event.target);
      return mark(event.target, "help", "summoned");
    case "swap": {
      const [a = 0, b = 0] = event.positions.map((position) => 5 * (event.team - 1) + position);
      [figures[a], figures[b]] = [figures[b], figures[a]];
    }
  }
}
