import { WarError } from "@war/core";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

const HOST = "127.0.0.1";
const POLICY = "default-src 'none';";
/** Names that no site can own. Any port will do, since a forwarded one differs from ours. */
const LOOPBACK = /^(?:(?:[\w-]+\.)*localhost\.?|127(?:\.\d{1,3}){3}|\[::1\])(?::\d+)?$/i;
const PAGE_PATH = /^\/(?:index\.html)?(?:\?|$)/;
const VERSION_HEADER = "war-page-version";

/** Serves one page on loopback, and has every open copy reload when it changes. It gives out nothing else. */
export class PageServer {
  readonly #server = createServer((request, response) => this.#answer(request, response));
  #page = "";
  /** Tells one page from the next, even across a restart. */
  #version = "";

  /** Returns the page's URL. With port 0, the system picks one. */
  async listen(port: number): Promise<string> {
    try {
      await once(this.#server.listen(port, HOST), "listening");
    } catch (cause) {
      const problem = (cause as NodeJS.ErrnoException).code === "EADDRINUSE" ? "is in use" : "cannot be used";
      throw new WarError("invalid-argument", `Port ${port} ${problem}. Choose another with --port.`, { cause });
    }
    return `http://${HOST}:${(this.#server.address() as AddressInfo).port}/`;
  }

  show(page: string): void {
    this.#version = crypto.randomUUID();
    this.#page = `${page.replace(POLICY, `${POLICY} connect-src 'self';`)}<script>${reloader(this.#version)}</script>\n`;
  }

  #answer({ method, url = "", headers }: IncomingMessage, response: ServerResponse): void {
    // A site whose name is made to point at loopback could otherwise read the page, and the user's code in it.
    if (!LOOPBACK.test(headers.host ?? "")) return refuse(response, 403, "Open the playground at localhost.");
    if (method !== "GET" && method !== "HEAD") return refuse(response, 403, "The playground can only be read.");
    if (!PAGE_PATH.test(url)) return refuse(response, 404, "The playground is at /.");
    response
      .writeHead(200, {
        "content-type": "text/html; charset=utf-8",
        "cache-control": "no-store",
        [VERSION_HEADER]: this.#version,
      })
      .end(this.#page);
  }
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { "content-type": "text/plain" }).end(`${reason}\n`);
}

/** A script that polls, since a stream would hold one of the six connections that all of a browser's tabs share. */
function reloader(version: string): string {
  return `(async function poll() {
  const response = await fetch(location.href, { method: "HEAD" }).catch(() => undefined);
  const served = response?.headers.get("${VERSION_HEADER}");
  if (served && served !== "${version}") location.reload();
  else setTimeout(poll, response ? 300 : 2000);
})();`;
}
