// A TypeDoc plugin that makes the search find `Registry.register`, and rank an export above a member of the same name.
// It ranks the manual near the top for the words that it explains, and leaves out inherited members. It fails the
// build if a name does not find its own page first.
import { IndexEvent, ReflectionKind, Renderer } from "typedoc";
import { apiNames } from "./api-names.js";
import { checkSearch } from "./check-search.js";
import { fileOf } from "./manual.js";

export function load(app) {
  app.renderer.on(IndexEvent.PREPARE_INDEX, (event) => {
    const names = new Map(apiNames(event.searchResults[0].project).map(({ name, reflection }) => [reflection, name]));
    // Every animal has a copy of each member of Animal, and those would be all ten results.
    for (let index = event.searchResults.length - 1; index >= 0; index--) {
      if (isInherited(event.searchResults[index])) event.removeResult(index);
    }
    // lunr marks a text down for its length, and a page of the manual is hundreds of times the length of a comment.
    event.searchFieldWeights.document = 100;
    // It must outweigh a mention of the name in the comment of something else.
    event.searchFieldWeights.fullName = 50;
    event.searchResults.forEach((reflection, index) => {
      if (reflection.isDocument()) {
        event.searchFields[index].fullName = `${fileOf(reflection)} ${reflection.name}`;
        // With no dots, a page that mentions `registry.use` is no rival to that method's own entry.
        event.searchFields[index].document = reflection.content.map(({ text }) => text.replaceAll(".", " ")).join(" ");
        reflection.relevanceBoost = reflection.frontmatter.group === "Gallery" ? 0.1 : 5;
      } else if (names.has(reflection)) {
        event.searchFields[index].fullName = names.get(reflection);
        reflection.relevanceBoost = boostOf(reflection, names.get(reflection));
      }
    });
  });
  app.renderer.on(Renderer.EVENT_END, ({ project, outputDirectory }) => {
    for (const fault of checkSearch(project, outputDirectory)) app.logger.error(fault);
  });
}

function boostOf(reflection, name) {
  // A query matches every name that contains it, and the shortest of those is the one that was typed in full.
  const brevity = 10 / name.length;
  // These repeat members of Animal and Team, and would push the manual down.
  if (/^Unit(Team)?\./.test(name)) return brevity / 10;
  return reflection.parent.kindOf(ReflectionKind.Module) ? 8 * brevity : brevity;
}

function isInherited({ flags, parent }) {
  return flags.isInherited || (parent !== undefined && isInherited(parent));
}
