import type { Registry } from "@war/core";
import { formatRunEvent, type Run } from "@war/shop";
import type { VNode } from "preact";
import { CardFace, emojiOf } from "./card-face.tsx";
import { OUTCOMES } from "./news.ts";
import type { Progress } from "./progress.ts";

interface Props {
  readonly registry: Registry;
  readonly run: Run;
  readonly rounds: Progress["rounds"];
  readonly onAgain: () => void;
}

/** How a run went: its last team, and each round's purchases and outcome. */
export function Ending({ registry, run: { round, lives, wins, team, rules }, rounds, onAgain }: Props): VNode {
  return (
    <>
      <div class={`banner stack ${lives > 0 ? "win" : "loss"}`}>
        <h2 tabIndex={-1}>{lives > 0 ? "You made it to the end!" : "Out of lives"}</h2>
        <p>{formatRunEvent({ type: "end", round, lives, wins })}</p>
        <button type="button" class="primary" onClick={onAgain}>
          Play again
        </button>
      </div>
      <section class="meadow" aria-label="Your last team">
        <h2>Your last team</h2>
        <div class="pieces">
          {team.map((member, at) => (
            <div key={at} class="piece">
              <CardFace registry={registry} card={member} levels={rules.levels} />
            </div>
          ))}
        </div>
      </section>
      <ol class="panel rounds" aria-label="The rounds">
        {rounds.map(({ bought, team: fielded, outcome }, at) => (
          <li key={at}>
            <b class={outcome}>{`Round ${at + 1}: ${OUTCOMES[outcome]}`}</b>
            <span role="img" aria-label={fielded.join(", ") || "No team"} title={fielded.join(", ")}>
              {fielded.map((name) => emojiOf(registry, name)).join(" ")}
            </span>
            <span>Bought {bought.join(", ") || "nothing"}.</span>
          </li>
        ))}
      </ol>
    </>
  );
}
