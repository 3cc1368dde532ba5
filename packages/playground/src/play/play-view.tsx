import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ORCHARD } from "../app/gallery.ts";
import { formatLink, defaultSetup } from "../app/link.ts";
import { registryFor, type Roster } from "../app/roster.ts";
import { fingerprint, hashOf } from "../app/sheet.ts";
import { shopOf } from "../app/shop-rules.ts";
import type { StoreProps } from "../app/state.ts";
import { STORAGE_KEY } from "../app/storage.ts";
import { useLab } from "../app/use-lab.ts";
import { Problem } from "../page.tsx";
import { openSheet, OpenSheet } from "../workshop/open-sheet.tsx";
import { RunView } from "./run-view.tsx";

const GALLERY: Roster = { bonus: false, drafts: [], sheet: ORCHARD };

/** Plays the user's game, or the gallery's if theirs has no shop. */
export function PlayView({ store }: StoreProps): VNode {
  const { drafts, sheet, setup } = store;
  const { roster, registry, shop } = useMemo(() => {
    const own = { bonus: setup.bonus, drafts, sheet };
    const played = registryFor(own).rules.shop ? own : GALLERY;
    const game = registryFor(played);
    return { roster: played, registry: game, shop: shopOf(game) };
  }, [setup.bonus, drafts, sheet]);
  const learning = useLab(typeof shop === "object" ? { kind: "lessons", roster } : undefined);
  const [problem, setProblem] = useState<string>();
  const storageKey = `${STORAGE_KEY}:run:${fingerprint(roster.sheet) ?? ""}`;
  const edits = hashOf(JSON.stringify([roster.drafts, roster.sheet?.rules]));
  const edit = (): void => {
    if (openSheet(store, ORCHARD)) store.setSetup(defaultSetup(GALLERY), "workshop");
    else setProblem("Another tab is editing. Take over in the Workshop.");
  };

  return (
    <div class="play-view">
      {roster === GALLERY && (
        <p class="run hint">
          This is <b>Orchard</b>, from the gallery.{" "}
          {sheet && (
            <>
              {sheet.name} has no shop: <a href={formatLink({ view: "workshop", setup })}>give it one</a>.
            </>
          )}
        </p>
      )}
      {typeof shop === "string" ? (
        <Problem>This game cannot be played. {shop}</Problem>
      ) : (
        <RunView key={storageKey} {...{ registry, storageKey, edits }} lessons={learning.answer} />
      )}
      <OpenSheet store={store} onProblem={setProblem} />
      {roster === GALLERY && (
        <button type="button" onClick={edit}>
          Edit Orchard in the Workshop
        </button>
      )}
      {learning.isBusy && <small>The bot is still learning this game.</small>}
      {learning.problem && <small>The bot has stopped learning. {learning.problem}</small>}
      {problem && <Problem>{problem}</Problem>}
    </div>
  );
}
