import { narrateBattle, ReplayStepper, type BattleEvent, type Replay, type ReplayedAnimal } from "@war/core";
import { inWords } from "../app/words.ts";
import { marksFor, type Mark } from "./marks.ts";

export interface Figure extends ReplayedAnimal {
  readonly marks: readonly Mark[];
}

/** A sentence of a card, as it fires. Its animal may have left the board. */
export interface Firing {
  readonly animal: ReplayedAnimal;
  readonly sentence: string;
}

/** The board after one blow, clash or sentence of a card, with all that followed from it. */
export interface Frame {
  turn: number;
  /** Team 1's positions, and then team 2's. */
  figures: (Figure | undefined)[];
  /** Who hit whom, by place on the board. */
  arrows: (readonly [from: number, to: number])[];
  move: string | undefined;
  firing: Firing | undefined;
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
    const frame = { turn, move, firing: undefined, arrows: [], lines: [], figures: figures() };
    frames.push(frame);
    return frame;
  };
  /** In a line, a blow and the one that answers it are one clash. */
  const isAnswer = (event: BattleEvent, { arrows, firing }: Frame): boolean =>
    replay.closeRanks === true &&
    event.type === "strike" &&
    !firing &&
    arrows.some(([from, to]) => from === placeOf(event.target) && to === placeOf(event.source));

  open(0);
  replay.turns.forEach(({ turn, events }, index) => {
    let frame = open(turn);
    let previous: BattleEvent | undefined;
    let member: number | null | undefined;
    events.forEach((event, at) => {
      const line = toldOf(event, narration.turns[index]?.[at] ?? "", stepper);
      if (!line) {
        stepper.apply(event);
        frame.figures = figures();
        return;
      }
      const firing = firingOf(event, stepper);
      if (firing ?? (OPENERS.includes(event.type) && previous?.type !== "guard" && !isAnswer(event, frame))) {
        if (previous) frame = open(turn);
        frame.firing = firing;
        member = undefined;
      } else if (event.type === "leave") {
        // An animal is seen to take its last blow before it leaves.
        if (frame.arrows.length > 0 || marks.length > 0) frame = open(turn, frame.move);
      } else if (event.type === "damage" && event.cause === "special-move") {
        // Each member's part in a move is a blow of its own.
        if (member !== undefined && member !== event.source) frame = open(turn, frame.move);
        member = event.source;
      }
      stepper.apply(event);
      if (!firing) marks.push(...marksFor(event));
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

/** The transcript is silent when the last of a line leaves, but here that is a step to be seen. */
function toldOf(event: BattleEvent, narrated: string, stepper: ReplayStepper): string {
  const gone = event.type === "leave" ? stepper.animal(event.target) : undefined;
  return gone?.hp === 0 ? `${gone.name} leaves Player ${gone.team}'s line.` : narrated;
}

function firingOf(event: BattleEvent, stepper: ReplayStepper): Firing | undefined {
  if (event.type !== "announce" || !event.text.endsWith(".")) return undefined;
  const animal = stepper.animal(event.source);
  return animal?.abilities?.some((text) => text.includes(event.text)) ? { animal, sentence: event.text } : undefined;
}

function withMovesInWords(replay: Replay): Replay {
  const reword = (event: BattleEvent): BattleEvent =>
    event.type === "special-move" ? { ...event, move: inWords(event.move) } : event;
  return { ...replay, turns: replay.turns.map((turn) => ({ ...turn, events: turn.events.map(reword) })) };
}
