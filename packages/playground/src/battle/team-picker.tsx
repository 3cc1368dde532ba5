import type { NamedSlot, Registry } from "@war/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addedFirst } from "../app/added.ts";
import { BonusSwitch } from "../app/controls.tsx";
import { fieldable, isSame } from "../app/roster.ts";
import { fitted, itemsIn, nameIn, slotOf, type Team } from "../app/slots.ts";
import type { StoreProps } from "../app/state.ts";
import { costOf, refusalOf } from "../app/teams.ts";
import { Problem } from "../page.tsx";
import { AnimalCard } from "./animal-card.tsx";
import { findCards, SORTS, type Sort } from "./find-cards.ts";
import { ItemPicker } from "./item-picker.tsx";
import { problemsIn } from "./play.ts";
import { Positions } from "./positions.tsx";

/** Choose a position, and then a card to fill it. The choice then moves on, so one click a position makes two teams. */
export function TeamPicker({ store, registry }: StoreProps & { registry: Registry }): VNode {
  const { teams, drafts } = store.setup;
  const { teamSize, budget = Infinity, closeRanks } = registry.rules;
  const [chosen, setChosen] = useState({ side: 0, position: 0 });
  const [search, setSearch] = useState("");
  const [sort, setSort] = useState<Sort>("roster");
  const { side } = chosen;
  const own = teams[side] ?? [];
  const position = Math.min(chosen.position, own.length - 1);
  const problems = problemsIn(registry, store.setup);
  const all = addedFirst(registry, fieldable(registry));
  const found = findCards(registry, all, search, sort);

  const setTeam = (each: number, team: Team, at: number): void => {
    if (!isSame(team, teams[each])) store.setSetup({ teams: teams.with(each, fitted(team, teamSize)) });
    setChosen({ side: each, position: at });
  };
  const fill = (slot: NamedSlot): void => setTeam(side, own.with(position, slot), position);

  const card = (name: string): VNode => {
    const team = own.with(position, name);
    const refusal = refusalOf(registry, team, name);
    const over = costOf(registry, team) - budget;
    const draft = drafts.find((each) => each.name === name);
    const pick = (): void => {
      if (refusal) return;
      fill(slotOf(name, itemsIn(own[position])));
      setChosen(position + 1 < own.length ? { side, position: position + 1 } : { side: 1 - side, position: 0 });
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
          <Positions
            key={each}
            {...{ registry, team }}
            side={each}
            chosen={each === side ? position : undefined}
            onChoose={(at) => {
              store.settle();
              setChosen({ side: each, position: at });
            }}
            onMove={(from, to) => setTeam(each, team.toSpliced(from, 1).toSpliced(to, 0, team[from] ?? null), to)}
            onEmpty={(at) => setTeam(each, team.with(at, null), at)}
          />
        ))}
        <div class="advice">
          {problems.length > 0 ? (
            <Problem>{problems.join(" ")}</Problem>
          ) : (
            <p class="hint">
              Pick a card for Player {side + 1}’s position {position}. To move an animal, drag it or press ← or →.
              {closeRanks && " The front is on the left."}
            </p>
          )}
        </div>
      </div>
      <ItemPicker
        {...{ store, registry }}
        place={["position", side, position, nameIn(own[position]) ?? ""]}
        slot={own[position] ?? null}
        onChange={fill}
      />
      <div class="row finder">
        <input
          type="search"
          aria-label="Search the cards"
          placeholder="Search names, tags and text"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <select
          aria-label="Sort the cards"
          value={sort}
          onChange={({ currentTarget }) => setSort(currentTarget.value as Sort)}
        >
          {Object.keys(SORTS).map((each) => (
            <option key={each} value={each}>
              By {each}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => fill(null)}>
          Empty the position
        </button>
      </div>
      <div class="cards offer" role="group" aria-label="Cards">
        {found.map(card)}
        <p class="hint" aria-live="polite">
          {found.length < all.length && `${found.length} of ${all.length} cards match.`}
        </p>
      </div>
    </section>
  );
}
