import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../app/files.ts";
import type { StoreProps } from "../app/state.ts";
import { NO_WORK } from "../app/work.ts";
import { Problem } from "../page.tsx";
import { leftOutOfFile } from "./left-out.ts";
import { OpenSheet } from "./open-sheet.tsx";
import { RulesForm } from "./rules-form.tsx";
import { downloadSheet, rulesFile } from "./sheet-files.ts";

/** Opens a sheet in place of the page's game, and gives it back with the edits. */
export function SheetPanel({ store }: StoreProps): VNode {
  const { work, sheet, drafts, edit, say } = store;
  const [problem, setProblem] = useState<string>();
  const close = (name: string): boolean =>
    edit(`closing ${name}`, (now) => (now.sheet ? (now.shelved ?? NO_WORK) : now), { chosen: undefined });

  return (
    <section class="panel stack" aria-label="Sheet">
      <div class="row">
        <OpenSheet store={store} onProblem={setProblem} />
        {sheet && (
          <>
            {sheet.rules.shop && (
              <button type="button" class="primary" onClick={() => store.setSetup({}, "play")}>
                Play it
              </button>
            )}
            <button type="button" onClick={() => say(downloadSheet(sheet, drafts) + leftOutOfFile(store))}>
              Download the sheet
            </button>
            <button type="button" onClick={() => download("rules.ts", rulesFile(sheet.rules))}>
              Download the rules
            </button>
          </>
        )}
        {work.sheet ? (
          <button type="button" onClick={() => close(work.sheet?.name ?? "")}>
            Close {work.sheet.name}
          </button>
        ) : (
          <small>
            Play your own cards: a CSV file with the columns Name, HP, Damage and, if you like, Tier, Cost and Ability.
          </small>
        )}
      </div>
      {sheet && <RulesForm store={store} sheet={sheet} />}
      {problem && <Problem>{problem}</Problem>}
    </section>
  );
}
