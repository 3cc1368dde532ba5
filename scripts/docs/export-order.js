// A TypeDoc plugin that lists a package's exports by name. The source order that suits the members of a class would
// follow the paths of files here, which a reader cannot see.
import { Converter } from "typedoc";

export function load(app) {
  app.converter.on(Converter.EVENT_END, ({ project }) => {
    for (const { children } of project.children.flatMap(({ groups }) => groups)) {
      children.sort((a, b) => a.name.localeCompare(b.name, "en"));
    }
  });
}
