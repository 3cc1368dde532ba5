// Boxes that keep exactly what is typed, and pass on only what is valid. So the roster is always one that can be played.
import type { Range } from "@war/core";
import type { VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";

interface TextProps {
  readonly label: string;
  readonly value: string;
  readonly kind?: "name" | "emoji" | "number";
  readonly inputMode?: "numeric" | "text";
  /** What is wrong with some text, if anything is. */
  readonly check: (text: string) => string | undefined;
  readonly onInput: (text: string) => void;
  /** Called for the arrow keys, with 1 or -1. */
  readonly onStep?: (step: number) => void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** A labelled box, with any problem right under it. */
export function TextField({ label, value, kind = "name", inputMode, check, onInput, onStep }: TextProps): VNode {
  const [typed, setTyped] = useState<{ text: string; over: string; problem?: string | undefined }>();
  const [id, message] = [useId(), useRef<HTMLElement>(null)];
  // Text that was refused stands until the value changes by other means. Text that was taken stands until the box is left.
  const problem = typed?.over === value ? typed.problem : undefined;
  const text = typed && (problem ?? !typed.problem) ? typed.text : value;
  useLayoutEffect(() => setTyped((old) => (old?.problem && old.over !== value ? undefined : old)), [value]);
  useEffect(() => {
    message.current?.scrollIntoView({ block: "nearest" });
  }, [problem]);

  return (
    <div class={`box ${kind}-box`}>
      <label for={id}>{label}</label>
      <input
        {...{ id, inputMode }}
        value={text}
        maxLength={kind === "name" ? 60 : 20}
        autocomplete="off"
        aria-invalid={problem !== undefined}
        aria-describedby={problem && `${id}-problem`}
        onInput={({ currentTarget: { value: text } }) => {
          const problem = check(text);
          setTyped({ text, over: value, problem });
          if (!problem) onInput(text);
        }}
        onBlur={() => problem ?? setTyped(undefined)}
        onKeyDown={(event) => {
          const step = STEPS[event.key];
          if (!step || !onStep) return;
          event.preventDefault();
          setTyped(undefined);
          onStep(step);
        }}
      />
      {problem && (
        <small ref={message} id={`${id}-problem`} class="wrong" role="alert">
          {problem} It is still {value || "empty"}.
        </small>
      )}
    </div>
  );
}

/** A whole number within a range. The box is one for text, since a box for numbers hides what was really typed. */
export function NumberField(props: {
  label: string;
  value: number;
  range: Range;
  onInput: (value: number) => void;
}): VNode {
  const { label, value, range, onInput } = props;
  const { min, max } = range;
  const isValid = (text: string): boolean => /^\s*-?\d+\s*$/.test(text) && min <= Number(text) && Number(text) <= max;
  const rule = `Use a whole number from ${min.toLocaleString("en")} to ${max.toLocaleString("en")}.`;
  return (
    <TextField
      label={label}
      kind="number"
      inputMode={min < 0 ? "text" : "numeric"}
      value={String(value)}
      check={(text) => (isValid(text) ? undefined : rule)}
      onInput={(text) => onInput(Number(text))}
      onStep={(step) => onInput(Math.max(min, Math.min(max, value + step)))}
    />
  );
}
