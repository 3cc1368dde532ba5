import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly engines?: { readonly node?: string };
  readonly workspaces?: readonly string[];
  readonly exports?: Readonly<Record<string, { readonly types?: string }>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
}

export const root = fileURLToPath(new URL("..", import.meta.url));

export function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")) as Manifest;
}

/** The packages that go to a registry, in dependency order. */
export const published = (manifestOf(".").workspaces ?? [])
  .map((folder) => ({ ...manifestOf(folder), folder }))
  .filter((manifest) => !manifest.private);
