import { printable, traitsOf, type AnimalClass, type Entry, type Species } from "@war/core";
import { colors, print, printJson } from "../io/output.ts";
import { table } from "../io/table.ts";
import { loadRegistry, type PluginFlags } from "../registry.ts";

interface ListedAnimal extends Species {
  readonly id: number;
  readonly traits: readonly { name: string; options: object; description: string }[];
}

export async function list(flags: PluginFlags & { readonly json?: boolean }): Promise<void> {
  const registry = await loadRegistry(flags);
  const animals = registry.animals.map(describeAnimal);
  const specialMoves = registry.specialMoves.map(({ name, family, needs }) => ({ name, family: family.name, needs }));
  const players = registry.players.map(({ id, name }) => ({ id, name }));
  if (flags.json) return printJson({ animals, specialMoves, players });

  const sections = [
    table(["ID", "Animal", "HP", "Damage", "Abilities"], animals.flatMap(animalRows)),
    table(
      ["Special move", "Needs"],
      specialMoves.map(({ name, family, needs }) => [name, `${needs} ${family}`]),
    ),
    table(
      ["ID", "Arena player type"],
      players.map(({ id, name }) => [String(id), name]),
    ),
  ];
  await print(sections.join("\n"));
}

function describeAnimal({ id, name, Class }: Entry<AnimalClass>): ListedAnimal {
  const traits = traitsOf(Class).map(({ trait, options, description }) => ({ name: trait.name, options, description }));
  return { ...Class.species, id, name, traits };
}

/** One row for each ability, with the animal's numbers on the first. */
function animalRows(animal: ListedAnimal): string[][] {
  const [first = "", ...others] = [
    ...animal.traits.map(({ name, description }) => colors.cyan(name) + (description && `: ${printable(description)}`)),
    animal.description && printable(animal.description),
    animal.maxPerTeam && `At most ${animal.maxPerTeam} to a team.`,
    animal.summonOnly && "Can only be summoned.",
  ].filter((line) => typeof line === "string");
  const name = `${animal.emoji ?? "  "} ${colors.bold(animal.name)}`;
  return [
    [String(animal.id), name, String(animal.maxHp), String(animal.damage), first],
    ...others.map((line) => ["", "", "", "", line]),
  ];
}
