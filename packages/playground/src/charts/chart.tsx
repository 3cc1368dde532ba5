import { plot, type PlotOptions } from "@observablehq/plot";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** An animal's name, cut to fit the left margin of a chart. */
export function shortName(name: string): string {
  return name.length > 13 ? `${name.slice(0, 12)}…` : name;
}

/** A Plot that is as wide as its box, so that its text stays readable on a phone. */
export function Chart({ label, options }: { label: string; options: (width: number) => PlotOptions }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  // It is drawn before the page is painted, so that it moves nothing under the pointer.
  useLayoutEffect(() => {
    setWidth(box.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width > 0)
      box.current?.replaceChildren(
        plot({ width, ariaLabel: label, style: { fontSize: "13px", maxWidth: "none" }, ...options(width) }),
      );
    // Plot labels each of its groups, and a label needs a role.
    box.current?.querySelectorAll("g[aria-label]").forEach((group) => group.setAttribute("role", "group"));
  });
  // It scrolls if it is too wide, and keys must be able to do that too.
  return <div ref={box} class="chart" tabIndex={0} />;
}
