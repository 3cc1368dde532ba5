// `npm run bench` runs every section against the built packages; `npm run bench -- engine` runs one.
import { availableParallelism, cpus } from "node:os";
import { arena } from "./arena.ts";
import { engine } from "./engine.ts";

const sections: Record<string, () => void | Promise<void>> = { engine, arena };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);

console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? "an unknown processor"}`,
);
for (const name of chosen) {
  const section = sections[name];
  if (!section) throw new Error(`No section "${name}". Choose from: ${Object.keys(sections).join(", ")}.`);
  console.log();
  await section();
}
