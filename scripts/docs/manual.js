// A TypeDoc plugin that names each page of the manual after its first heading and puts it in its section, so that the
// Markdown needs no front matter.
import { basename } from "node:path";
import { Comment, Converter } from "typedoc";

/** The files of `docs/`, in the sections and the order of the README's table. */
export const MANUAL = {
  "The library": ["install", "tutorial", "traits", "reactions", "registry", "turns", "events", "plugins"],
  "Designing a game": ["own-game", "sheets", "shop", "playground", "lab", "balancing"],
  Reference: ["cli", "animal-war", "arena", "method", "performance", "upgrading", "architecture", "releasing"],
};

/** A page's file, without its folder and `.md`. */
export const fileOf = (page) => basename(page.project.files.getReflectionPath(page), ".md");

export function load(app) {
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, page) => {
    const file = fileOf(page);
    const heading = /^# (.+)/m.exec(Comment.combineDisplayParts(page.content));
    if (heading) page.name = heading[1].replaceAll("`", "");
    else app.logger.error(`docs/${file}.md needs a heading, which is its name in the site.`);
    page.frontmatter.group = Object.keys(MANUAL).find((section) => MANUAL[section].includes(file));
  });
}
