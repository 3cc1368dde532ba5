import { formatResult, type Replay } from "@war/core";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import "../styles/viewer.css";
import "../styles/queues.css";
import { CardTexts } from "./card-texts.tsx";
import { Field } from "./field.tsx";
import { framesOf } from "./frames.ts";
import { named, type Names } from "./names.ts";
import { Queues } from "./queues.tsx";

const BLOW_MS = 700;
/** Long enough to read a card. */
const SENTENCE_MS = 1400;
const SPEEDS = [0.5, 1, 2, 4, 16];

interface Props {
  readonly replay: Replay;
  /** Another replay of the same battle, with other dice, starts to play at once. One of another battle waits. */
  readonly battle?: string;
  /** The turn at whose end it opens. */
  readonly startAfter?: number;
  /** The moment at which it was left. It then opens there instead, and waits. */
  readonly resumeAt?: number | undefined;
  /** Whether it starts to play as soon as it is given a replay. */
  readonly autoplay?: boolean;
  /** Called each time that the last moment is shown. */
  readonly onEnd?: () => void;
  /** Shown in the place of "Player 1" and "Player 2". */
  readonly names?: Names;
  /** More controls, beside its own. */
  readonly actions?: ComponentChildren;
  /** What to show under the story, given how many whole turns have been shown, and the moment. */
  readonly extra?: (played: number, moment: number) => ComponentChildren;
}

/** Plays a replay. */
export function Viewer(props: Props): VNode {
  const { replay, battle, startAfter = 0, resumeAt, autoplay = false, onEnd, names, actions, extra } = props;
  const { frames, ending } = useMemo(() => framesOf(replay), [replay]);
  const endOf = (turn: number): number => frames.findLastIndex((each) => each.turn <= turn);
  const start = Math.min(resumeAt ?? endOf(startAfter), frames.length - 1);
  const [place, setPlace] = useState({ replay, battle, at: start, wantsPlay: autoplay && resumeAt === undefined });
  const { at, wantsPlay } =
    place.replay === replay
      ? place
      : { at: start, wantsPlay: resumeAt === undefined && (autoplay || place.battle === battle) };
  const move = (to: number, plays: boolean): void => setPlace({ replay, battle, at: to, wantsPlay: plays });
  const board = useRef<HTMLElement>(null);
  if (place.replay !== replay) move(at, wantsPlay);
  // What asked for other dice may be a screen away from the board.
  useEffect(() => {
    if (wantsPlay && !autoplay) board.current?.scrollIntoView({ block: "nearest" });
  }, [replay]);
  const [speed, setSpeed] = useState(1);
  const log = useRef<HTMLOListElement>(null);
  const last = frames.length - 1;
  const isPlaying = wantsPlay && at < last;
  const frame = frames[at];

  useEffect(() => {
    const timer = isPlaying
      ? setTimeout(() => move(at + 1, true), (frame?.firing ? SENTENCE_MS : BLOW_MS) / speed)
      : undefined;
    return () => clearTimeout(timer);
  }, [replay, isPlaying, at, speed]);
  useEffect(() => {
    if (at === last) onEnd?.();
  }, [replay, at]);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [at]);
  if (!frame) throw new Error("The replay has no board.");

  const team = replay.turns[frame.turn - 1]?.team;
  const heading = at === 0 ? "Ready" : `Turn ${frame.turn}${team ? `: Player ${team} attacks` : ""}`;
  const goTo = (index: number): void => move(Math.max(0, Math.min(last, index)), false);
  const step = (label: string, glyph: string, index: number): VNode => (
    <button type="button" aria-label={label} title={label} onClick={() => goTo(index)}>
      {glyph}
    </button>
  );
  const toggle = (): void => move(at === last ? 0 : at, !isPlaying);

  return (
    <div class="viewer">
      <section ref={board} class="panel" aria-label="The battle">
        {replay.closeRanks ? <Queues frame={frame} names={names} /> : <Field frame={frame} names={names} />}
        {(replay.closeRanks ?? frames.some(({ firing }) => firing)) && (
          <CardTexts replay={replay} frames={frames} firing={frame.firing} names={names} />
        )}
        <div class="controls">
          <button type="button" class="primary play" onClick={toggle}>
            {isPlaying ? "Pause" : "Play"}
          </button>
          {step("Previous turn", "«", endOf(frame.turn - 1))}
          {step("Previous blow", "‹", at - 1)}
          {step("Next blow", "›", at + 1)}
          {step("Next turn", "»", endOf(frames[at + 1]?.turn ?? frame.turn))}
          <select
            aria-label="Speed"
            value={speed}
            onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
          >
            {SPEEDS.map((each) => (
              <option key={each} value={each}>
                {each}×
              </option>
            ))}
          </select>
          <input
            type="range"
            aria-label="Moment"
            max={last}
            value={at}
            onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
          />
          {actions}
        </div>
      </section>
      <section class="panel story" aria-label="What happens">
        <h2 aria-live="polite">{named(at === last ? formatResult(replay.result) : heading, names)}</h2>
        <ol ref={log} tabIndex={0} aria-label="This turn's blows">
          {at === 0 && (
            <li class="hint">
              Press Play, or step through blow by blow.{!names && " “P1:0” is Player 1’s position 0."}
            </li>
          )}
          {frames.slice(Math.max(1, endOf(frame.turn - 1) + 1), at + 1).map((each, index) => (
            <li key={index} aria-current={each === frame ? "step" : undefined}>
              {named(each.lines.join("\n"), names)}
            </li>
          ))}
          {at === last && <li aria-current="step">{named(ending, names)}</li>}
        </ol>
      </section>
      {extra?.(at === endOf(frame.turn) ? frame.turn : frame.turn - 1, at)}
    </div>
  );
}
