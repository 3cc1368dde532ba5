// A TypeDoc plugin that lets {@link WarError} work in every package. TypeDoc looks for a link's target only in the
// package whose page shows the comment, and an animal's page shows comments that it inherits from @war/core.
import { Converter } from "typedoc";
import { apiNames } from "./api-names.js";

/** TypeDoc resolves links at -300, and a lower priority runs later. */
const AFTER_OWN_LINKS = -400;

export function load(app) {
  const resolve = ({ project }) => {
    const targets = new Map(apiNames(project).map(({ name, reflection }) => [name, reflection]));
    for (const { comment } of Object.values(project.reflections)) {
      const parts = comment ? [...comment.summary, ...comment.blockTags.flatMap(({ content }) => content)] : [];
      for (const part of parts) {
        if (part.tag === "@link" && !part.target?.kind && targets.has(part.text)) part.target = targets.get(part.text);
      }
    }
  };
  app.converter.on(Converter.EVENT_RESOLVE_END, resolve, AFTER_OWN_LINKS);
}
