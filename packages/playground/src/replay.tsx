import { readReplay } from "@war/core";
import { embeddedData, mount } from "./page.tsx";
import { Viewer } from "./viewer/viewer.tsx";

mount(() => (
  <main>
    <h1>Animal War replay</h1>
    <Viewer replay={readReplay(embeddedData())} />
  </main>
));
