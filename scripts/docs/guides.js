// A TypeDoc plugin that links each export to the page of the manual that teaches it. The page follows from the export's
// source file, so a new export in a known folder needs no line here.
import { basename } from "node:path";
import { JSX, ReflectionKind, Renderer } from "typedoc";
import { apiNames } from "./api-names.js";
import { fileOf } from "./manual.js";

/** The first pattern that fits `package/src/file.ts#Name` wins. A member has a link only if it differs from its parent's. */
const GUIDES = [
  [/#Lab\.balance$|\/analyses\/balance\//, "balancing"],
  [/^shop\/|\/(shop|over-runs)\.ts|^lab\/src\/runs\/|#Lab\.run$/, "shop"],
  [/#Game\.(on|snapshot|fork|toJSON|fromJSON)$|\/battle\/record\//, "events"],
  [/^lab\/|\/battle\/light\//, "lab"],
  [/^abilities\/|\/unit\.ts/, "sheets"],
  [/^players\/|^core\/src\/arena\//, "arena"],
  [/\/traits\/|\/(trait|parse-trait|special-move)\.ts/, "traits"],
  [/\/(aura|reactions|status|statuses|team)\.ts|#Animal\.(on\w+|guards|\w+Status|changeStats)$/, "reactions"],
  [/\/(line|turns)\.ts/, "turns"],
  [/^(animals|bonus)\//, "animal-war"],
  [/\/(animal|define-animal|species|game|plan|random)\.ts/, "tutorial"],
  [/^core\/src\/(plugin\.ts|testing\/)/, "plugins"],
  [/^core\//, "registry"],
];

export function load(app) {
  const guides = new Map();
  app.renderer.on(Renderer.EVENT_BEGIN, ({ project }) => {
    const pages = new Map(project.getReflectionsByKind(ReflectionKind.Document).map((page) => [fileOf(page), page]));
    const files = new Map();
    // An export comes before its members.
    for (const { name, reflection } of apiNames(project)) {
      const { parent } = reflection;
      const file = files.get(parent) ?? sourceOf(reflection);
      const guide = pages.get(GUIDES.find(([pattern]) => pattern.test(`${file}#${name}`))?.[1]);
      files.set(reflection, file);
      if (!guide) app.logger.error(`No page of the manual is listed for ${name} in scripts/docs/guides.js.`);
      else if (guide !== guides.get(parent)) guides.set(reflection, guide);
    }
  });
  app.renderer.hooks.on("comment.beforeTags", (context, _, reflection) => {
    const guide = guides.get(reflection.isSignature() ? reflection.parent : reflection);
    const link = guide && JSX.createElement("a", { href: context.urlTo(guide) }, guide.name);
    return link && JSX.createElement("p", { class: "guide" }, "In the manual: ", link);
  });
}

function sourceOf(reflection) {
  const { packageName, packagePath } = reflection.project.getSymbolIdFromReflection(reflection);
  return `${basename(packageName)}/${packagePath}`;
}
