// Boxes that keep exactly what is typed, and pass on only what is valid. So the roster is always one that can be played.
import type { Range } from "@war/core";
import type { VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { useBox, type BoxProps } from "./use-box.ts";

interface TextProps extends BoxProps {
  readonly label: string;
  readonly kind?: "name" | "emoji" | "number";
  readonly inputMode?: "numeric" | "text";
  readonly disabled?: boolean;
  /** The text that an arrow key leads to, given 1 or -1. It is committed at once. */
  readonly stepped?: (text: string, step: number) => string;
}

const STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** A labelled box. Any problem floats under it while it has the focus, and moves nothing. */
export function TextField({ label, kind = "name", inputMode, disabled, stepped, ...box }: TextProps): VNode {
  const { text, isUnfinished, problem, type, handlers } = useBox(box);
  const [id, message] = [useId(), useRef<HTMLElement>(null)];
  useEffect(() => {
    if (document.activeElement?.id === id) message.current?.scrollIntoView({ block: "nearest" });
  }, [problem]);

  return (
    <div class={`box ${kind}-box`}>
      <label for={id}>{label}</label>
      <input
        {...{ id, inputMode, disabled, ...handlers }}
        value={text}
        maxLength={kind === "name" ? 60 : 20}
        autocomplete="off"
        enterKeyHint="done"
        aria-invalid={problem !== undefined}
        aria-describedby={`${id}-under`}
        onKeyDown={(event) => {
          const step = STEPS[event.key];
          if (!step || !stepped) return handlers.onKeyDown(event);
          event.preventDefault();
          type(stepped(text, step));
          box.store.settle();
        }}
      />
      <div id={`${id}-under`} class="under">
        {isUnfinished && <small class="unfinished">not stored</small>}
        {problem && (
          <small ref={message} class="wrong refusal" role="alert">
            {problem} It is still {box.value || "empty"}.
          </small>
        )}
      </div>
    </div>
  );
}

interface NumberProps<Value> extends Pick<TextProps, "store" | "place" | "label" | "disabled"> {
  readonly value: Value;
  readonly range: Range;
  /** Whether the box may be empty, for no number. */
  readonly isOptional?: boolean;
  readonly commit: (value: Value) => unknown;
  /** What else is wrong with a number in the range, if anything is. */
  readonly check?: (value: Value) => string | undefined;
}

/** Digits may be grouped in threes, as in 1,000. */
function numberIn(text: string): number {
  return /^[-+]?(?:\d+|[1-9]\d{0,2}(?:[,\s'’]\d{3})+)$/.test(text.trim()) ? Number(text.replace(/[,\s'’]/g, "")) : NaN;
}

/** A whole number within a range. The box is one for text, since a box for numbers hides what was really typed. */
export function NumberField<Value extends number | undefined>(props: NumberProps<Value>): VNode {
  const { value, range, isOptional, commit, check, ...rest } = props;
  const { min, max } = range;
  const read = (text: string): Value => (isOptional && !text.trim() ? undefined : numberIn(text)) as Value;
  const fits = (number: number = min): boolean => min <= number && number <= max;
  const rule = `Use a whole number from ${min.toLocaleString("en")} to ${max.toLocaleString("en")}.`;
  return (
    <TextField
      {...rest}
      kind="number"
      inputMode={min < 0 ? "text" : "numeric"}
      value={String(value ?? "")}
      check={(text) => (fits(read(text)) ? check?.(read(text)) : rule)}
      commit={(text) => commit(read(text))}
      stepped={(text, step) =>
        String(Math.max(min, Math.min(max, ((fits(read(text)) ? read(text) : value) ?? min) + step)))
      }
    />
  );
}
