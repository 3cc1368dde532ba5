import { formatSlot, type Registry } from "@war/core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Working } from "../app/controls.tsx";
import type { Answers, Question } from "../app/questions.ts";
import { isSame } from "../app/roster.ts";
import { fitted, type Team } from "../app/slots.ts";
import type { StoreProps } from "../app/state.ts";
import { useLab } from "../app/use-lab.ts";
import { Problem } from "../page.tsx";

/** An answer in words, and the teams that it offers for one side. */
export interface Found {
  readonly summary: string;
  readonly side: number;
  readonly choices: readonly { readonly team: Team; readonly record: string }[];
}

interface Props<Asked extends Question> extends StoreProps {
  readonly registry: Registry;
  readonly label: string;
  readonly title: string;
  readonly hint: string;
  /** A button for each player. One whose teams cannot play has no question. */
  readonly buttons: readonly { readonly text: string; readonly question: Asked | undefined }[];
  readonly read: (answer: Answers[Asked["kind"]], player: number) => Found;
}

/** Asks the lab for teams, and fields the one that is chosen. */
export function TeamSearch<Asked extends Question>(props: Props<Asked>): VNode {
  const { store, registry, label, title, hint, buttons, read } = props;
  const [asked, setAsked] = useState<{ question: Asked | undefined; player: number; presses: number }>();
  // An answer holds only while the teams that it is about, and the roster, stay as they were.
  const question = asked && isSame(buttons[asked.player]?.question, asked.question) ? asked.question : undefined;
  const { answer, problem, progress, isBusy, stop } = useLab(question, asked?.presses);
  const found = answer && asked && read(answer, asked.player);

  // Stop and the choices go away when they have served, and the focus must not go with them.
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) opener.current?.focus({ preventScroll: true });
  }, [isBusy, !found]);

  const field = (side: number, team: Team): void => {
    store.setSetup({ teams: store.setup.teams.with(side, fitted(team, registry.rules.teamSize)) });
    scrollTo(0, 0);
  };
  return (
    <section class="panel stack search" aria-label={label}>
      <h2>{title}</h2>
      <div class="row">
        {buttons.map(({ text, question }, player) => (
          <button
            key={player}
            type="button"
            disabled={!question}
            onClick={({ currentTarget }) => {
              opener.current = currentTarget;
              setAsked({ question, player, presses: (asked?.presses ?? 0) + 1 });
            }}
          >
            {text}
          </button>
        ))}
      </div>
      <div class="stack found">
        {isBusy && <Working progress={progress} onStop={stop} />}
        <p class="hint" role="status">
          {found?.summary ?? hint}
        </p>
        {problem && <Problem>{problem}</Problem>}
        {found?.choices.map(({ team, record }, index) => (
          <button key={index} type="button" class="card" onClick={() => field(found.side, team)}>
            <b>{team.map((slot) => formatSlot(slot, registry)).join(", ")}</b>
            <small>{record}</small>
          </button>
        ))}
      </div>
    </section>
  );
}
