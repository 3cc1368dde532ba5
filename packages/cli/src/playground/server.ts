import { WarError } from "@war/core";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

const HOST = "127.0.0.1";
const POLICY = "default-src 'none';";

/** Serves one page on loopback, and has every open copy reload when it changes. It gives out nothing else. */
export class PageServer {
  readonly #server = createServer((request, response) => this.#answer(request, response));
  readonly #listeners = new Set<ServerResponse>();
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
    return `http://${HOST}:${this.#port}/`;
  }

  show(page: string): void {
    this.#version = crypto.randomUUID();
    const reloader = `new EventSource("?changes").onmessage = ({ data }) => data !== "${this.#version}" && location.reload();`;
    this.#page = `${page.replace(POLICY, `${POLICY} connect-src 'self';`)}<script>${reloader}</script>\n`;
    for (const listener of this.#listeners) listener.write(`data: ${this.#version}\n\n`);
  }

  get #port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  #answer({ method, url, headers }: IncomingMessage, response: ServerResponse): void {
    // A site whose name is made to point at loopback could otherwise read the page, and the user's code in it.
    const isLocal = [HOST, "localhost"].some((name) => headers.host === `${name}:${this.#port}`);
    if (!isLocal || method !== "GET") return void response.writeHead(403).end();
    response.setHeader("cache-control", "no-store");
    if (url === "/")
      return void response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(this.#page);
    if (url !== "/?changes") return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": "text/event-stream" }).write(`data: ${this.#version}\n\n`);
    this.#listeners.add(response.on("close", () => this.#listeners.delete(response)));
  }
}
