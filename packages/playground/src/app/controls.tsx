// Small parts that both the Battle view and the Workshop use.
import type { Progress } from "@war/lab";
import type { VNode } from "preact";
import { offersBonus } from "./game.ts";
import type { StoreProps } from "./state.ts";
import { inWords } from "./words.ts";

/** The one switch for both views, in a game that has a bonus. */
export function BonusSwitch({ store: { setup, setSetup } }: StoreProps): VNode | null {
  if (!offersBonus || setup.sheet) return null;
  return (
    <label>
      <input type="checkbox" checked={setup.bonus} onChange={() => setSetup({ bonus: !setup.bonus })} /> Bonus animals
      and moves
    </label>
  );
}

/** How far the lab has come, with a button that stops it. */
export function Working({ progress, onStop }: { progress: Progress | undefined; onStop: () => void }): VNode {
  const battles = `${(progress?.done ?? 0).toLocaleString("en")} battles`;
  return (
    <div class="working">
      <progress aria-label="Progress" max={1} value={progress?.total ? progress.done / progress.total : 0} />
      <button type="button" onClick={onStop}>
        Stop
      </button>
      <small>{progress?.stage ? `${inWords(progress.stage)}: ${battles}` : battles}</small>
    </div>
  );
}
