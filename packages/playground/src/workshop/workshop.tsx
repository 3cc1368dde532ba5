import type { AnimalClass, Species } from "@war/core";
import type { AnimalRecipe, RateAnswer } from "@war/lab";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../app/files.ts";
import { mended, registryFor, type Setup } from "../app/link.ts";
import { useLab } from "../app/use-lab.ts";
import { AnimalCard } from "../battle/team-picker.tsx";
import { RatingsChart } from "../charts/ratings.tsx";
import { messageOf, Problem } from "../page.tsx";
import { formProblem } from "./form-problem.ts";
import { pluginSource } from "./plugin-source.ts";
import { NumberField, TraitForm } from "./trait-form.tsx";

const HEDGEHOG: AnimalRecipe = {
  species: { name: "Hedgehog", maxHp: 22, damage: 3, emoji: "🦔" },
  traits: [
    { name: "Armored", options: { takes: 60 } },
    { name: "Vengeful", options: { damage: 2 } },
  ],
};

/** The animal's class, or what is wrong with it. */
function tryOut(animal: AnimalRecipe): AnimalClass | string {
  const problem = formProblem(animal);
  if (problem) return problem;
  // Against the bonus too, so that switching that on later cannot clash.
  if (registryFor({ bonus: true }).findAnimal(animal.species.name))
    return "A built-in animal has that name. Choose another.";
  try {
    return registryFor({ bonus: true, animal }).animal(animal.species.name).Class;
  } catch (error) {
    return messageOf(error);
  }
}

export function Workshop({
  setup,
  isActive,
  onField,
}: {
  setup: Setup;
  isActive: boolean;
  onField: (setup: Setup) => void;
}): VNode {
  const [animal, setAnimal] = useState(setup.animal ?? HEDGEHOG);
  useEffect(() => setup.animal && setAnimal(setup.animal), [JSON.stringify(setup.animal)]);
  const { species } = animal;
  const outcome = tryOut(animal);
  const isValid = typeof outcome !== "string";
  const { answer, problem, isBusy } = useLab<RateAnswer>(
    isActive && isValid ? { rules: { bonus: setup.bonus, animal } } : undefined,
  );
  const rating = answer?.animals.at(-1);

  const set = (change: Partial<Species>): void => setAnimal({ ...animal, species: { ...species, ...change } });
  const field = (): void =>
    onField(
      mended({
        ...setup,
        animal,
        teams: setup.teams.map((team, side) => (side === 0 ? team.with(2, species.name) : team)),
      }),
    );
  const save = (): void => {
    const { fileName, code } = pluginSource(animal);
    download(fileName, code);
  };

  return (
    <div class="split workshop">
      <section class="panel stack" aria-label="Your animal">
        <h2>Make an animal</h2>
        <div class="row fields">
          <label>
            Name
            <input
              value={species.name}
              maxLength={60}
              onInput={({ currentTarget }) => set({ name: currentTarget.value })}
            />
          </label>
          <label class="number">
            Emoji
            <input
              value={species.emoji ?? ""}
              maxLength={12}
              onInput={({ currentTarget }) => set({ emoji: currentTarget.value })}
            />
          </label>
          <NumberField
            label="Max HP"
            range={{ min: 1, max: 1000 }}
            value={species.maxHp}
            onInput={(maxHp) => set({ maxHp })}
          />
          <NumberField
            label="Damage"
            range={{ min: 0, max: 1000 }}
            value={species.damage}
            onInput={(damage) => set({ damage })}
          />
        </div>
        <TraitForm traits={animal.traits ?? []} onChange={(traits) => setAnimal({ ...animal, traits })} />
      </section>
      <section class="panel stack" aria-label="Its rating" aria-busy={isBusy}>
        <h2>Is it fair?</h2>
        {isValid ? (
          <div class="card">
            <AnimalCard Class={outcome} />
          </div>
        ) : (
          <Problem>{outcome}</Problem>
        )}
        {problem && <Problem>{problem}</Problem>}
        <p class="lead" role="status">
          {!isValid
            ? ""
            : isBusy || !rating
              ? "Rating…"
              : `${rating.name} is ${rating.verdict}: a team with it scores ${(100 * rating.score).toFixed(0)}%.`}
        </p>
        {answer && rating && <RatingsChart ratings={answer.animals} focus={rating.name} />}
        <div class="row">
          <button type="button" class="primary" disabled={!isValid} onClick={field}>
            Field it in a battle
          </button>
          <button type="button" disabled={!isValid} onClick={save}>
            Download as a plugin
          </button>
        </div>
      </section>
    </div>
  );
}
