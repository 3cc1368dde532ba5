import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { root } from "../workspaces.ts";

// What `npm run` adds to the environment would let a project outside the checkout lean on the checkout.
const environment = Object.fromEntries(
  Object.entries(process.env)
    .filter(([name]) => !/^(npm_(package|lifecycle|config_((local_)?prefix|loglevel))|INIT_CWD)/.test(name))
    .map(([name, value = ""]) => [
      name,
      name === "PATH"
        ? value
            .split(":")
            .filter((path) => !path.includes("node_modules"))
            .join(":")
        : value,
    ]),
);

// The checkout's own install has just filled npm's cache, and an audit says nothing about our packages.
const NPM_SETTINGS = { npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_fund: "false" };

/** A folder outside the checkout, in which commands run as a user would run them. */
export class Project {
  readonly path: string;

  constructor(path: string, files: Record<string, string> = {}) {
    this.path = path;
    mkdirSync(path, { recursive: true });
    this.write(files);
  }

  write(files: Record<string, string>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.path, name)), { recursive: true });
      writeFileSync(join(this.path, name), content);
    }
  }

  /** Runs a command, split at spaces unless it is a list, and returns its stdout. */
  async run(command: string | readonly string[], env: Record<string, string> = {}): Promise<string> {
    const [program = "", ...args] = typeof command === "string" ? command.split(" ") : command;
    try {
      const options = { cwd: this.path, env: { ...environment, ...NPM_SETTINGS, ...env }, maxBuffer: 2 ** 26 };
      return (await promisify(execFile)(program, args, options)).stdout;
    } catch (cause) {
      throw new Error(`In ${this.path}: ${String(cause)}\n${(cause as { stdout?: string }).stdout ?? ""}`, { cause });
    }
  }

  async expect(command: string | readonly string[], output: RegExp): Promise<void> {
    const stdout = await this.run(command);
    if (!output.test(stdout)) throw new Error(`${String(command)} did not print ${String(output)}, but:\n${stdout}`);
  }
}

/** A development tool of the checkout, standing in for the user's own. */
export function tool(name: string): string {
  return join(root, "node_modules/.bin", name);
}
