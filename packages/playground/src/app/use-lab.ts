import { useEffect, useRef, useState } from "preact/hooks";
import type { Reply } from "./lab-worker.ts";
import type { Answers, Question } from "./questions.ts";
import { startLabWorker } from "./start-worker.ts";

// Long enough that typing a number does not start a worker for each digit.
const SETTLE_MS = 200;
// A worker that is caught in a plugin's endless loop never hears that it should stop.
const PATIENCE_MS = 10_000;

interface Asking<Answer> extends Reply<Answer> {
  readonly isBusy: boolean;
  /** Asks the lab to end with the best that it has. */
  readonly stop: () => void;
}

/**
 * Asks the lab in a Web Worker. A new question, or none, ends the old worker and forgets its answer.
 *
 * @param attempt - Another number asks the same question again.
 */
export function useLab<Asked extends Question>(
  question: Asked | undefined,
  attempt = 0,
): Asking<Answers[Asked["kind"]]> {
  type Answer = Answers[Asked["kind"]];
  const key = question && JSON.stringify(question);
  const [last, setLast] = useState<Reply<Answer> & { key: string }>();
  const stop = useRef<() => void>(undefined);
  useEffect(() => {
    if (!key) return;
    let worker: Worker | undefined;
    let known: Reply<Answer> = {};
    const hear = (reply: Reply<Answer>): void => {
      setLast({ key, ...(known = { ...known, ...reply }) });
      if (reply.isDone) end();
    };
    let timer = setTimeout(() => {
      worker = startLabWorker();
      worker.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => hear(data);
      worker.onerror = () => hear({ isDone: true, problem: "The lab could not start in this browser." });
      worker.postMessage(JSON.parse(key));
    }, SETTLE_MS);
    const end = (): void => {
      clearTimeout(timer);
      worker?.terminate();
    };
    stop.current = () => {
      worker?.postMessage("stop");
      clearTimeout(timer);
      timer = setTimeout(() => hear({ isDone: true }), worker ? PATIENCE_MS : 0);
    };
    return () => {
      end();
      setLast(undefined);
    };
  }, [key, attempt]);
  const reply = last?.key === key ? last : undefined;
  return { ...reply, isBusy: key !== undefined && !reply?.isDone, stop: () => stop.current?.() };
}
