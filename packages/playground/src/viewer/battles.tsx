import { readReplay } from "@war/core";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { namesIn } from "../app/slots.ts";
import { Viewer } from "./viewer.tsx";

/** A report's replays, to choose from and watch. */
export function Battles({ stored }: { stored: readonly unknown[] }): VNode | null {
  const replays = useMemo(() => stored.map(readReplay), [stored]);
  const [shown, setShown] = useState(0);
  const replay = replays[shown];
  if (!replay) return null;
  return (
    <section class="stack">
      <h2>Battles to watch</h2>
      <select
        aria-label="Battle"
        style={{ maxWidth: "100%" }}
        value={shown}
        onChange={({ currentTarget }) => setShown(currentTarget.selectedIndex)}
      >
        {replays.map(({ setup }, index) => (
          <option key={index} value={index}>
            {setup.teams.map((team) => namesIn(team).join(", ")).join(" vs ")}
          </option>
        ))}
      </select>
      <Viewer key={shown} replay={replay} />
    </section>
  );
}
