import { Lab, type CounterAnswer, type RateAnswer } from "@war/lab";
import { registryFor, type Rules } from "./link.ts";

/** With a team, it asks for counters; without, for ratings. */
export interface Question {
  readonly rules: Rules;
  readonly team?: readonly string[];
}

export type Reply<Answer = CounterAnswer | RateAnswer> = { readonly answer: Answer } | { readonly problem: string };

async function reply({ rules, team }: Question): Promise<Reply> {
  try {
    const lab = new Lab(registryFor(rules));
    return { answer: await (team ? lab.counter(team, { top: 5 }) : lab.rate([], { precision: 0.01 })) };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

addEventListener(
  "message",
  ({ data }: MessageEvent<Question>) => void reply(data).then((message) => postMessage(message)),
);
