// esbuild reads the TypeScript, as it does for the playground, so that a plugin means the same in both, and what `tsc`
// means by it. jiti only links the modules.
import { transformSync, type TransformOptions as EsbuildOptions } from "esbuild";
import { findTsconfig, parseTsconfig } from "get-tsconfig";
import { createJiti, type Jiti, type TransformOptions } from "jiti";
import { SourceMap, type SourceMapPayload, type SourceMapping } from "node:module";
import { sharedModules } from "./one-copy.ts";

type Settings = NonNullable<EsbuildOptions["tsconfigRaw"]>;

/** jiti's own cache is in the temporary folder, where everyone could read the user's code. */
export const linker = createJiti(import.meta.url, { fsCache: false, interopDefault: false });

/** A loader of TypeScript and JavaScript, which follows the tsconfig.json that is nearest to a folder. */
export async function createCompiler(folder: string): Promise<Jiti> {
  const tsconfig = findTsconfig(folder);
  const settings = tsconfig === undefined ? {} : settingsIn(tsconfig);
  return createJiti(import.meta.url, {
    ...linker.options,
    tryNative: false,
    virtualModules: await sharedModules(),
    tsconfigPaths: tsconfig ?? false,
    transform: (file) => ({ code: linker.transform(file.ts ? withoutTypes(file, settings) : file) }),
  });
}

function settingsIn(tsconfig: string): Settings {
  try {
    return { compilerOptions: parseTsconfig(tsconfig).compilerOptions } as Settings;
  } catch (cause) {
    throw new Error(`Cannot read ${tsconfig}: ${(cause as Error).message}`, { cause });
  }
}

function withoutTypes(file: TransformOptions, tsconfigRaw: Settings): TransformOptions {
  const options = { loader: "ts", target: "es2022", sourcefile: file.filename ?? "", sourcemap: true } as const;
  const { code, map } = transformSync(file.source, { ...options, tsconfigRaw, keepNames: true });
  const plugins = [restoreLines(new SourceMap(JSON.parse(map) as SourceMapPayload))];
  return { ...file, ts: false, source: code, babel: { plugins } };
}

interface Syntax {
  loc: Record<"start" | "end", { readonly line: number; readonly column: number }> | null;
}

interface Babel {
  readonly types: {
    isStatement(node: Syntax): boolean;
    traverseFast(root: Syntax, visit: (node: Syntax) => void): void;
  };
}

/**
 * A plugin for jiti's Babel, which puts each statement back on the line where the user wrote it, for stack traces. Moving
 * an expression too could add brackets, and so change a plugin's fingerprint.
 */
function restoreLines(map: SourceMap): (babel: Babel) => object {
  return ({ types }) => ({
    pre: ({ ast }: { ast: Syntax }) =>
      types.traverseFast(ast, (node) => {
        const start = types.isStatement(node) && node.loc?.start;
        const origin: Partial<SourceMapping> = start ? map.findEntry(start.line - 1, start.column) : {};
        const place = origin.originalLine !== undefined && { line: origin.originalLine + 1, column: 0 };
        node.loc = place ? { start: place, end: place } : null;
      }),
  });
}
