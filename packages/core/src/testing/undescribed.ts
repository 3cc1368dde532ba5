import type { AnimalClass } from "../battle/plugin-api/animal.ts";
import { ownMethodsOf, traitsOf } from "../battle/plugin-api/trait.ts";
import type { Plugin } from "../plugin.ts";
import type { Warning } from "./trial.ts";

/** A warning for each of the plugins' animals, traits and special moves whose code a player could not learn of. */
export function undescribedIn(plugins: readonly Plugin[]): Warning[] {
  const classes = plugins
    .flatMap(({ animals = [], replaces = [] }) => [...animals, ...replaces])
    .filter((Class): Class is AnimalClass => "species" in Class);
  const held = classes.flatMap((Class) => traitsOf(Class));
  const moves = [
    ...plugins.flatMap(({ specialMoves = [] }) => specialMoves),
    ...held.flatMap(({ trait }) => trait.move ?? []),
  ];
  const silentTraits = held.filter(({ description }) => !description.trim()).map(({ trait }) => trait);

  return [
    ...[...new Set(classes)]
      .filter((Class) => ownMethodsOf(Class).length > 0 && !Class.species.description?.trim())
      .map((Class) =>
        warning(Class.species.name, `its code does (${ownMethodsOf(Class).join(", ")})`, `its species a "description"`),
      ),
    ...[...new Set(silentTraits)].map(({ name }) => warning(name, "this trait does", `it a "describe"`)),
    ...[...new Set(moves)]
      .filter((move) => move.when && !move.condition?.trim())
      .map(({ name }) => warning(name, `this move's "when" asks for`, `it a "condition"`)),
  ];
}

function warning(subject: string, what: string, remedy: string): Warning {
  return { kind: "undescribed", subject, message: `No card says what ${what}. Give ${remedy}.`, command: "war list" };
}
