// A TypeDoc plugin that names each page of the manual after its first heading and puts it in its section, so that the
// Markdown needs no front matter.
import { basename } from "node:path";
import { Comment, Converter } from "typedoc";

/** The files of `docs/`, in the order of the navigation. */
export const MANUAL = {
  Tutorial: ["install", "tutorial"],
  Guides: [
    "sheets",
    "own-game",
    "traits",
    "reactions",
    "turns",
    "registry",
    "plugins",
    "lab",
    "balancing",
    "playground",
  ],
  Reference: ["animal-war", "arena", "events", "cli", "performance", "architecture", "releasing"],
};

export function load(app) {
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, page) => {
    const file = basename(page.project.files.getReflectionPath(page), ".md");
    const heading = /^# (.+)/m.exec(Comment.combineDisplayParts(page.content));
    if (heading) page.name = heading[1].replaceAll("`", "");
    else app.logger.error(`docs/${file}.md needs a heading, which is its name in the site.`);
    page.frontmatter.group = Object.keys(MANUAL).find((section) => MANUAL[section].includes(file));
  });
}
