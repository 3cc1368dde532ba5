// What the tests of the Battle view and the Workshop share.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { root, war } from "../cli.ts";

export const HOME = pathToFileURL(join(root, "packages/playground/dist/index.html")).href;
export const SCREENS = [
  ["a desktop", { viewport: { width: 1280, height: 800 } }],
  ["a phone", { viewport: { width: 360, height: 740 }, hasTouch: true }],
];

export const button = (page, name) => page.getByRole("button", { name });
export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const text = (locator) => expect.poll(() => locator.innerText());
export const json = async (args, options) => JSON.parse((await war([...args, "--json"], options)).stdout);
export const shownHp = async (page) => (await page.locator(".tile .hp").allInnerTexts()).map((hp) => parseInt(hp) || 0);
export const lineupIn = (page) =>
  ["p1", "p2"].flatMap((side) => new URLSearchParams(page.url().split("?")[1]).getAll(side));

/** Goes to a view, and waits for it: the old one stays a moment, and has buttons of the same names. */
export async function show(page, name) {
  const link = page.getByRole("link", { name });
  await link.press("Enter");
  await expect.poll(() => link.getAttribute("aria-current")).toBe("page");
}

/** Replaces a box's text key by key, which `fill()` does not. */
export async function draft(box, keys) {
  await box.press("ControlOrMeta+a");
  await box.pressSequentially(keys);
}

/** The same, and commits it. */
export async function type(box, keys) {
  await draft(box, keys);
  await box.press("Enter");
}

/** Waits until something is on the screen from top to bottom, with nothing over it. */
export async function expectInSight(locator) {
  const isInSight = (element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      element.contains(element.ownerDocument.elementFromPoint(left + width / 2, y)),
    );
  };
  await expect.poll(() => locator.evaluate(isInSight), { timeout: 5000 }).toBe(true);
}

export async function downloaded(page, name, cwd) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await download.saveAs(join(cwd, download.suggestedFilename()));
  return download.suggestedFilename();
}

export async function expectEveryTurn(page, replay) {
  for (const { hp } of replay.turns) {
    await button(page, "Next turn").press("Enter");
    await expect.poll(() => shownHp(page)).toEqual(hp);
  }
}
