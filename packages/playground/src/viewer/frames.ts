import { narrateBattle, ReplayStepper, type BattleEvent, type Replay, type ReplayedAnimal } from "@war/core";
import { inWords } from "../app/words.ts";

/** Something that just happened to an animal, in a few characters. */
export interface Mark {
  readonly instance: number | null;
  readonly tone: "harm" | "help" | "note";
  readonly text: string;
}

export interface Figure extends ReplayedAnimal {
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

/** Cuts a replay into frames. */
export function framesOf(recorded: Replay): { frames: Frame[]; ending: string } {
  const replay = withMovesInWords(recorded);
  const narration = narrateBattle(replay);
  const stepper = new ReplayStepper(replay);
  const frames: Frame[] = [];
  let marks: Mark[] = [];
  const figures = (): Frame["figures"] =>
    stepper.board.map(
      (animal) => animal && { ...animal, marks: marks.filter((mark) => mark.instance === animal.instance) },
    );
  const placeOf = (instance: number | null): number => stepper.board.findIndex((each) => each?.instance === instance);
  const open = (turn: number, move?: string): Frame => {
    marks = [];
    const frame = { turn, move, arrows: [], lines: [], figures: figures() };
    frames.push(frame);
    return frame;
  };

  open(0);
  replay.turns.forEach(({ turn, events }, index) => {
    let frame = open(turn);
    let previous: BattleEvent | undefined;
    let member: number | null | undefined;
    events.forEach((event, at) => {
      const line = narration.turns[index]?.[at];
      if (!line) {
        stepper.apply(event);
        frame.figures = figures();
        return;
      }
      if (OPENERS.includes(event.type) && previous?.type !== "guard") {
        if (previous) frame = open(turn);
        member = undefined;
      } else if (event.type === "damage" && event.cause === "special-move") {
        // Each member's part in a move is a blow of its own.
        if (member !== undefined && member !== event.source) frame = open(turn, frame.move);
        member = event.source;
      }
      stepper.apply(event);
      const mark = markFor(event);
      if (mark) marks.push(mark);
      if (event.type === "special-move") frame.move = event.move;
      if (event.type === "strike" || (event.type === "damage" && ["special-move", "reaction"].includes(event.cause)))
        frame.arrows.push([placeOf(event.source), placeOf(event.target)]);
      frame.figures = figures();
      frame.lines.push(line);
      previous = event;
    });
    if (!previous) frame.lines.push("Nothing happens.");
  });
  return { frames, ending: narration.ending };
}

function withMovesInWords(replay: Replay): Replay {
  const reword = (event: BattleEvent): BattleEvent =>
    event.type === "special-move" ? { ...event, move: inWords(event.move) } : event;
  return { ...replay, turns: replay.turns.map((turn) => ({ ...turn, events: turn.events.map(reword) })) };
}

function markFor(event: BattleEvent): Mark | undefined {
  switch (event.type) {
    case "damage":
      return {
        instance: event.target,
        tone: "harm",
        text: `−${event.amount}${event.cause === "revenge" ? " revenge" : ""}`,
      };
    case "heal":
      return { instance: event.target, tone: "help", text: `+${event.amount}` };
    case "revive":
      return { instance: event.target, tone: "help", text: "revives" };
    case "summon":
      return { instance: event.target, tone: "help", text: "summoned" };
    case "guard":
      return { instance: event.source, tone: "note", text: "guards" };
    case "announce":
      return { instance: event.source, tone: "note", text: event.text };
    case "held":
      return { instance: event.target, tone: "note", text: "cannot act" };
    case "stats":
      return { instance: event.target, tone: "note", text: `damage ${event.damage}` };
    default:
      return undefined;
  }
}
