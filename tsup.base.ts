import type { Options } from "tsup";

/** How every package is built: ESM only, since a dual build would load core twice and break `instanceof`. */
export function library(...subpaths: string[]): Options {
  return {
    entry: ["index", ...subpaths].map((name) => `src/${name}.ts`),
    tsconfig: "../../tsconfig.build.json",
    format: "esm",
    target: "es2022",
    sourcemap: true,
    // Inlines constants, which bundling would otherwise turn into variables. Names and layout stay readable.
    minifySyntax: true,
    clean: true,
    silent: true,
    removeNodeProtocol: false,
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  };
}
