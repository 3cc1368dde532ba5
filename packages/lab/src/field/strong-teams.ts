// Looks for teams that do well against a field, far from where its walks are as well as near.
import { speciesOf, traitsOf } from "@war/core";
import { ownCode } from "../game/own-code.ts";
import type { Job } from "../job/job.ts";
import type { Search } from "../search/duels.ts";
import { mixOf, type Contender } from "../search/pool.ts";
import { bestReplies } from "../search/replies.ts";
import { membersOf, teamFrom } from "../teams/draft.ts";
import { distinct, type Team } from "../teams/team.ts";
import type { Field } from "./field.ts";

const FINALISTS = 24;
/** Fewer battles than the first for each finalist find nothing, and more than the second for each team tell nothing new. */
const [LEAST_BATTLES, MOST_BATTLES] = [32, 512];
/** So many of its teams stand for the field. */
const SAMPLE = 1024;
const TEAMS_PER_THEME = 24;

/** The strongest teams that about `battles` find, best first. Their gains include their luck. They join the field's jumps. */
export function* strongTeams(field: Field, battles: number): Search<Contender[]> {
  const { space } = field.job;
  if (battles < LEAST_BATTLES * Math.min(FINALISTS, space.size)) return [];
  const hunt = { mix: mixOf(field.sample(SAMPLE)), found: foundersOf(field), finalists: FINALISTS, hasDice: true };
  const best = yield* bestReplies(
    space,
    { ...hunt, battles: Math.min(battles, MOST_BATTLES * space.size) },
    field.random,
  );
  field.discover(best.map(({ team }) => team));
  return best;
}

/** Up to `count` different teams, of those that {@link strongTeams} starts from. */
export function candidates(field: Field, count: number): Team[] {
  return distinct([...new Array(count).keys()].map(foundersOf(field)));
}

/** Each species alone, and the holders of each tag, trait and kind of own code together. */
export function suggestedTeams({ job, random }: Field, most: number): Team[] {
  const groups = groupsOf(job).slice(0, most);
  return distinct(groups.map((group) => teamFrom(group, job.space.rules, random)));
}

/** One in four is from the field. The others are those that are suggested, and then pairs of species. */
function foundersOf(field: Field): (made: number) => Team {
  const { job, random } = field;
  const [groups, animals] = [groupsOf(job).reverse(), membersOf(job.space.rules)];
  const sample = field.sample(SAMPLE);
  const pair = (): number[] => [random.pick(animals) ?? 0, random.pick(animals) ?? 0];
  return (made) =>
    made % 4 === 3 ? (random.pick(sample) ?? []) : teamFrom(groups.pop() ?? pair(), job.space.rules, random);
}

function groupsOf({ registry, scope, space }: Job): number[][] {
  const animals = membersOf(space.rules);
  const themes = new Map<unknown, number[]>();
  for (const animal of animals) {
    const { Class } = registry.animal(scope.names[animal] ?? "");
    const traits = traitsOf(Class).map(({ trait }) => trait);
    for (const theme of [...(speciesOf(Class).tags ?? []), ...traits, ownCode(Class) ?? []].flat())
      themes.set(theme, [...(themes.get(theme) ?? []), animal]);
  }
  const shared = [...themes.values()].filter(({ length }) => length > 1);
  return [...animals.map((animal) => [animal]), ...Array.from({ length: TEAMS_PER_THEME }, () => shared).flat()];
}
