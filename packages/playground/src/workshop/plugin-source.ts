import * as bonus from "@war/bonus";
import type { AnimalRecipe } from "@war/lab";

/** A recipe of stock traits as a TypeScript plugin. The user's text appears only inside string literals. */
export function pluginSource({ species, traits = [] }: AnimalRecipe): { fileName: string; code: string } {
  const names = traits.map(({ name }) => name);
  const letters = species.name.replace(/[^A-Za-z\d]/g, "");
  const className = /^[A-Z]/.test(letters) && ![...names, "Animal"].includes(letters) ? letters : "MyAnimal";
  const literal = (object: object): string => {
    const fields = Object.entries(object).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
    return fields.length > 0 ? `{ ${fields.join(", ")} }` : "";
  };
  const imports = Object.entries({
    animals: names.filter((name) => !(name in bonus)),
    bonus: names.filter((name) => name in bonus),
    core: ["Animal"],
  }).flatMap(([source, list]) =>
    list.length > 0 ? [`import { ${list.toSorted().join(", ")} } from "@war/${source}";`] : [],
  );
  const base = `Animal.with(${traits.map(({ name, options = {} }) => `${name}(${literal(options)})`).join(", ")})`;
  return {
    fileName: `${letters.toLowerCase() || "animal"}.ts`,
    code: `${imports.join("\n")}

export default class ${className} extends ${base} {
  static readonly species = ${literal(species)};
}
`,
  };
}
