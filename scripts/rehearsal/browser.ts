// The lab in a user's web page, built by bundlers that are given no settings.
import { deepStrictEqual, match } from "node:assert";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { launchChromium } from "../browsers.ts";
import { tool, type Project } from "./project.ts";

const SCRIPT = `import { animals } from "@war/animals";
import { Registry } from "@war/core";
import { Lab } from "@war/lab";
const lab = new Lab(new Registry().use(animals));
globalThis.rate = () => lab.rate(["Hawk"], { precision: 0.05 });
globalThis.solve = () => lab.solve({ skill: 1, maxCopies: 1, ban: ["Dog", "Cat", "Bat"] }).catch(String);`;

const pageOf = (script: string): string => `<!doctype html><script type="module" src="${script}"></script>`;

/** Runs `rate` and `solve` in Chromium, which must answer as Node does. */
export async function labInBrowser(project: Project): Promise<void> {
  project.write({
    "web/main.mjs": SCRIPT,
    "web/index.html": pageOf("main.mjs"),
    "web/esbuild/index.html": pageOf("main.js"),
  });
  await project.run([tool("esbuild"), "web/main.mjs", "--bundle", "--outdir=web/esbuild"]);
  await project.run([tool("vite"), "build", "web"]);
  const inNode = 'await import("./web/main.mjs"); console.log(JSON.stringify([await rate(), await solve()]));';
  const expected = await project.run(["node", "--input-type=module", "-e", inNode]);
  match(expected, /"verdict":"\w+".*"converged":true/);

  const browser = await launchChromium();
  try {
    for (const site of ["web/esbuild", "web/dist"])
      deepStrictEqual(await visit(browser, join(project.path, site), "'wasm-unsafe-eval'"), JSON.parse(expected));
    const [rating, refusal] = await visit(browser, join(project.path, "web/esbuild"), "");
    match(JSON.stringify(rating), /"reason":"WebAssembly is blocked/);
    match(String(refusal), /Content Security Policy/);
  } finally {
    await browser.close();
  }
}

/** Opens a folder as a site that may load nothing but its own scripts. No request leaves the browser. */
async function visit(browser: Browser, folder: string, allowed: string): Promise<unknown[]> {
  const page = await browser.newPage();
  const headers = { "content-security-policy": `default-src 'none'; script-src 'self' ${allowed}` };
  await page.route("**", (route) =>
    route.fulfill({ path: join(folder, new URL(route.request().url()).pathname), headers }),
  );
  await page.goto("http://localhost/index.html");
  return JSON.parse(await page.evaluate("Promise.all([rate(), solve()]).then(JSON.stringify)")) as unknown[];
}
