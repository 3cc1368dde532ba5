import { SmallLab, type LabOptions, type Progress } from "@war/lab";
import { answer, type Question } from "./questions.ts";
import { registryFor } from "./roster.ts";

const PROGRESS_MS = 100;

/** What the worker posts. Each field replaces the one before. */
export interface Reply<Answer = unknown> {
  /** Until `isDone`, it is the part that is known so far. */
  readonly answer?: Answer;
  readonly progress?: Progress;
  readonly problem?: string | undefined;
  readonly isDone?: boolean;
}

const stopping = new AbortController();
const post = (reply: Reply): void => postMessage(reply);

async function reply(question: Question): Promise<void> {
  let posted = -Infinity;
  const options: LabOptions = {
    signal: stopping.signal,
    onProgress(progress) {
      if (performance.now() - posted < PROGRESS_MS) return;
      posted = performance.now();
      post({ progress });
    },
  };
  try {
    for await (const part of answer(new SmallLab(registryFor(question.roster)), question, options))
      post({ answer: part });
    post({ isDone: true });
  } catch (error) {
    post({ isDone: true, problem: stopping.signal.aborted ? undefined : (error as Error).message });
  }
}

addEventListener("message", ({ data }: MessageEvent<Question | "stop">) =>
  data === "stop" ? stopping.abort() : void reply(data),
);
