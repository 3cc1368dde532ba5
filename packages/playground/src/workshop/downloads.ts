// The files that the Workshop gives.
import * as animals from "@war/animals";
import * as bonus from "@war/bonus";
import { writePatch } from "@war/core";
import { gamePatches, gameRegistry, phrases } from "../app/game.ts";
import { patchOf, registryFor, sentencesOf, type Draft } from "../app/roster.ts";
import { without } from "../app/work.ts";
import { ABILITY } from "../app/drafts.ts";

const PACKAGES: Readonly<Record<string, Readonly<Record<string, unknown>>>> = { animals, bonus };

/** A file for `war --patch`. */
export function patchFile(drafts: readonly Draft[]): string {
  return writePatch(patchOf(drafts), gamePatches);
}

/**
 * New animals as a TypeScript file for `war --plugin`. Stock traits are imported. The page cannot know where a game's own
 * traits are defined, so an animal that has any gets its traits by name, from the plugin's patch. The same
 * goes for a game's own phrases: where there are any, sentences are read once the other plugins are known.
 */
export function pluginFile(given: readonly Draft[]): [name: string, text: string] {
  const drafts = withNumbersInSentences(given);
  const known = gameRegistry(true).traits;
  const packageOf = (trait: string): string | undefined =>
    Object.keys(PACKAGES).find((each) => PACKAGES[each]?.[trait] === known.find(({ name }) => name === trait));
  const traitsIn = (some: readonly Draft[]): string[] =>
    [...new Set(some.flatMap(({ changes }) => Object.keys(changes.traits ?? {})))].sort();
  const linked = drafts.filter(({ ability }) => ability && phrases.length > 0);
  const patched = drafts.filter((draft) => linked.includes(draft) || !traitsIn([draft]).every(packageOf));
  const imports = Object.keys(PACKAGES).flatMap((each) => {
    const names = traitsIn(drafts).filter((trait) => packageOf(trait) === each);
    return names.length > 0 ? [`import { ${names.join(", ")} } from "@war/${each}";\n`] : [];
  });

  const classNames = classNamesOf(drafts);
  const classes = drafts.map((draft, index) => {
    const { traits = {}, ...numbers } = draft.changes;
    const uses = [
      ...(draft.ability && !linked.includes(draft) ? [`Ability(${JSON.stringify(draft.ability)})`] : []),
      ...Object.entries(patched.includes(draft) ? {} : traits).map(([name, options]) => `${name}(${literal(options)})`),
    ];
    return `export class ${classNames[index] ?? ""} extends ${uses.length > 0 ? `Animal.with(${uses.join(", ")})` : "Animal"} {
  static readonly species = ${literal({ name: draft.name, ...numbers, tier: draft.tier, summonOnly: draft.summonOnly, emoji: draft.emoji })};
}\n\n`;
  });

  const stem = (drafts.length === 1 ? lettersOf(drafts[0]?.name ?? "").toLowerCase() : "") || "animals";
  const patch = patchOf(patched.map((draft) => ({ ...draft, changes: { traits: draft.changes.traits ?? {} } })));
  const links = linked.map(
    (draft) =>
      `      ${classNames[drafts.indexOf(draft)] ?? ""}.with(Ability(${JSON.stringify(draft.ability)}, { phrases })),\n`,
  );
  const link = `link(game) {
    const phrases = game.plugins.flatMap((plugin) => plugin.phrases ?? []);
    return [\n${links.join("")}    ];
  }`;
  const fields = [
    `name: ${JSON.stringify(`workshop-${stem}`)}`,
    `animals: [${classNames.join(", ")}]`,
    ...(traitsIn(patched).some(packageOf) ? [`traits: [${traitsIn(patched).filter(packageOf).join(", ")}]`] : []),
    ...(linked.length > 0 ? [link] : []),
    ...(patched.length > 0 ? [`patch: ${JSON.stringify(patch, null, 2).replaceAll("\n", "\n  ")}`] : []),
  ];
  if (drafts.some(({ ability }) => ability)) imports.unshift('import { Ability } from "@war/abilities";\n');
  const head = `${imports.join("")}import { Animal, definePlugin } from "@war/core";\n\n`;
  return [`${stem}.ts`, `${head}${classes.join("")}export default definePlugin({\n  ${fields.join(",\n  ")},\n});\n`];
}

function withNumbersInSentences(drafts: readonly Draft[]): Draft[] {
  const registry = registryFor({ bonus: true, drafts });
  return drafts.map((draft) => ({
    ...draft,
    ability: sentencesOf(registry.card(draft.name).Class),
    changes: { ...draft.changes, traits: without(draft.changes.traits ?? {}, ABILITY) },
  }));
}

/** The user's text appears in code only as these letters, or inside string literals. */
function lettersOf(name: string): string {
  return name.normalize().replace(/\P{ID_Continue}/gu, "");
}

/** The prefix keeps a class from hiding a global, such as `Object`, or an import. */
function classNamesOf(drafts: readonly Draft[]): string[] {
  const names = drafts.map(
    ({ name }) => `My${lettersOf(name).replace(/^./u, (first) => first.toUpperCase()) || "Animal"}`,
  );
  return names.map((name, index) => (names.indexOf(name) === index ? name : `${name}$${index}`));
}

function literal(object: object): string {
  const fields = Object.entries(object)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "";
}
