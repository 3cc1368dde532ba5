// A TypeDoc plugin that fails the build if the page of an animal, a player type or a status has no example.
import * as core from "@war/core";
import { Converter, ReflectionKind } from "typedoc";

const GROUPS = ["Animals", "Player types"];

export function load(app) {
  app.converter.on(Converter.EVENT_END, ({ project }) => {
    const groups = project.children.flatMap(({ groups }) => groups).filter(({ title }) => GROUPS.includes(title));
    const statuses = project
      .getReflectionsByKind(ReflectionKind.Class)
      .filter(({ name }) => core[name]?.prototype instanceof core.Status);
    for (const { name, comment } of [...groups.flatMap(({ children }) => children), ...statuses]) {
      if (!comment?.getTag("@example")) app.logger.error(`${name} needs an @example.`);
    }
  });
}
