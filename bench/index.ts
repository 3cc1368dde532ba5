// `npm run bench` runs the usual sections against the built packages; `npm run bench -- engine` runs one.
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { arena } from "./arena.ts";
import { balance } from "./balance.ts";
import { census } from "./census.ts";
import { engine, engineWith } from "./engine.ts";
import { fork } from "./fork.ts";
import { kernel } from "./kernel.ts";
import { lab } from "./lab.ts";
import gallery from "./rosters/gallery.ts";
import pets from "./rosters/pets.ts";
import { solve } from "./solve.ts";

const sections: Record<string, () => unknown> = {
  engine,
  "engine-pets": () => engineWith(pets),
  "engine-gallery": () => engineWith(gallery),
  fork,
  arena,
  lab,
  solve,
  kernel,
  census,
  balance: () => balance("base"),
  "balance-bonus": () => balance("bonus"),
  "balance-pets": () => balance("pets"),
};
const chosen =
  process.argv.length > 2
    ? process.argv.slice(2)
    : ["engine", "engine-pets", "engine-gallery", "fork", "arena", "lab", "solve", "balance", "census"];

for (const name of chosen) {
  const section = sections[name];
  if (!section) throw new Error(`No section "${name}". Choose from: ${Object.keys(sections).join(", ")}.`);
  if (chosen.length > 1) {
    // Each gets a process of its own, since what V8 learns from one roster slows the next.
    execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), name], { stdio: "inherit" });
    continue;
  }
  console.log(
    `\n${name}: Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? "an unknown processor"}`,
  );
  await section();
}
