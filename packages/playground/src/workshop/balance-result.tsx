import { formatShare } from "@war/lab";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { download } from "../app/files.ts";
import { playableOf } from "../app/follow.ts";
import { isSame } from "../app/roster.ts";
import type { StoreProps } from "../app/state.ts";
import type { Balancing, EarlierAnswer } from "../app/work.ts";
import { GoalsChart } from "../charts/picks.tsx";
import { Fragile, Goals, Lineups, Outliers, ShortList } from "../findings.tsx";
import { patchFile } from "./downloads.ts";
import { draftOf } from "../app/drafts.ts";
import { leftOutOfFile } from "./left-out.ts";
import { isMeasured, knobsOf, withPatch } from "./patch.ts";
import { downloadSheet } from "./sheet-files.ts";

function headlineOf(answer: Balancing["answer"]): string {
  if (!("verdict" in answer))
    return "This balancing was judged by an earlier measure, which had no intervals. Balance again for new figures.";
  const { verdict, changes } = answer;
  const isPatched = changes.length > 0;
  if (verdict === "met") return isPatched ? "This patch meets every goal." : "The roster meets every goal as it is.";
  if ("unmendable" in answer && answer.unmendable.length > 0) return "No numbers can meet every goal.";
  const missed = answer.goals.filter((goal) => goal.verdict === "missed").map(({ kind }) => kind);
  if (isPatched && missed.join() === "draws") return "Only the goal for draws is missed: even cards make even battles.";
  if (isPatched) return `This is the best patch so far, but some goals are ${verdict}. Give it longer.`;
  return `Some goals are ${verdict}, and no patch that helps was found in the time. Give it longer.`;
}

function earlierPicks({ before, after }: EarlierAnswer): string[] {
  return after.picks.map(({ name, rate }) => {
    const old = before.picks.find((pick) => pick.name === name)?.rate ?? 0;
    return `${name} is picked ${formatShare(old)} of the time before the patch, and ${formatShare(rate)} after.`;
  });
}

/** The patch notes and pick rates. */
export function BalanceResult({ store, balancing }: StoreProps & { balancing: Balancing }): VNode {
  const { work, sheet, setup } = store;
  const { answer } = balancing;
  const knobs = useMemo(() => knobsOf(work, balancing), [work, balancing]);
  const isApplied = knobs.length > 0 && knobs.every(({ now, to }) => now === to);
  const isCurrent =
    setup.bonus === balancing.bonus && isSame(sheet?.rules, balancing.rules) && isMeasured(work, balancing, knobs);
  const apply = (): boolean => store.edit("applying the patch", (now) => withPatch(now, knobsOf(now, balancing)));
  // The file is loaded over the game as it was written, so it carries the changes that were made by hand too.
  const save = (): void => {
    const patched = withPatch(work, knobs);
    const { drafts } = playableOf(patched);
    if (sheet)
      return store.say(
        downloadSheet(sheet, drafts, sheet.name.replace(/(\.\w+)?$/, "-balanced$1")) + leftOutOfFile(store),
      );
    const named = drafts.filter((draft) => !draft.isNew || knobs.some(({ id }) => draftOf(patched, id) === draft));
    download("balance-patch.json", patchFile(named));
  };

  return (
    <div class="halves">
      <div class="stack">
        {answer.changes.length > 0 && (
          <div class="row">
            <button type="button" class="primary" aria-disabled={isApplied || knobs.length === 0} onClick={apply}>
              Apply the patch
            </button>
            <button type="button" onClick={save}>
              {sheet ? "Download the patched sheet" : "Download the patch"}
            </button>
          </div>
        )}
        <p role="status">
          <b>{headlineOf(answer)}</b>{" "}
          {"verdict" in answer &&
            !answer.exact &&
            `${answer.caveat ?? "This rests on a search, which can miss a rare team."} `}
          {isApplied && "It is applied."} {!isCurrent && "The game has changed since it was measured."}{" "}
          {knobs.length < answer.changes.length &&
            "Numbers of cards that were removed or reworded since are not applied."}
        </p>
        {"verdict" in answer && <Outliers answer={answer} />}
        <ul aria-label="Patch notes">
          {answer.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
        {"verdict" in answer && <Goals goals={answer.goals} />}
        {"verdict" in answer && <Fragile answer={answer} />}
      </div>
      {"verdict" in answer ? (
        <div class="stack">
          <GoalsChart answer={answer} />
          <Lineups lineups={answer.after.lineups} />
        </div>
      ) : (
        <ShortList label="Pick rates" lines={earlierPicks(answer)} />
      )}
    </div>
  );
}
