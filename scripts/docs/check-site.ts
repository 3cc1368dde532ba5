// Opens the built site in Chromium, and checks its search box, its width on a phone and its links to the manual.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { globSync } from "tinyglobby";
import { launchChromium } from "../browsers.ts";

/** The pages of the manual that must be among the first results of a search. */
const SEARCHES = {
  poison: ["reactions"],
  summon: ["reactions"],
  tutorial: ["tutorial"],
  "--spreadsheet": ["sheets"],
  "a:b": [],
  "a^b~c": [],
};
const NEAR_THE_TOP = 5;
const PHONE = { width: 360, height: 740 };

const urlOf = (file: string): string => pathToFileURL(`site/${file}`).href;

/** A page of the manual is named after its heading. */
function fileOf(guide: string): string {
  const heading = /^# (.+)/m.exec(readFileSync(`docs/${guide}.md`, "utf8"))?.[1] ?? guide;
  return `documents/${heading.replaceAll("`", "").replaceAll(" ", "_")}.html`;
}

async function searchFaults(browser: Browser): Promise<string[]> {
  const faults: string[] = [];
  const page = await browser.newPage();
  page.on("pageerror", ({ message }) => faults.push(`The search throws: ${message}`));
  await page.goto(urlOf("index.html"));
  await page.click("#tsd-search-trigger");
  // The status says that the index is being prepared until it is ready.
  await page.waitForSelector("#tsd-search-status:empty", { state: "attached" });
  for (const [query, guides] of Object.entries(SEARCHES)) {
    await page.evaluate(`document.getElementById("tsd-search-results").replaceChildren()`);
    await page.fill("#tsd-search-input", query);
    await page.waitForSelector("#tsd-search-results a");
    const found = await page.evaluate<string[]>(
      `[...document.querySelectorAll("#tsd-search-results a")].map((link) => link.getAttribute("href"))`,
    );
    for (const guide of guides) {
      if (!found.slice(0, NEAR_THE_TOP).some((url) => url.endsWith(fileOf(guide))))
        faults.push(`A search for ${query} does not find ${guide} near the top: ${found.join(", ")}`);
    }
  }
  await page.goto(urlOf("classes/_war_core.Registry.html"));
  await page.click("#tsd-search-trigger");
  await page.waitForSelector("#tsd-search-status:empty", { state: "attached" });
  await page.fill("#tsd-search-input", "Registry.patch");
  await page.click("#tsd-search-results a[href$='Registry.html#patch']");
  await page.waitForSelector("#tsd-search", { state: "hidden" });
  return faults;
}

async function pageFaults(browser: Browser): Promise<string[]> {
  const faults: string[] = [];
  // With no scripts every section is open, and no page spends time on unpacking the search index.
  const page = await browser.newPage({ viewport: PHONE, javaScriptEnabled: false });
  const files = globSync("**/*.html", { cwd: "site", ignore: "playground/**" });
  assert(files.includes("index.html"));
  await page.goto(urlOf("index.html"));
  for (const file of files) {
    // All pages have the same styles, and to swap the body is many times quicker than to open each.
    const body = /<body>([^]*)<\/body>/.exec(readFileSync(`site/${file}`, "utf8"))?.[1];
    assert(body, `${file} has no body.`);
    const [width, guides, blanks] = await page.evaluate<[number, number, number]>(
      `document.body.innerHTML = ${JSON.stringify(body)};
      [document.documentElement.scrollWidth, document.querySelectorAll(".guide a").length,
        [...document.querySelectorAll(".tsd-page-navigation a")].filter((link) => !link.textContent.trim()).length]`,
    );
    if (width > PHONE.width) faults.push(`${file} is ${width} pixels wide on a phone of ${PHONE.width}.`);
    if (blanks > 0) faults.push(`${file} has a blank heading in its outline. A heading needs words besides code.`);
    if (guides === 0 && /^(classes|functions|interfaces|types|variables)\//.test(file))
      faults.push(`${file} does not link to the manual.`);
  }
  await page.goto(urlOf(fileOf("playground")));
  await page.click(".col-content a[href$='playground/index.html']");
  await page.waitForURL(urlOf("playground/index.html"));
  return faults;
}

const browser = await launchChromium();
try {
  const faults = [...(await searchFaults(browser)), ...(await pageFaults(browser))];
  console.log(faults.join("\n") || "The site's search, widths and links are sound.");
  if (faults.length > 0) process.exitCode = 1;
} finally {
  await browser.close();
}
