import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { download, readJson } from "../app/files.ts";
import { messageOf, Problem } from "../page.tsx";
import { Match } from "./match.ts";

interface Props {
  readonly match: Match;
  readonly keep: (match: Match) => void;
  /** The game that will replace this one, if the user says so. */
  readonly waiting: Match | undefined;
  readonly setWaiting: (match: Match | undefined) => void;
}

/** Starts, saves and loads games, and says who plays. It asks before it drops a game in progress. */
export function GameControls({ match, keep, waiting, setWaiting }: Props): VNode {
  const [problem, setProblem] = useState("");
  const newGame = useRef<HTMLButtonElement>(null);
  /** The question's buttons go away with it, and would take the focus with them. */
  const answer = (next: Match | undefined): void => {
    if (next) keep(next);
    setWaiting(undefined);
    newGame.current?.focus();
  };
  const begin = (next: Match): void => {
    const { isInProgress } = match;
    if (!isInProgress) keep(next);
    setWaiting(isInProgress ? next : undefined);
    setProblem("");
  };
  const load = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    try {
      if (file) begin(Match.fromFile(await readJson(file)));
    } catch (error) {
      setProblem(`${file?.name ?? "The file"} cannot be loaded. ${messageOf(error)}`);
    }
    input.value = "";
  };
  const toggle = (army: string): void => {
    match.bots = match.bots.includes(army) ? match.bots.filter((each) => each !== army) : [...match.bots, army];
    keep(match);
  };

  return (
    <>
      <div class="row">
        <button type="button" ref={newGame} onClick={() => begin(match.anew())}>
          New game
        </button>
        <button type="button" onClick={() => download("arena.json", match.toFile())}>
          Save
        </button>
        <label class="button">
          Load
          <input
            type="file"
            class="unseen"
            accept=".json,application/json"
            onChange={({ currentTarget }) => void load(currentTarget)}
          />
        </label>
      </div>
      {waiting && (
        <div class="row" role="alert">
          A game is in progress.
          <button type="button" onClick={() => answer(waiting)}>
            Discard it
          </button>
          <button type="button" onClick={() => answer(undefined)}>
            Keep playing
          </button>
        </div>
      )}
      {problem && <Problem>{problem}</Problem>}
      <div class="row">
        {match.armies.map((army) => (
          <label key={army}>
            <input type="checkbox" checked={match.bots.includes(army)} onChange={() => toggle(army)} /> Bot plays {army}
          </label>
        ))}
      </div>
    </>
  );
}
