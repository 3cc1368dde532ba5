// A TypeDoc plugin that makes the search find `Registry.register`, and rank an export above a member of the same name.
// It fails the build if a name does not find its own page first.
import { IndexEvent, ReflectionKind, Renderer } from "typedoc";
import { apiNames } from "./api-names.js";
import { checkSearch } from "./check-search.js";

export function load(app) {
  app.renderer.on(IndexEvent.PREPARE_INDEX, (event) => {
    const names = new Map(apiNames(event.searchResults[0].project).map(({ name, reflection }) => [reflection, name]));
    // It must outweigh a mention of the name in the comment of something else.
    event.searchFieldWeights.fullName = 50;
    event.searchResults.forEach((reflection, index) => {
      const name = reflection.isDocument() ? reflection.name : names.get(reflection);
      if (name === undefined) return;
      event.searchFields[index].fullName = name;
      reflection.relevanceBoost = boostOf(reflection, name);
    });
  });
  app.renderer.on(Renderer.EVENT_END, ({ project, outputDirectory }) => {
    for (const fault of checkSearch(project, outputDirectory)) app.logger.error(fault);
  });
}

function boostOf(reflection, name) {
  // A query matches every name that contains it, and the shortest of those is the one that was typed in full.
  const brevity = 10 / name.length;
  if (reflection.parent.kindOf(ReflectionKind.Module | ReflectionKind.Project)) return 4 * brevity;
  return reflection.flags.isInherited ? brevity / 10 : brevity;
}
