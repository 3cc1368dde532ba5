// Builds three pages, each one self-contained file that also opens from disk: the playground, and the two templates that
// `war --html` fills in.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import MarkdownIt from "markdown-it";
import { build } from "vite";
import { LICENSES, noticeComment, packagesIn } from "./notices.js";

const PAGES = {
  index: { entry: "playground", title: "@war playground" },
  replay: { entry: "replay", title: "Animal War replay" },
  report: { entry: "report", title: "Animal War balance report" },
};

// Nothing may be fetched, and no text may become code.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; worker-src blob:; img-src data:";

/** The pages, as pairs of a file name and its text. */
export function bundlePages() {
  return Promise.all(Object.entries(PAGES).map(async ([page, about]) => [`${page}.html`, await bundle(page, about)]));
}

/** Gives `import code from "./file.ts?bundle"` that file's whole script as text, from which a worker can be made. */
const scriptAsText = (packages) => ({
  name: "script-as-text",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith("?bundle")) return null;
    const inner = await compile(id.slice(0, -"?bundle".length));
    packages.push(...inner.packages);
    return `export default ${JSON.stringify(inner.code)};`;
  },
});

/** Gives `import html from "./page.md?html"` a page of the manual, with an ID on each heading. */
const manualAsHtml = {
  name: "manual-as-html",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".md?html")) return null;
    const markdown = new MarkdownIt();
    markdown.renderer.rules.heading_open = (tokens, at) => {
      const slug = tokens[at + 1].content
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-");
      return `<${tokens[at].tag} id="${slug}" tabindex="-1">`;
    };
    const text = readFileSync(id.slice(0, -"?html".length), "utf8").replace(/<!--.*?-->/g, "");
    return `export default ${JSON.stringify(markdown.render(text))};`;
  },
};

/** An entry's script and style, and the packages that they hold, a worker's script included. */
async function compile(entry) {
  const packages = [];
  const [{ output }] = await build({
    root: fileURLToPath(new URL(".", import.meta.url)),
    configFile: false,
    logLevel: "warn",
    plugins: [scriptAsText(packages), manualAsHtml],
    build: {
      write: false,
      license: { fileName: LICENSES },
      lib: { entry, formats: ["iife"], name: "war", cssFileName: "style" },
      // The library's errors name classes.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  return {
    code: output.find(({ type }) => type === "chunk").code,
    style: output.find(({ fileName }) => fileName.endsWith(".css"))?.source,
    packages: [...packages, ...packagesIn(output)],
  };
}

async function bundle(page, { entry, title }) {
  const { code, style, packages } = await compile(`src/${entry}.tsx`);
  const script = code.replace(/<(?=\/script|!--)/gi, "\\x3c");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<body>
<p id="unready">If this message stays, the file is cut short or JavaScript is off. Export or copy the file again.</p>
<style>${style}</style>
${page === "index" ? '<script id="game"></script>' : '<script type="application/json" id="data"></script>'}
<script>${script}</script>
${noticeComment(packages)}
</html>
`;
}
