import { readReplay } from "@war/core";
import { embeddedData, mount } from "./page.tsx";
import { gameName } from "./viewer/game-name.ts";
import { Viewer } from "./viewer/viewer.tsx";

mount(() => {
  const replay = readReplay(embeddedData());
  document.title = `A replay of ${gameName(replay.plugins)}`;
  return (
    <main>
      <h1>{document.title}</h1>
      <Viewer replay={replay} />
    </main>
  );
});
