import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { tool, type Project } from "./project.ts";

/** Starts a verdaccio on loopback that knows no other registry. */
export async function startRegistry(home: Project): Promise<{ url: string; stop: () => void }> {
  const address = `127.0.0.1:${await freePort()}`;
  const config = {
    storage: "./storage",
    uplinks: {},
    packages: { "@war/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
  };
  home.write({ "config.yaml": JSON.stringify(config) });
  const server = spawn(tool("verdaccio"), ["--config", join(home.path, "config.yaml"), "--listen", address], {
    stdio: "ignore",
  });
  const [url, stop] = [`http://${address}/`, (): void => void server.kill()];
  for (let attempt = 0; attempt < 300; attempt++) {
    if (
      await fetch(`${url}-/ping`).then(
        ({ ok }) => ok,
        () => false,
      )
    )
      return { url, stop };
    await setTimeout(200);
  }
  stop();
  throw new Error("Verdaccio did not start.");
}

/** Changesets takes its registry from the environment, not from .npmrc, and otherwise goes to the public one. */
export async function publish(source: Project, url: string): Promise<void> {
  source.write({ "rehearsal.npmrc": `${url.replace("http:", "")}:_authToken=rehearsal\n` });
  const env = {
    npm_config_registry: url,
    "npm_config_@war:registry": url,
    npm_config_userconfig: join(source.path, "rehearsal.npmrc"),
  };
  for (const key of ["registry", "@war:registry"]) {
    const actual = (await source.run(`npm config get ${key}`, env)).trim();
    if (actual !== url || new URL(actual).hostname !== "127.0.0.1")
      throw new Error(`Refusing to publish: ${key} is ${actual}.`);
  }
  // Started by Node itself: a shell in between would drop the variable with a colon in its name.
  await source.run([process.execPath, tool("changeset"), "publish", "--no-git-tag"], env);
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
