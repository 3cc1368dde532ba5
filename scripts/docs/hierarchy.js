// A TypeDoc plugin that reads who extends whom from the built classes. TypeDoc cannot see through a base that is a call,
// such as `Animal.with(…)` or `bestOf(…)`.
import * as animals from "@war/animals";
import * as bonus from "@war/bonus";
import * as core from "@war/core";
import * as players from "@war/players";
import { Converter, ReferenceType, ReflectionKind } from "typedoc";

const values = { ...core, ...animals, ...bonus, ...players };
const descends = (child, parent) => values[child.name].prototype instanceof values[parent.name];
const classesOf = (project) => project.getReflectionsByKind(ReflectionKind.Class).filter(({ name }) => name in values);
const reference = (page) => ReferenceType.createResolvedReference(page.name, page, page.project);

export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    const classes = classesOf(project);
    for (const page of classes) {
      const ancestors = classes.filter((other) => descends(page, other));
      const parents = ancestors.filter((ancestor) => !ancestors.some((other) => descends(other, ancestor)));
      if (parents.length > 0) page.extendedTypes = parents.map(reference);
    }
  });
  // A page lists only direct subclasses, which would leave Cerberus, a Dog, off the page of Animal.
  app.converter.on(Converter.EVENT_END, ({ project }) => {
    const classes = classesOf(project);
    for (const page of classes) {
      let level = page.typeHierarchy;
      while (level && !level.isTarget) level = level.next;
      const indirect = classes.filter((other) => descends(other, page) && !isChild(other, page));
      if (level?.next) level.next.types = [...level.next.types, ...indirect.map(reference)];
    }
  });
}

function isChild(page, parent) {
  return page.extendedTypes.some(({ reflection }) => reflection === parent);
}
