import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { builtinModules } from "node:module";
import tseslint from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/test/**"];

/** What each package may import. Imports point one way, from the command down to core. */
const LAYERS = {
  core: [],
  animals: ["core"],
  players: ["core"],
  abilities: ["core"],
  bonus: ["core", "animals"],
  shop: ["core"],
  lab: ["core", "abilities", "animals", "bonus", "players", "shop"],
  playground: ["core", "abilities", "animals", "bonus", "players", "shop", "lab"],
  cli: ["core", "abilities", "animals", "bonus", "players", "shop", "lab"],
};

/** The lab's folders. Each imports only from those after it. */
const LAB_ROOMS = [
  "node",
  "api",
  "analyses",
  "field",
  "runs",
  "search",
  "job",
  "engines",
  "game",
  "options",
  "teams",
  "math",
];
/** The same for the playground. */
const PAGE_ROOMS = ["workshop", "battle", "arena", "charts", "viewer", "app"];

const NO_NODE = {
  regex: `^(node:.*|@war/lab/node|${builtinModules.join("|")})$|^\\.\\.?/node[/.]`,
  message: "Only cli and @war/lab/node may use Node.",
};

function layer(name, { folder = "**", node = false, apart } = {}) {
  const patterns = [
    {
      regex: `^@war/(?!(${LAYERS[name].join("|")})(/|$))`,
      message: `${name} may import only: ${LAYERS[name].join(", ")}.`,
    },
    {
      regex: `^(\\.\\./)+(${Object.keys(LAYERS).join("|")})/(src|dist)`,
      message: "Import a sibling by its package name.",
    },
    ...(node ? [] : [NO_NODE]),
    ...(apart ? [{ regex: `/${apart}/`, message: "The two games do not import each other." }] : []),
  ];
  return {
    files: [`packages/${name}/src/${folder}/*.{ts,tsx}`],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-globals": node ? "off" : ["error", "process", "Buffer", "require"],
    },
  };
}

/** Zones that keep each of a package's folders from importing those before it, even for a type. */
function inOrder(name, rooms) {
  const path = (room) => `packages/${name}/src/${room}`;
  return rooms.slice(1).map((room, index) => ({
    target: path(room),
    from: rooms.slice(0, index + 1).map(path),
    message: `Each of these folders imports only from those after it: ${rooms.join(", ")}.`,
  }));
}

export default defineConfig(
  globalIgnores(["**/dist", "**/generated", "**/fixtures", "site"]),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      // The engine looks at what a void override returns, to catch a promise.
      "@typescript-eslint/no-confusing-void-expression": "off",
      // Misfires on mixins.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  {
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".js", ".ts", ".tsx"],
      "import-x/resolver-next": [createNodeResolver()],
      // Cycles between packages are ruled out by the layers below.
      "import-x/ignore": ["node_modules", "/dist/", "/generated/"],
    },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      // `import { type A }` still loads its module, where no-cycle would take it for a type import.
      "@typescript-eslint/no-import-type-side-effects": "error",
    },
  },
  {
    // Default methods name their parameters for the API docs.
    files: ["packages/core/src/battle/plugin-api/animal.ts", "packages/core/src/arena/player.ts"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { args: "none" }] },
  },
  ...Object.keys(LAYERS).map((name) => layer(name, { node: name === "cli" })),
  layer("core", { folder: "battle/**", apart: "arena" }),
  layer("core", { folder: "arena", apart: "battle" }),
  { ...layer("lab", { node: true }), files: ["packages/lab/src/{node,worker}.ts", "packages/lab/src/node/*.ts"] },
  {
    files: ["packages/{lab,playground}/src/**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: {
      "import-x/no-restricted-paths": [
        "error",
        { basePath: import.meta.dirname, zones: [...inOrder("lab", LAB_ROOMS), ...inOrder("playground", PAGE_ROOMS)] },
      ],
    },
  },
  { files: ["**/*.cjs"], languageOptions: { sourceType: "commonjs" } },
  {
    files: ["**/*.{js,cjs}", "packages/lab/assembly/*.ts", ...TESTS],
    extends: [tseslint.configs.disableTypeChecked],
    languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly", Buffer: "readonly" } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": "off",
      "@typescript-eslint/no-extraneous-class": "off",
    },
  },
);
