import { libraries } from "./scripts/build/packages.js";
import { MANUAL } from "./scripts/docs/manual.js";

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
  projectDocuments: Object.values(MANUAL)
    .flat()
    .map((page) => `docs/${page}.md`),
  plugin: PLUGINS.map((plugin) => `./scripts/docs/${plugin}.js`),
  // The README has a title of its own.
  headings: { readme: false },
  customCss: "scripts/docs/site.css",
  customJs: "scripts/docs/site.js",
  sortEntryPoints: false,
  navigation: { includeGroups: true, excludeReferences: true },
  sort: ["documents-first", "source-order"],
  groupOrder: [
    ...Object.keys(MANUAL),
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
