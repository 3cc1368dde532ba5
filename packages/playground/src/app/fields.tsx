// Boxes that keep exactly what is typed, and pass on only what is valid. So the roster is always one that can be played.
import type { Range } from "@war/core";
import type { VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { useTyping, type Typing } from "./use-typing.ts";

interface TextProps extends Typing {
  readonly label: string;
  readonly kind?: "name" | "emoji" | "number";
  readonly inputMode?: "numeric" | "text";
  /** The text that an arrow key leads to, given 1 or -1. */
  readonly stepped?: (step: number) => string;
}

const STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** A labelled box. Any problem floats under it, and moves nothing. */
export function TextField({ label, kind = "name", inputMode, stepped, ...typing }: TextProps): VNode {
  const { text, problem, type, leave } = useTyping(typing);
  const [id, message] = [useId(), useRef<HTMLElement>(null)];
  const refusal = problem && `${problem} It is still ${typing.value || "empty"}.`;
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
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => {
          if (refusal) typing.store.say(`“${text}” was refused. ${refusal}`);
          leave();
        }}
        onKeyDown={(event) => {
          const step = STEPS[event.key];
          if (!step || !stepped) return;
          event.preventDefault();
          type(stepped(step));
        }}
      />
      <div class="under">
        {refusal && (
          <small ref={message} id={`${id}-problem`} class="wrong" role="alert">
            {refusal}
          </small>
        )}
      </div>
    </div>
  );
}

interface NumberProps<Value> extends Pick<Typing, "store" | "what"> {
  readonly label: string;
  readonly value: Value;
  readonly range: Range;
  /** Whether the box may be empty, for no number. */
  readonly isOptional?: boolean;
  readonly change: (work: Parameters<Typing["change"]>[0], value: Value) => ReturnType<Typing["change"]>;
  /** What else is wrong with a number in the range, if anything is. */
  readonly check?: (value: Value) => string | undefined;
}

/** Digits may be grouped in threes, as in 1,000. */
function numberIn(text: string): number {
  return /^[-+]?(?:\d+|[1-9]\d{0,2}(?:[,\s'’]\d{3})+)$/.test(text.trim()) ? Number(text.replace(/[,\s'’]/g, "")) : NaN;
}

/** A whole number within a range. The box is one for text, since a box for numbers hides what was really typed. */
export function NumberField<Value extends number | undefined>(props: NumberProps<Value>): VNode {
  const { value, range, isOptional, change, check, ...rest } = props;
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
      change={(work, text) => change(work, read(text))}
      stepped={(step) => String(Math.max(min, Math.min(max, (value ?? min) + step)))}
    />
  );
}
