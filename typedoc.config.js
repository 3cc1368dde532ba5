import { Converter } from "typedoc";
import { libraries } from "./scripts/build/packages.js";
import { fileOf } from "./scripts/docs/manual.js";

/** The files of `docs/`, in the sections and the order of the README's table. */
const SIDEBAR = {
  "The library": ["install", "tutorial", "traits", "reactions", "registry", "turns", "events", "plugins"],
  "Designing a game": ["own-game", "sheets", "shop", "playground", "lab", "balancing"],
  Reference: ["cli", "animal-war", "arena", "method", "performance", "upgrading", "architecture", "releasing"],
};

/** A TypeDoc plugin that puts each page of the manual in its section. */
function sections(app) {
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, page) => {
    page.frontmatter.group = Object.keys(SIDEBAR).find((section) => SIDEBAR[section].includes(fileOf(page)));
  });
}

const PLUGINS = [
  "manual",
  "gallery",
  "code-links",
  "package-links",
  "stat-tables",
  "hierarchy",
  "export-order",
  "examples",
  "guides",
  "search",
  "playground",
];

/** @type {Partial<import("typedoc").TypeDocOptions>} */
export default {
  name: "@war",
  out: "site",
  entryPoints: libraries.flatMap(({ folder, exported }) => exported.map((entry) => `${folder}/src/${entry}.ts`)),
  projectDocuments: Object.values(SIDEBAR)
    .flat()
    .map((page) => `docs/${page}.md`),
  plugin: [...PLUGINS.map((plugin) => `./scripts/docs/${plugin}.js`), sections],
  // The README has a title of its own.
  headings: { readme: false },
  customCss: "scripts/docs/site.css",
  customJs: "scripts/docs/site.js",
  sortEntryPoints: false,
  navigation: { includeGroups: true, excludeReferences: true },
  sort: ["documents-first", "source-order"],
  groupOrder: [
    ...Object.keys(SIDEBAR),
    "Gallery",
    "Modules",
    "Plugin",
    "Animals",
    "Player types",
    "Traits",
    "Special moves",
    "Controllers",
    "Classes",
    "Functions",
    "Constructors",
    "Properties",
    "Accessors",
    "Actions",
    "Reactions",
    "Effects",
    "*",
  ],
  searchInComments: true,
  searchInDocuments: true,
  disableSources: true,
  excludeExternals: true,
  excludeProtected: false,
  visibilityFilters: { protected: true, inherited: true },
  validation: { notDocumented: true, notExported: true, invalidLink: true, rewrittenLink: true },
  requiredToBeDocumented: [
    "Module",
    "Variable",
    "Function",
    "Class",
    "Interface",
    "TypeAlias",
    "Property",
    "Method",
    "Accessor",
  ],
  treatWarningsAsErrors: true,
};
