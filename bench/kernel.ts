// The kernel is not exported, so this reaches it through the lab's source. The time includes the allow-list, the packing
// of line-ups into lanes, and reading the winners back.
import { Simulator } from "../packages/lab/src/engines/simulator.ts";
import { BATTLES, race, registry, teamSize } from "./baseline.ts";
import { target } from "./measure.ts";

export function kernel(): number {
  console.log(`The SIMD kernel: ${BATTLES} battles, one thread, packing included`);
  const names = registry.animals.map(({ name }) => name);
  const simulator = new Simulator(registry, {
    names,
    caps: names.map(() => teamSize),
    teamSize,
    seed: 0,
    engine: "auto",
  });
  const { baseline, rival } = race("kernel", 10, (lineups) => () => {
    const { winners } = simulator.play(new Uint16Array(lineups));
    const counts = new Uint32Array(3);
    for (let battle = 0; battle < winners.length; battle++)
      counts[winners[battle] ?? 0] = (counts[winners[battle] ?? 0] ?? 0) + 1;
    const [draws = 0, player1 = 0, player2 = 0] = counts;
    return { player1, player2, draws };
  });
  target("speed, against the baseline", baseline / rival, "×", { atLeast: 8 });
  return baseline;
}
