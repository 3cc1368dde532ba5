import { narrateBattle, ReplayStepper, type BattleEvent, type Replay, type ReplayedAnimal } from "@war/core";
import { inWords } from "../app/words.ts";
import { Firings, isEffect, isSameFiring, type Firing } from "./firings.ts";
import { Holdings } from "./holdings.ts";
import { marksFor, type Mark } from "./marks.ts";

export interface Figure extends ReplayedAnimal {
  readonly marks: readonly Mark[];
  /** Its level, item and keywords. */
  readonly held: readonly string[];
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
  const [firings, holdings] = [new Firings(stepper), new Holdings(replay, stepper)];
  const frames: Frame[] = [];
  let marks: Mark[] = [];
  const figures = (): Frame["figures"] =>
    stepper.board.map(
      (animal) =>
        animal && {
          ...animal,
          held: holdings.of(animal),
          marks: marks.filter((mark) => mark.instance === animal.instance),
        },
    );
  const placeOf = (instance: number | null): number => stepper.board.findIndex((each) => each?.instance === instance);
  const open = (turn: number, move?: string): Frame => {
    marks = [];
    const frame = { turn, move, firing: undefined, arrows: [], lines: [], figures: figures() };
    frames.push(frame);
    return frame;
  };
  /** In a line, the blows of one step are one clash. A replay without steps has a blow and the one that answers it. */
  const isInClash = (event: BattleEvent, previous: BattleEvent | undefined, { arrows, firing }: Frame): boolean =>
    replay.closeRanks === true &&
    event.type === "strike" &&
    !firing &&
    (event.step === undefined
      ? arrows.some(([from, to]) => from === placeOf(event.target) && to === placeOf(event.source))
      : event.step === previous?.step && arrows.length > 0);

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
      const announced = firings.announcedBy(event);
      const firing = isEffect(event) ? firings.behind(event) : announced;
      const opens = isEffect(event)
        ? !isSameFiring(firing, frame.firing)
        : OPENERS.includes(event.type) && previous?.type !== "guard" && !isInClash(event, previous, frame);
      if (announced ?? opens) {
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
      holdings.apply(event);
      if (!announced) marks.push(...marksFor(event));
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

function withMovesInWords(replay: Replay): Replay {
  const reword = (event: BattleEvent): BattleEvent =>
    event.type === "special-move" ? { ...event, move: inWords(event.move) } : event;
  return { ...replay, turns: replay.turns.map((turn) => ({ ...turn, events: turn.events.map(reword) })) };
}
