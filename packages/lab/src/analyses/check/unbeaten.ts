// Even pick rates can still leave a strong team that nothing beats. This looks for one, and then for what beats it.
import { WALKS, type Field } from "../../field/field.ts";
import type { Matrix } from "../../field/matrix.ts";
import { scoresAgainst, type Solved } from "../../field/shares.ts";
import { candidates, strongTeams } from "../../field/strong-teams.ts";
import type { Job } from "../../job/job.ts";
import type { Search } from "../../search/duels.ts";
import { mixOf } from "../../search/pool.ts";
import { race } from "../../search/race.ts";
import { addScore, around, criticalT, meanOf, noScores, varianceOfMean, type Interval } from "../../math/statistics.ts";
import { Mutator } from "../../teams/mutate.ts";
import { copiesOf, distinct, keyOf, type Team } from "../../teams/team.ts";
import { goal, type Goal } from "./goal.ts";

const BAND = { min: 0, max: 0.55 };
/** With dice, a team that only equals another cannot be shown not to beat it. Up to this, it counts as not doing so. */
const EVEN = 0.52;
/** A search among fewer replies than this, and than there are, does not show that a team is unbeaten. */
const THOROUGH = 10_000;
/** How many replies are tried before a team is searched for, and in the first part of that search. */
const [QUICK_REPLIES, FIRST_RIVALS] = [48, 1000];
/** A team is a suspect if it loses none of this many duels. */
const [CLEAN_DUELS, MOST_SUSPECTS] = [64, 8];
const [DUELS_PER_WALK, MOST_REMATCHES] = [60, 6000];

export const NOT_SOUGHT: Goal = goal("unbeaten", 0, { low: 0, high: 1 }, BAND);

/** The goal, within about `battles`. */
export function* unbeatenGoal(field: Field, battles: number, goals: number): Search<Goal> {
  const { job } = field;
  const strong = yield* strongTeams(field, battles / 4);
  if (strong.length === 0) return NOT_SOUGHT;
  const clean = yield* neverBeaten(field, battles / 4);
  const suspects = [...clean, ...strong.flatMap(({ team, gain }) => (gain > 0 ? [team] : []))];
  const answers: Team[] = [];
  let found = goal("unbeaten", 0, { low: 0, high: 0 }, BAND);
  const start = job.battles;
  const left = (): number => battles / 2 - (job.battles - start);
  for (const team of distinct(suspects)) {
    const quick = yield* bestReply(field, team, [...answers, ...field.sample(QUICK_REPLIES)], 100);
    if (quick.low > 0.5) continue;
    const { score, ...interval } = yield* scoreOf(field, team, goals);
    if (interval.high <= BAND.max) continue;
    const rivals = rivalsOf(field, team, Math.max(0, Math.floor(left() / (job.hasDice ? 40 : 2))));
    let reply = quick;
    // Most teams have many answers, so the rivals come in ever larger parts, until one is found.
    for (let from = 0, to = FIRST_RIVALS; from < rivals.length && reply.low <= 0.5; [from, to] = [to, 4 * to]) {
      const next = yield* bestReply(field, team, rivals.slice(from, to), Math.min(MOST_REMATCHES, left() / 8));
      if (from === 0 || next.low > 0.5 || next.high > reply.high) reply = next;
    }
    if (reply.low > 0.5) answers.push(reply.team);
    else {
      const isSure = reply.high < EVEN && rivals.length >= Math.min(THOROUGH, job.space.size);
      const known = { ...interval, low: isSure ? interval.low : 0 };
      found = goal("unbeaten", score, known, BAND, job.namesOf(team));
    }
    if (found.verdict === "missed") break;
  }
  field.discover([...clean, ...answers]);
  return found;
}

/** The same from a whole matrix. A few rolls prove nothing, so with dice it gives the best team that only dice beat. */
export function matrixUnbeaten(job: Job, { teams, dicey }: Matrix, { scores, shares }: Solved): Goal {
  const isRolled = (one: number, other: number): boolean =>
    dicey.has(one * teams.length + other) || dicey.has(other * teams.length + one);
  const isUnbeaten = (at: number): boolean =>
    scores[at]?.every((score, other) => score >= 0.5 || isRolled(at, other)) ?? false;
  const least = dicey.size > 0 ? 0 : BAND.max;
  const against = scoresAgainst(scores, shares).map((score, at) => (score > least && isUnbeaten(at) ? score : 0));
  const score = Math.max(...against);
  const team = score > 0 ? teams[against.indexOf(score)] : undefined;
  return goal("unbeaten", score, { low: score, high: score }, BAND, team && job.namesOf(team));
}

/** The teams that lose none of many duels against the field. Most lose one of their first few, so this tries a great many. */
function* neverBeaten(field: Field, battles: number): Search<Team[]> {
  const { space } = field.job;
  const count = Math.floor(battles / 8);
  let left = (space.size <= count ? space.teams() : candidates(field, count)).map((team) => ({ team, gain: 0 }));
  for (let round = 0, spent = 0; round < CLEAN_DUELS && spent + 2 * left.length <= battles; round++) {
    const { gains } = yield [left.map(({ team }) => team), field.sample(Math.min(left.length, 256))];
    spent += 2 * left.length;
    left = left.flatMap(({ team, gain }, duel) =>
      (gains[duel] ?? 0) < 0 ? [] : [{ team, gain: gain + (gains[duel] ?? 0) }],
    );
  }
  return left
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_SUSPECTS)
    .map(({ team }) => team);
}

/** Every legal team if they are few enough. Else those a change or two from it, those that method suggests, and any. */
function rivalsOf(field: Field, team: Team, count: number): Team[] {
  const { job, random } = field;
  if (job.space.size <= count) return job.space.teams();
  const { mutate } = new Mutator(job.space.rules, random);
  const alike = Array.from({ length: Math.min(THOROUGH, count / 3) }, (_, at) => mutate(at % 4 ? mutate(team) : team));
  const known = distinct([...alike, ...candidates(field, Math.ceil(count / 3))]);
  return [...known, ...job.space.drawTeams(random, count - known.length)];
}

/** The rival that does best against a team, with its score. With dice, that is measured afresh in up to `rematches` duels. */
function* bestReply(
  { job, random }: Field,
  team: Team,
  rivals: readonly Team[],
  rematches: number,
): Search<Interval & { team: Team }> {
  const others = rivals.filter((rival) => keyOf(rival) !== keyOf(team));
  const course = { opponents: 2, finalists: 1, hasDice: job.hasDice };
  const [best = { team, gain: 0 }] = yield* race(others, mixOf([team]), course, random);
  const scores = noScores();
  let interval = { low: (1 + best.gain) / 2, high: (1 + best.gain) / 2 };
  for (let count = 25; job.hasDice && (scores.count === 0 || scores.count + count <= rematches); count *= 3) {
    const { gains } = yield [copiesOf(best.team, count), [team]];
    for (const gain of gains) addScore(scores, (1 + gain) / 2);
    interval = around(scores.sum / scores.count, varianceOfMean(scores), 4);
    if (interval.low > 0.5 || interval.high < EVEN) break;
  }
  return { team: best.team, ...interval };
}

/** Against each walk apart, so that the interval allows for how well the field is known. */
function* scoreOf(field: Field, team: Team, goals: number): Search<Interval & { score: number }> {
  const opponents = field.sample(WALKS * DUELS_PER_WALK);
  const { gains } = yield [copiesOf(team, opponents.length), opponents];
  const scores = field.histories.map(
    (_, walk) => (1 + meanOf(gains.filter((__, duel) => duel % WALKS === walk)).mean) / 2,
  );
  const { mean: score, variance } = meanOf(scores);
  const margin = criticalT(goals, WALKS) * Math.sqrt(variance);
  return { score, low: Math.max(0, score - margin), high: Math.min(1, score + margin) };
}
