// How good the strategies of a search are. The judges reach into the lab's source, since no question takes a strategy.
import { animals } from "@war/animals";
import { Animal, Random, Registry, type AnimalClass, type Species } from "@war/core";
import { Lab, type SolveAnswer } from "@war/lab";
import { openLab } from "@war/lab/node";
import { Scanner } from "../packages/lab/src/analyses/solve/scan.ts";
import { Job } from "../packages/lab/src/job/job.ts";
import { runOnThreads, type Search } from "../packages/lab/src/search/duels.ts";
import type { Choice } from "../packages/lab/src/search/pool.ts";
import { measure, race } from "../packages/lab/src/search/race.ts";
import { localRunner } from "../packages/lab/src/job/runner.ts";
import { Mutator } from "../packages/lab/src/teams/mutate.ts";
import { distinct, type Team } from "../packages/lab/src/teams/team.ts";
import { row, target, timed } from "./measure.ts";
import balanced from "./rosters/balanced-base.ts";
import pets from "./rosters/pets.ts";

export async function solve(): Promise<void> {
  console.log("solve by search: three million battles on balanced-base, judged by a full scan");
  const registry = new Registry().use(animals, balanced);
  const figures: number[] = [];
  for (let seed = 1; seed <= 5; seed++) {
    const answer = await new Lab(registry).solve({ seed, battles: 3e6 });
    const job = new Job(registry, localRunner(registry), {});
    const { responses } = await new Scanner(job).scan(mixOf(job, answer));
    figures.push((responses[0]?.score ?? 1) - 0.5);
  }
  row("true exploitability, by seed", "", figures.map((figure) => figure.toFixed(4)).join(" "));
  target("their median", figures.sort((a, b) => a - b)[2] ?? 1, "", { atMost: 0.03 });

  console.log("\nsolve for 10 seconds on 60 animals with dice");
  const crowd = await timed(() =>
    new Lab(new Registry().use({ name: "crowd", animals: gamblers(60) })).solve({ seconds: 10 }),
  );
  target("time", crowd.seconds, " s", { atMost: 10.5 });
  target("peak memory of this process", process.resourceUsage().maxRSS / 1024, " MB", { atMost: 500 });

  console.log("\nsolve for 60 seconds on pets, on two threads, judged by a fresh search of as many battles");
  const lab = await openLab({ plugins: [new URL("rosters/pets.ts", import.meta.url)], threads: 2 });
  const answer = await lab.solve({ seconds: 60 });
  await lab.close();
  row(`${answer.battles} battles`, answer.exploitability.toFixed(3), "its own estimate of its exploitability");
  const zoo = new Registry().use(pets);
  const job = new Job(zoo, localRunner(zoo), {});
  const score = await runOnThreads(job, attack(job, mixOf(job, answer), answer.battles), 0);
  target("the best score against it", score ?? 1, "", { atMost: 0.56 });
}

function mixOf({ scope }: Job, { strategy }: SolveAnswer): Choice[] {
  return strategy.map(({ team, probability }) => ({
    team: team.map((name) => scope.names.indexOf(name)),
    probability,
  }));
}

/** Breeds replies to a mix from random teams, and gives the best one's score on fresh seeds. */
function* attack(job: Job, mix: readonly Choice[], battles: number): Search<number> {
  const random = new Random(99);
  const { mutate } = new Mutator(job.space.rules, random);
  const course = { opponents: 8, finalists: 16, hasDice: true };
  let best: Team[] = job.space.drawTeams(random, 2000);
  while (job.battles < 0.9 * battles) {
    const mutants = Array.from({ length: 1500 }, () => mutate(random.pick(best) ?? []));
    const ranked = yield* race(distinct([...best, ...mutants]), mix, course, random);
    best = ranked.map(({ team }) => team);
  }
  const [winner] = yield* race(best, mix, { ...course, opponents: 1000, finalists: 1 }, random);
  const gains = yield* measure(winner?.team ?? [], mix, 20_000, random);
  return 0.5 + gains.reduce((sum, gain) => sum + gain, 0) / gains.length / 2;
}

function gamblers(count: number): AnimalClass[] {
  return Array.from(
    { length: count },
    (_, index) =>
      class extends Animal {
        static readonly species: Species = {
          name: `Gambler${index}`,
          maxHp: Math.round(120 / (2 + (index % 9))),
          damage: 2 + (index % 9),
        };
        override attackDamage(): number {
          return this.damage + this.random.int(1 + (index % 4)) - (index % 2);
        }
      },
  );
}
