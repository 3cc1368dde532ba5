import { traitsOf, type AnimalClass, type Registry } from "@war/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { mended } from "../app/link.ts";
import type { SetupProps } from "./battle-view.tsx";

export function AnimalCard({ Class }: { Class: AnimalClass }): VNode {
  const { name, emoji = "🐾", maxHp, damage } = Class.species;
  return (
    <>
      <span class="card-title">
        <span aria-hidden="true">{emoji}</span> {name}
      </span>
      <span>
        {maxHp} HP · {damage} damage
      </span>
      {traitsOf(Class).map(({ trait, description }) => (
        <small key={trait.name}>
          <b>{trait.name}:</b> {description}
        </small>
      ))}
    </>
  );
}

/** Choose a position, and then a card to fill it. The choice then moves on, so ten clicks make two teams. */
export function TeamPicker({ registry, setup, onChange }: SetupProps & { registry: Registry }): VNode {
  const { teamSize } = registry.rules;
  const [chosen, setChosen] = useState(0);
  const [side, position] = [Math.floor(chosen / teamSize), chosen % teamSize];
  const withChosen = (name: string): string[][] =>
    setup.teams.map((team, each) => (each === side ? team.with(position, name) : [...team]));
  const fits = ({ species: { name, maxPerTeam = teamSize } }: AnimalClass): boolean =>
    (withChosen(name)[side]?.filter((other) => other === name).length ?? 0) <= maxPerTeam;
  const pick = (name: string): void => {
    onChange({ ...setup, teams: withChosen(name) });
    setChosen((chosen + 1) % (2 * teamSize));
  };

  return (
    <section class="panel stack" aria-label="Teams">
      <div class="row spread">
        <h2>Teams</h2>
        <label>
          <input
            type="checkbox"
            checked={setup.bonus}
            onChange={() => onChange(mended({ ...setup, bonus: !setup.bonus }))}
          />{" "}
          Bonus animals and moves
        </label>
      </div>
      {setup.teams.map((team, each) => (
        <div key={each} class="slots" role="group" aria-label={`Player ${each + 1}'s positions`}>
          <b class={`side ${each ? "second" : "first"}`}>Player {each + 1}</b>
          {team.map((name, at) => (
            <button
              key={at}
              type="button"
              aria-pressed={chosen === teamSize * each + at}
              aria-label={`Position ${at}: ${name}`}
              onClick={() => setChosen(teamSize * each + at)}
            >
              <span aria-hidden="true">{registry.animal(name).Class.species.emoji ?? "🐾"}</span>{" "}
              <span class="name">{name}</span>
            </button>
          ))}
        </div>
      ))}
      <p class="hint">
        Pick a card for Player {side + 1}’s position {position}. The address of this page is the battle, so share it.
      </p>
      <div class="cards">
        {registry.animals.map(({ name, Class }) => (
          <button key={name} type="button" class="card" disabled={!fits(Class)} onClick={() => pick(name)}>
            <AnimalCard Class={Class} />
          </button>
        ))}
      </div>
    </section>
  );
}
