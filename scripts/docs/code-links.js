// A TypeDoc plugin that links a code span of the manual to the export or member that it names. The Markdown then needs
// no {@link}, which a Git host would show raw.
import { Converter, ReflectionKind } from "typedoc";
import { apiNames } from "./api-names.js";

/** These plugins share their names with keys and options, which is what the manual more often means. */
const AMBIGUOUS = ["animals", "players", "bonus"];

export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    const targets = new Map(
      apiNames(project)
        // `Dragon.maxHp` is the name of a knob, and not the accessor that a Dragon inherits.
        .filter(({ name, reflection }) => !AMBIGUOUS.includes(name) && !reflection.flags.isInherited)
        .map(({ name, reflection }) => [name, reflection]),
    );
    project.readme = withLinks(project.readme, targets);
    for (const page of project.getReflectionsByKind(ReflectionKind.Document)) {
      page.content = withLinks(page.content, targets);
    }
  });
}

function withLinks(parts, targets) {
  let line = "";
  return parts.map((part) => {
    const isInHeadingOrLink = /^#|\[[^\]]*$/.test(line);
    line = (line + (part.kind === "code" ? "code" : part.text)).split("\n").at(-1);
    const span = part.kind === "code" && /^`(([\w.]+)(?:\(\))?)`$/.exec(part.text);
    if (!span || isInHeadingOrLink) return part;
    const [, text, name] = span;
    // The manual often names a member through an instance, as in `registry.use`.
    const target = targets.get(name.includes(".") ? name[0].toUpperCase() + name.slice(1) : name);
    return target ? { kind: "inline-tag", tag: "@linkcode", text, target } : part;
  });
}
