// A TypeDoc plugin that gives each file of docs/examples a highlighted page. The page is registered under the file's
// path, so a Markdown link to the file opens the page in the site, and the file itself in the repository.
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Converter, DocumentReflection, normalizePath } from "typedoc";

const FOLDER = "docs/examples";

export function load(app) {
  app.converter.on(Converter.EVENT_BEGIN, ({ project }) => {
    for (const file of readdirSync(FOLDER).filter((name) => /(?<!\.test)\.(ts|csv)$/.test(name))) {
      const path = resolve(FOLDER, file);
      const content = [
        { kind: "text", text: `# ${file}\n\nThis is \`${FOLDER}/${file}\` in the repository.\n\n` },
        {
          kind: "code",
          text: `\`\`\`\`${file.endsWith(".ts") ? "ts" : "text"}\n${readFileSync(path, "utf8")}\`\`\`\``,
        },
      ];
      const page = new DocumentReflection(file, project, content, { group: "Gallery" });
      project.addChild(page);
      project.registerReflection(page, undefined, normalizePath(path));
    }
  });
}
