import type { Registry } from "@war/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addedFirst } from "../app/added.ts";
import { BonusSwitch } from "../app/controls.tsx";
import { fieldable } from "../app/roster.ts";
import { nameIn } from "../app/slots.ts";
import type { StoreProps } from "../app/state.ts";
import { costOf, problemsOf, refusalOf, speciesNamed, type Team } from "../app/teams.ts";
import { Problem } from "../page.tsx";
import { AnimalCard } from "./animal-card.tsx";

interface SlotsProps {
  readonly registry: Registry;
  readonly team: Team;
  readonly side: number;
  /** The position that the next card fills, if it is in this team. */
  readonly chosen: number | undefined;
  readonly onChoose: (position: number) => void;
}

function Slots({ registry, team, side, chosen, onChoose }: SlotsProps): VNode {
  const { budget } = registry.rules;
  const cost = costOf(registry, team);
  return (
    <div
      class={`slots ${team.length > 5 ? "crowded" : ""}`}
      role="group"
      aria-label={`Player ${side + 1}'s positions`}
      style={{ "--team-size": team.length }}
    >
      <div class="owner">
        <b class={`side ${side ? "second" : "first"}`}>Player {side + 1}</b>
        {budget !== undefined && (
          <small class={cost > budget ? "wrong" : ""}>
            Costs {cost} of {budget}
          </small>
        )}
      </div>
      {team
        .map((slot) => nameIn(slot) ?? "empty")
        .map((name, position) => (
          <button
            key={position}
            type="button"
            class={refusalOf(registry, team, name) ? "wrong" : ""}
            aria-pressed={chosen === position}
            aria-label={`Position ${position}: ${name}`}
            title={name}
            onClick={() => onChoose(position)}
          >
            <span aria-hidden="true">{speciesNamed(registry, name)?.emoji ?? "🐾"}</span>{" "}
            <span class="name">{name}</span>
          </button>
        ))}
    </div>
  );
}

/** Choose a position, and then a card to fill it. The choice then moves on, so one click a position makes two teams. */
export function TeamPicker({ store, registry }: StoreProps & { registry: Registry }): VNode {
  const { teams, drafts } = store.setup;
  const { teamSize, budget = Infinity } = registry.rules;
  const [chosen, setChosen] = useState(0);
  const [side, position] = [Math.floor(chosen / teamSize), chosen % teamSize];
  const problems = teams.flatMap((team, each) =>
    problemsOf(registry, team).map((text) => `Player ${each + 1}: ${text}`),
  );

  const card = (name: string): VNode => {
    const team = teams[side]?.with(position, name) ?? [];
    const refusal = refusalOf(registry, team, name);
    const over = costOf(registry, team) - budget;
    const draft = drafts.find((each) => each.name === name);
    const pick = (): void => {
      if (refusal) return;
      store.setSetup({ teams: teams.with(side, team) });
      setChosen((chosen + 1) % (2 * teamSize));
    };
    // A card that breaks the budget can still be picked, since the next pick may make up for it.
    return (
      <button key={name} type="button" class="card" aria-disabled={refusal !== undefined} onClick={pick}>
        <AnimalCard registry={registry} name={name} />
        {draft && <small class="made">{draft.isNew ? "Made" : "Changed"} in a Workshop</small>}
        {(refusal ?? over > 0) && <small class="wrong">{refusal ?? `${over} over the budget`}</small>}
      </button>
    );
  };

  return (
    <section class="panel stack picker" aria-label="Teams">
      <div class="row spread">
        <h2>Teams</h2>
        <BonusSwitch store={store} />
      </div>
      <div class="line-up">
        {teams.map((team, each) => (
          <Slots
            key={each}
            {...{ registry, team }}
            side={each}
            chosen={each === side ? position : undefined}
            onChoose={(at) => setChosen(teamSize * each + at)}
          />
        ))}
        {problems.length > 0 && <Problem>{problems.join(" ")}</Problem>}
      </div>
      <p class="hint">
        Pick a card for Player {side + 1}’s position {position}. The address of this page is the battle, so share it.
      </p>
      <div class="cards">{addedFirst(registry, fieldable(registry)).map(card)}</div>
    </section>
  );
}
