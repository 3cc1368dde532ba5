import { Game, recordBattle, type Registry, type Replay } from "@war/core";
import type { Outcome } from "@war/shop";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Viewer } from "../viewer/viewer.tsx";
import type { Progress } from "./progress.ts";

const HEADLINES: Readonly<Record<Outcome, string>> = { win: "You win!", draw: "A draw", loss: "You lose a life" };

interface Props {
  readonly registry: Registry;
  readonly round: number;
  readonly battle: NonNullable<Progress["battle"]>;
  readonly outcome: Outcome;
  readonly children: ComponentChildren;
  readonly onDone: () => void;
}

/** The battle again, or why it cannot be watched. Cards may have been edited since it was counted. */
function replayOf({ registry, battle: { teams, seed, seat }, outcome }: Props): Replay | string {
  if (!teams) return outcome === "loss" ? "You had no team." : "The bot had no team.";
  const changed = "This battle no longer plays as it did, so it is not shown.";
  try {
    const replay = recordBattle(new Game({ registry, teams, seed }));
    const { winner } = replay.result;
    return outcome === (winner === seat ? "win" : winner ? "loss" : "draw") ? replay : changed;
  } catch {
    return changed;
  }
}

/** A round's battle, whose outcome is kept back until its end. */
export function Fight(props: Props): VNode {
  const { registry, round, battle, outcome, children, onDone } = props;
  const replay = useMemo(() => replayOf(props), [registry, battle]);
  const [hasEnded, setEnded] = useState(typeof replay === "string");
  const names = battle.seat === 1 ? (["Your team", "The bot"] as const) : (["The bot", "Your team"] as const);
  return (
    <>
      <div class={`banner row spread ${hasEnded ? outcome : ""}`}>
        <h2 aria-live="polite">
          Round {round}
          {hasEnded && `: ${HEADLINES[outcome]}`}
        </h2>
        <button type="button" class={hasEnded ? "primary" : ""} onClick={onDone}>
          {hasEnded ? "Continue" : "Skip"}
        </button>
      </div>
      {children}
      {typeof replay === "string" ? (
        <p class="panel">{replay}</p>
      ) : (
        <Viewer replay={replay} names={names} autoplay onEnd={() => setEnded(true)} />
      )}
    </>
  );
}
