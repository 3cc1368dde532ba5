import { useEffect, useState } from "preact/hooks";
import type { Question, Reply } from "./lab-worker.ts";
import { startLabWorker } from "./start-worker.ts";

// Long enough that typing a number does not start a worker for each digit.
const SETTLE_MS = 200;

interface Asking<Answer> {
  readonly answer?: Answer;
  readonly problem?: string;
  readonly isBusy: boolean;
}

/** Asks the lab in a Web Worker. A new question ends the old worker, and the old answer stays until it is replaced. */
export function useLab<Answer>(question: Question | undefined): Asking<Answer> {
  const key = question && JSON.stringify(question);
  const [last, setLast] = useState<{ key: string; reply: Reply<Answer> }>();
  useEffect(() => {
    if (!key) return;
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = startLabWorker();
      worker.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => setLast({ key, reply: data });
      worker.onerror = () => setLast({ key, reply: { problem: "The lab could not start in this browser." } });
      worker.postMessage(JSON.parse(key));
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [key]);
  return { ...last?.reply, isBusy: key !== undefined && key !== last?.key };
}
