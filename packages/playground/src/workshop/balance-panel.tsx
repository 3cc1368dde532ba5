import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gameRegistry } from "../app/game.ts";
import type { Question } from "../app/questions.ts";
import { fingerprint } from "../app/sheet.ts";
import type { StoreProps } from "../app/state.ts";
import { useLab } from "../app/use-lab.ts";
import { inWords } from "../app/words.ts";
import type { Balancing, Drafts } from "../app/work.ts";
import { BalanceResult } from "./balance-result.tsx";
import { sentencesIn } from "./patch.ts";

const TIMES = { 10: "10 seconds", 30: "30 seconds", 120: "2 minutes", 600: "10 minutes", 1800: "30 minutes" };
/** A balancing takes millions of battles, and ends sooner if it can. */
const DEFAULT_SECONDS = 120;

function summaryOf({ answer }: Balancing): string {
  const count = `${answer.changes.length} change${answer.changes.length === 1 ? "" : "s"}`;
  return "verdict" in answer ? `${count}, goals ${answer.verdict}` : count;
}

/** Looks for a patch that balances the roster, as `war balance` does. Earlier patches stay at hand. */
export function BalancePanel({ store }: StoreProps): VNode {
  const { work, setup, drafts, sheet } = store;
  const [seconds, setSeconds] = useState(DEFAULT_SECONDS);
  // The roster is taken when the button is pressed, so that later edits do not start the search again.
  const [asked, setAsked] = useState<{ question: Extract<Question, { kind: "balance" }>; drafts: Drafts }>();
  const [failure, setFailure] = useState<string>();
  const [picked, setPicked] = useState<number>();
  const { answer, problem, progress, isDone, stop } = useLab(asked?.question);
  useEffect(() => {
    if (!asked || !isDone) return;
    const { roster } = asked.question;
    if (answer && !(answer.stopped && answer.verdict === "undecided" && answer.changes.length === 0)) {
      const game = { sheet: fingerprint(roster.sheet), rules: roster.sheet?.rules, bonus: roster.bonus };
      store.keep({ ...game, drafts: asked.drafts, sentences: sentencesIn(roster, answer), answer });
      setPicked(undefined);
    } else setFailure(problem ?? "It was stopped before the game had been measured, so there is no patch.");
    setAsked(undefined);
  }, [isDone]);
  useEffect(() => {
    if (!asked) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [asked]);
  const start = (): void => {
    setFailure(undefined);
    setAsked({
      question: { kind: "balance", roster: { bonus: setup.bonus, drafts, sheet }, seconds },
      drafts: work.drafts,
    });
  };
  const own = fingerprint(sheet);
  const all = store.balancings.filter((balancing) => balancing.sheet === own);
  const shownAt = Math.min(picked ?? Infinity, all.length - 1);
  const shown = all[shownAt];
  const battles = `${inWords(progress?.stage ?? "starting")}: ${(progress?.done ?? 0).toLocaleString("en")} battles`;

  return (
    <section class="panel stack" aria-label="Balance">
      <h2>Balance the roster</h2>
      <p class="hint">
        This looks for a few changes to HP, damage and the numbers in abilities, under which{" "}
        {gameRegistry(false, sheet).rules.shop
          ? "every card gains about as many wins as the others of its tier. That takes minutes."
          : "every animal is worth picking, none is a must, and no line-up rules."}
      </p>
      <div class="row">
        <button type="button" class="primary start-stop" onClick={asked ? stop : start}>
          {asked ? "Stop" : "Balance"}
        </button>
        <select
          aria-label="Time"
          value={seconds}
          disabled={asked !== undefined}
          onChange={({ currentTarget }) => setSeconds(Number(currentTarget.value))}
        >
          {Object.entries(TIMES).map(([value, words]) => (
            <option key={value} value={value}>
              for up to {words}
            </option>
          ))}
        </select>
      </div>
      <div class="balance-progress">
        {asked && (
          <progress aria-label="Progress" max={1} value={progress?.total ? progress.done / progress.total : 0} />
        )}
        {asked && <small>{battles}</small>}
        {failure && (
          <small class="wrong" role="alert">
            {failure}
          </small>
        )}
      </div>
      {shown && (
        <>
          <div class="row">
            <select
              aria-label="Result"
              value={shownAt}
              onChange={({ currentTarget }) => setPicked(currentTarget.selectedIndex)}
            >
              {all.map((balancing, index) => (
                <option key={index} value={index}>
                  Result {index + 1}: {summaryOf(balancing)}
                </option>
              ))}
            </select>
          </div>
          <BalanceResult store={store} balancing={shown} />
        </>
      )}
    </section>
  );
}
