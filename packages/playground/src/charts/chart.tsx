import { plot, type PlotOptions } from "@observablehq/plot";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const FONT_SIZE = "13px";
/** Of a chart's width, so that a phone has room for the marks too. */
const MOST_FOR_NAMES = 0.45;
const GAP = 12;

/** A row for each name, in a margin that fits the longest. A name is cut only if it would crowd out the marks. */
export function nameAxis(names: readonly string[], width: number): Pick<PlotOptions, "marginLeft" | "y"> {
  const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  pen.font = `${FONT_SIZE} system-ui, sans-serif`;
  const widthOf = (text: string): number => pen.measureText(text).width;
  const room = Math.min(MOST_FOR_NAMES * width, Math.max(0, ...names.map(widthOf)));
  const fitted = (name: string): string => {
    if (widthOf(name) <= room) return name;
    const letters = Array.from(name);
    while (letters.length > 0 && widthOf(`${letters.join("")}…`) > room) letters.pop();
    return `${letters.join("")}…`;
  };
  return {
    marginLeft: Math.ceil(room) + GAP,
    y: { type: "band", domain: names, label: null, tickSize: 0, tickFormat: fitted },
  };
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
        plot({ width, ariaLabel: label, style: { fontSize: FONT_SIZE, maxWidth: "none" }, ...options(width) }),
      );
    // Plot labels each of its groups, and a label needs a role.
    box.current?.querySelectorAll("g[aria-label]").forEach((group) => group.setAttribute("role", "group"));
  });
  // It scrolls if it is too wide, and keys must be able to do that too.
  return <div ref={box} class="chart" tabIndex={0} />;
}
