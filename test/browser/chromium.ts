import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
let browser;

beforeAll(async () => {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("No Chromium is on PATH. Install one, or set CHROMIUM to its path.");
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
afterAll(() => browser?.close());

/** Opens a page. The test fails if it logs an error, opens a dialog or asks for anything but itself. */
export async function open(url, options = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on(
    "request",
    (request) =>
      [url.split("#")[0], "blob:", "data:"].some((own) => request.url().startsWith(own)) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}
