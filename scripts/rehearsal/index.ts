// Rehearses a release outside the checkout: publishes to a registry on loopback, installs in each way that the manual
// describes, and uses what was installed. It needs a finished build.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { published, root } from "../workspaces.ts";
import { labInBrowser } from "./browser.ts";
import { Project } from "./project.ts";
import { publish, startRegistry } from "./registry.ts";
import { everyResolution } from "./resolutions.ts";
import {
  commandAndImports,
  exportedPages,
  labAndKernel,
  ownPlayground,
  playersAndBonus,
  porcupineJs,
  sheets,
  shop,
  tutorialAnimal,
} from "./uses.ts";

const stage = mkdtempSync(join(tmpdir(), "war-rehearsal-"));
const project = (name: string, files?: Record<string, string>): Project => new Project(join(stage, name), files);

async function step(title: string, task: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await task();
  console.log(`ok  ${title} (${Math.round((performance.now() - start) / 1000)} s)`);
}

function copyOfSource(name: string): Project {
  const copy = project(name);
  const files = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: root,
    encoding: "utf8",
  });
  for (const file of files.split("\0"))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy.path, file));
  return copy;
}

async function fromRegistry(url: string): Promise<void> {
  const source = copyOfSource("source");
  for (const { folder } of published)
    cpSync(join(root, folder, "dist"), join(source.path, folder, "dist"), { recursive: true });
  await step("changeset publish, to loopback", () => publish(source, url));

  const npmrc = { ".npmrc": `@war:registry=${url}\n` };
  const [library, command] = [project("library", npmrc), project("command", npmrc)];
  await step("npm install @war/core @war/animals", () => library.run("npm install @war/core @war/animals"));
  await step("the tutorial's animal: ESM, require(), strict TypeScript, a browser bundle", () =>
    tutorialAnimal(library),
  );
  await step("@war/players and @war/bonus, likewise", async () => {
    await library.run("npm install @war/players @war/bonus");
    await playersAndBonus(library);
  });
  await step("@war/shop, likewise", async () => {
    await library.run("npm install @war/shop");
    await shop(library);
  });
  await step("@war/cli", async () => {
    await command.run("npm install @war/cli");
    await commandAndImports(command);
  });
  await step("@war/abilities, and a sheet with a shop", () => sheets(command));
  await step("threads, the kernel and solve", () => labAndKernel(command));
  await step("the lab in Chromium, bundled by esbuild and by Vite", () => labInBrowser(command));
  await step("a game of one's own in the playground", () => ownPlayground(command));
  await step("--html", () => exportedPages(command));
  const war = join(command.path, "node_modules/.bin/war");
  await step("a CLI installed elsewhere, with a JavaScript plugin beside another @war/core", async () => {
    library.write({ "porcupine.mjs": porcupineJs });
    await library.expect(
      [war, ..."battle --plugin porcupine.mjs porcupine 0 0 0 0 0 0 0 0 0".split(" ")],
      /Porcupine:\d/,
    );
  });
  await step("a package made by war new --package", async () => {
    await command.run([war, "new", "Otter", "--package"]);
    const otter = project("command/war-otter");
    await otter.run("npm install");
    await otter.expect("npm test", /pass 1/);
    await otter.run("npm pack");
    await library.run(["npm", "install", join(otter.path, "war-otter-1.0.0.tgz")]);
    await library.expect([war, "check", "war-otter"], /Otter: no problems/);
  });
  const packed = project("tarballs");
  await step("the packed tarballs", async () => {
    await source.run([
      "npm",
      "pack",
      ...published.map(({ folder }) => `--workspace=${folder}`),
      `--pack-destination=${packed.path}`,
    ]);
    await packed.run(["npm", "install", ...readdirSync(packed.path).map((tarball) => `./${tarball}`)]);
    await commandAndImports(packed);
  });
  await step("each module resolution, and CommonJS", () => everyResolution(packed));
}

async function fromGit(): Promise<void> {
  const [repository, user] = [copyOfSource("repository"), project("git")];
  await repository.run("git init --quiet");
  await repository.run("git add --all");
  await repository.run(
    "git -c user.name=rehearsal -c user.email=rehearsal@localhost commit --quiet --message=Rehearse",
  );
  await user.run(["npm", "install", `git+file://${repository.path}`]);
  await commandAndImports(user);
}

try {
  const registry = await startRegistry(project("registry"));
  const outcomes = await Promise.allSettled([fromRegistry(registry.url), step("a git URL", fromGit)]);
  registry.stop();
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
} finally {
  rmSync(stage, { recursive: true, force: true });
}
