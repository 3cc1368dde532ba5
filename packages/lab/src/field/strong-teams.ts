// Looks for teams that do well against a field, far from where its walks are as well as near.
import { speciesOf, traitsOf, type Random } from "@war/core";
import type { Job } from "../job/job.ts";
import type { Search } from "../search/duels.ts";
import type { Choice, Contender } from "../search/pool.ts";
import { mutants, race } from "../search/replies.ts";
import { Draft, membersOf } from "../teams/draft.ts";
import { Mutator } from "../teams/mutate.ts";
import type { TeamRules } from "../teams/rules.ts";
import { keyOf, type Team } from "../teams/team.ts";
import type { Field } from "./field.ts";

const COURSE = { opponents: 3, finalists: 24, hasDice: true };
/** The most that a team costs over such a race. */
const BATTLES_PER_TEAM = 32;
const TEAMS_PER_THEME = 24;

export function mixOf(teams: readonly Team[]): Choice[] {
  return teams.map((team) => ({ team, probability: 1 / teams.length }));
}

/** The strongest teams that about `battles` find, best first. Their gains include their luck. */
export function* strongTeams(field: Field, battles: number): Search<Contender[]> {
  const { job, random } = field;
  const count = Math.floor(battles / BATTLES_PER_TEAM);
  if (count <= COURSE.finalists && job.space.size > count) return [];
  const mix = mixOf(field.sample(1024));
  if (job.space.size <= count) {
    const opponents = Math.min(64, COURSE.opponents * Math.floor(count / job.space.size));
    return yield* race(job.space.teams(), mix, { ...COURSE, opponents }, random);
  }
  const first = yield* race(candidates(field, Math.ceil(0.7 * count)), mix, COURSE, random);
  const parents = first.map(({ team }) => team);
  const children = mutants(parents, 0.3 * count - parents.length, new Mutator(job.space.rules, random), random);
  return yield* race([...parents, ...children], mix, COURSE, random);
}

/** Up to `count` different teams: those that method suggests, and some from the field. */
export function candidates(field: Field, count: number): Team[] {
  const teams = [...teamsByMethod(field.job, Math.ceil(0.75 * count), field.random), ...field.sample(count >> 2)];
  return distinct(teams);
}

/** Each species alone, and the holders of each tag and trait together. */
export function suggestedTeams({ job, random }: Field, most: number): Team[] {
  const groups = groupsOf(job).slice(0, most);
  return distinct(groups.map((group) => teamFrom(group, job.space.rules, random)));
}

function distinct(teams: readonly Team[]): Team[] {
  return [...new Map(teams.map((team) => [keyOf(team), team])).values()];
}

/** Those that are suggested, and then pairs of species. */
function teamsByMethod(job: Job, count: number, random: Random): Team[] {
  const [groups, animals] = [groupsOf(job), membersOf(job.space.rules)];
  const pair = (): number[] => [random.pick(animals) ?? 0, random.pick(animals) ?? 0];
  return Array.from({ length: count }, (_, index) => teamFrom(groups[index] ?? pair(), job.space.rules, random));
}

function groupsOf({ registry, scope, space }: Job): number[][] {
  const animals = membersOf(space.rules);
  const themes = new Map<unknown, number[]>();
  for (const animal of animals) {
    const { Class } = registry.animal(scope.names[animal] ?? "");
    for (const theme of [...(speciesOf(Class).tags ?? []), ...traitsOf(Class).map(({ trait }) => trait)])
      themes.set(theme, [...(themes.get(theme) ?? []), animal]);
  }
  const shared = [...themes.values()].filter(({ length }) => length > 1);
  return [...animals.map((animal) => [animal]), ...Array.from({ length: TEAMS_PER_THEME }, () => shared).flat()];
}

/** As many of a group as may stand together, and others for the rest. */
function teamFrom(group: readonly number[], rules: TeamRules, random: Random): Team {
  const [draft, animals] = [new Draft(rules), membersOf(rules)];
  const team: number[] = [];
  while (!draft.isFull) {
    const animal = draft.pushOr(random.pick(group.filter((each) => draft.accepts(each))), animals, random);
    if (animal === undefined) break;
    team.splice(random.int(team.length + 1), 0, animal);
  }
  return team;
}
