import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { PageServer } from "../../packages/cli/src/playground/server.ts";
import { launchChromium } from "../../scripts/browsers.ts";

const server = new PageServer();
const titled = (title) =>
  `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'"><title>${title}</title>`;
let url;

beforeAll(async () => {
  url = await server.listen(0);
});

async function ask(host, path = "/") {
  server.show(titled("game"));
  const [response] = await once(get(url, { path, headers: { host } }), "response");
  return [response.statusCode, (await text(response)).includes("<title>game")];
}

test.each(["localhost", "LOCALHOST:9000", "game.localhost:1", "127.0.0.1:8080", "127.0.0.2", "[::1]:3000"])(
  "the host %s gets the page",
  async (host) => expect(await ask(host)).toEqual([200, true]),
);

test.each(["example.com", "localhost.example.com", "127.0.0.1.example.com:80", "notlocalhost", "localhost:1@a.test"])(
  "the host %s is refused",
  async (host) => expect(await ask(host)).toEqual([403, false]),
);

test.each([
  ["/index.html", 200],
  ["/?x=1", 200],
  ["/index.html?x=1", 200],
  ["/index.html.map", 404],
  ["//", 404],
])("%s gives %i", async (path, status) => expect(await ask("localhost", path)).toEqual([status, status === 200]));

test("more tabs than a browser has connections all reload", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  // Only the tabs of one context share connections.
  const context = await browser.newContext();
  const tabs = await Promise.all(Array.from({ length: 8 }, () => context.newPage()));
  server.show(titled("before"));
  await Promise.all(tabs.map((tab) => tab.goto(`${url}?x=1#battle`)));
  server.show(titled("after"));
  await expect
    .poll(() => Promise.all(tabs.map((tab) => tab.title())), { timeout: 20_000 })
    .toEqual(tabs.map(() => "after"));
});
