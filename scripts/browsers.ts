import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser as Chromium } from "playwright-core";
import type { Browser as Firefox } from "puppeteer-core";

/** Starts the Chromium at `$CHROMIUM`, or else the one on PATH. */
export async function launchChromium(): Promise<Chromium> {
  const executablePath = find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Starts the Firefox at `$FIREFOX`, or else the one on PATH. Playwright drives only its own build, so Puppeteer does. */
export async function launchFirefox(): Promise<Firefox> {
  const executablePath = find("FIREFOX", ["firefox-esr", "firefox"]);
  const { launch } = await import("puppeteer-core");
  // The pages need no host's name, and without look-ups Firefox cannot call its own services.
  return launch({ browser: "firefox", executablePath, extraPrefsFirefox: { "network.dns.disabled": true } });
}

function find(variable: string, names: readonly string[]): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find((each) => existsSync(each));
  if (!path) throw new Error(`None of ${names.join(", ")} is on PATH. Install one, or set ${variable} to its path.`);
  return path;
}
