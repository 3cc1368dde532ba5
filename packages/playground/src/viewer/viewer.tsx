import { formatResult, type Replay } from "@war/core";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import "../styles/viewer.css";
import { Field } from "./field.tsx";
import { framesOf } from "./frames.ts";

const BLOW_MS = 700;
const SPEEDS = [0.5, 1, 2, 4, 16];

/** Plays a replay. Give it a new `key` for a new replay. */
export function Viewer({ replay }: { replay: Replay }): VNode {
  const { frames, ending } = useMemo(() => framesOf(replay), [replay]);
  const [at, setAt] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [wantsPlay, setWantsPlay] = useState(false);
  const log = useRef<HTMLOListElement>(null);
  const last = frames.length - 1;
  const isPlaying = wantsPlay && at < last;
  const frame = frames[at];

  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => setAt(at + 1), BLOW_MS / speed) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, at, speed]);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [at]);
  if (!frame) throw new Error("The replay has no board.");

  const endOf = (turn: number): number => frames.findLastIndex((each) => each.turn <= turn);
  const goTo = (index: number): void => {
    setWantsPlay(false);
    setAt(Math.max(0, Math.min(last, index)));
  };
  const step = (label: string, glyph: string, index: number): VNode => (
    <button type="button" aria-label={label} title={label} onClick={() => goTo(index)}>
      {glyph}
    </button>
  );
  const toggle = (): void => {
    if (at === last) setAt(0);
    setWantsPlay(!isPlaying);
  };

  return (
    <div class="viewer">
      <section class="panel" aria-label="The battle">
        <Field frame={frame} />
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
        </div>
      </section>
      <section class="panel story" aria-label="What happens">
        <h2 aria-live="polite">
          {at === last
            ? formatResult(replay.result)
            : at === 0
              ? "Ready"
              : `Turn ${frame.turn}: Player ${2 - (frame.turn % 2)} attacks`}
        </h2>
        <ol ref={log} tabIndex={0} aria-label="This turn's blows">
          {at === 0 && <li class="hint">Press Play, or step through blow by blow. “P1:0” is Player 1’s position 0.</li>}
          {frames.slice(endOf(frame.turn - 1) + 1, at + 1).map((each, index) => (
            <li key={index} aria-current={each === frame ? "step" : undefined}>
              {each.lines.join("\n")}
            </li>
          ))}
          {at === last && <li aria-current="step">{ending}</li>}
        </ol>
      </section>
    </div>
  );
}
