import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Working } from "../app/controls.tsx";
import type { Question } from "../app/questions.ts";
import type { StoreProps } from "../app/state.ts";
import { useLab } from "../app/use-lab.ts";
import { Problem } from "../page.tsx";
import { BalanceResult } from "./balance-result.tsx";

const SECONDS = [10, 30, 120, 600];

/** Looks for a patch that balances the roster, as `war balance` does. */
export function BalancePanel({ store }: StoreProps): VNode {
  const [seconds, setSeconds] = useState(30);
  // The roster is taken when the button is pressed, so that later edits do not start the search again.
  const [asked, setAsked] = useState<Extract<Question, { kind: "balance" }>>();
  const [failure, setFailure] = useState<string>();
  const { answer, problem, progress, isDone, stop } = useLab(asked);
  useEffect(() => {
    if (!asked || !isDone) return;
    if (answer) store.setWork({ balance: { roster: asked.roster, answer } });
    else setFailure(problem ?? "It was stopped before the game had been measured, so there is no patch.");
    setAsked(undefined);
  }, [isDone]);
  const start = (): void => {
    setFailure(undefined);
    setAsked({ kind: "balance", roster: { bonus: store.setup.bonus, drafts: store.drafts }, seconds });
  };
  const { balance } = store.work;

  return (
    <section class="panel stack" aria-label="Balance">
      <h2>Balance the roster</h2>
      <p class="hint">
        This looks for a few changes to HP, damage and the numbers in abilities, under which every animal is worth
        picking, none is a must, and no line-up rules.
      </p>
      {failure && <Problem>{failure}</Problem>}
      {asked ? (
        <Working progress={progress} onStop={stop} />
      ) : (
        <div class="row">
          <button type="button" class="primary" onClick={start}>
            Balance
          </button>
          <select
            aria-label="Time"
            value={seconds}
            onChange={({ currentTarget }) => setSeconds(Number(currentTarget.value))}
          >
            {SECONDS.map((each) => (
              <option key={each} value={each}>
                for about {each} seconds
              </option>
            ))}
          </select>
        </div>
      )}
      {balance && !asked && <BalanceResult store={store} {...balance} />}
    </section>
  );
}
