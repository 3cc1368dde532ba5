import type { VNode } from "preact";
import guide from "../../../docs/playground.md?html";

/** The manual's page on the playground. It is built in, since a page that is opened from disk has no site to link to. */
export function Guide(): VNode {
  return <article class="panel stack guide" dangerouslySetInnerHTML={{ __html: guide }} />;
}
