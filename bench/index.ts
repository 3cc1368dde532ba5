// `npm run bench` runs the usual sections against the built packages; `npm run bench -- engine` runs one.
import { availableParallelism, cpus } from "node:os";
import { arena } from "./arena.ts";
import { balance } from "./balance.ts";
import { census } from "./census.ts";
import { engine } from "./engine.ts";
import { fork } from "./fork.ts";
import { kernel } from "./kernel.ts";
import { lab } from "./lab.ts";
import { release } from "./release.ts";
import { solve } from "./solve.ts";

const sections: Record<string, () => unknown> = {
  engine,
  release,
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
    : ["engine", "release", "fork", "arena", "lab", "solve", "balance", "census"];

console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? "an unknown processor"}`,
);
for (const name of chosen) {
  const section = sections[name];
  if (!section) throw new Error(`No section "${name}". Choose from: ${Object.keys(sections).join(", ")}.`);
  console.log();
  await section();
}
