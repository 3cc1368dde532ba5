import type { TargetedMouseEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import arena from "../../../docs/arena.md?html";
import playground from "../../../docs/playground.md?html";
import sheets from "../../../docs/sheets.md?html";
import shop from "../../../docs/shop.md?html";
import turns from "../../../docs/turns.md?html";

const FIRST = "playground.md";
/** These are built in, since a page that is opened from disk has no site to link to. */
const PAGES: Readonly<Record<string, string>> = {
  [FIRST]: playground,
  "sheets.md": sheets,
  "shop.md": shop,
  "turns.md": turns,
  "arena.md": arena,
};

/** A link to one of the other pages is only text. */
function linked(html = ""): string {
  return html.replace(/<a href="([^"#]*)([^"]*)">(.*?)<\/a>/gs, (_, page: string, heading: string, text: string) =>
    !page || Object.hasOwn(PAGES, page) ? `<a href="#guide" data-to="${page}${heading}">${text}</a>` : text,
  );
}

/** The manual's page on the playground, and those that it leads to. */
export function Guide(): VNode {
  const [place, setPlace] = useState<{ page: string; heading?: string }>({ page: FIRST });
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (place.heading === undefined) return;
    const target = article.current?.querySelector<HTMLElement>(place.heading ? `[id="${place.heading}"]` : "h1");
    target?.focus();
    target?.scrollIntoView();
  }, [place]);
  const follow = (event: TargetedMouseEvent<HTMLElement>): void => {
    const [page, heading = ""] = (event.target as Element).closest("a")?.dataset.to?.split("#") ?? [];
    if (page === undefined) return;
    event.preventDefault();
    setPlace({ page: page || place.page, heading });
  };
  const back = place.page === FIRST ? "" : `<p><a href="${FIRST}">← The playground</a></p>`;
  return (
    <article
      ref={article}
      class="panel stack guide"
      onClick={follow}
      dangerouslySetInnerHTML={{ __html: linked(back + (PAGES[place.page] ?? "")) }}
    />
  );
}
