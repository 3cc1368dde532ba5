// A threat is a strong team that an examination found no answer to. Pick rates say nothing of it, so the balancer keeps each
// in mind, and measures directly which changes give it an answer and which would take that away again.
import type { Patch } from "@war/core";
import type { Field } from "../../field/field.ts";
import { searchFor } from "../../field/measure.ts";
import type { Job } from "../../job/job.ts";
import type { Knob } from "../../game/knobs.ts";
import { duelLineups, pairPoints } from "../../teams/lineups.ts";
import { SEEDS } from "../../search/duels.ts";
import { mixOf } from "../../search/pool.ts";
import { race } from "../../search/race.ts";
import { sum } from "../../math/statistics.ts";
import { copiesOf, isLegal, type Team } from "../../teams/team.ts";
import { battlePatch, type Change } from "./effects.ts";
import { playAll } from "../../search/paired.ts";
import type { Setting } from "./settings.ts";
import { Urgency } from "./standing.ts";
import { rivalsOf } from "./unbeaten.ts";

/** A reply that scores this much is an answer that any check will see. */
const CLEAR = 0.58;
const [FINALISTS, DUELS_WITH_DICE] = [8, 60];
/** Without dice, near misses all score alike. So while there is no answer, a change is tried on this many rivals. */
const BLIND_RIVALS = 400;

/** While a threat has no answer, its own animals' numbers are tried, and those of this many others. */
const [MOST_THREATS, OTHERS_TRIED] = [8, 8];

export class Threats {
  #all: Threat[] = [];
  readonly #urgency = new Urgency();

  get areAnswered(): boolean {
    return this.#all.every(({ isAnswered }) => isAnswered);
  }

  add(team: Team): void {
    this.#all = [new Threat(team), ...this.#all].slice(0, MOST_THREATS);
  }

  /** Looks for each one's answer in the field's game, with about `battles`. Returns the animals to try for those with none. */
  async review(field: Field, battles: number): Promise<Set<number>> {
    const { space, scope } = field.job;
    this.#all = this.#all.filter(({ team }) => isLegal(team, space.rules));
    for (const threat of this.#all) await threat.review(field, battles);
    const open = this.#all.filter(({ isAnswered }) => !isAnswered);
    this.#urgency.note(open.length > 0);
    const others = Array.from({ length: open.length > 0 ? OTHERS_TRIED : 0 }, () =>
      field.random.int(scope.names.length),
    );
    return new Set([...open.flatMap(({ team }) => team), ...others]);
  }

  /** What it is worth that each change brings the threats nearer to their answers, by its setting. */
  async reliefs(
    job: Job,
    field: Field,
    knobs: readonly Knob[],
    present: Setting,
    changes: readonly Change[],
    suspects: ReadonlySet<number>,
  ): Promise<Map<Setting, number>> {
    const reliefs = new Map<Setting, number>();
    for (const threat of this.#all) {
      const tried = changes
        .filter(({ animal }) => (threat.isAnswered ? threat.involves(animal) : suspects.has(animal)))
        .map(({ setting }) => setting);
      const [now = 0, ...after] = await threat.shortfalls(
        job,
        field,
        [present, ...tried].map((setting) => battlePatch(knobs, present, setting)),
      );
      tried.forEach((setting, at) =>
        reliefs.set(setting, (reliefs.get(setting) ?? 0) + this.#urgency.value * (now - (after[at] ?? 0))),
      );
    }
    return reliefs;
  }
}

class Threat {
  readonly team: Team;
  isAnswered = false;
  #toughest: Team[] = [];
  #rivals: Team[] = [];

  constructor(team: Team) {
    this.team = team;
  }

  async review(field: Field, battles: number): Promise<void> {
    const { hasDice, space } = field.job;
    const fresh = rivalsOf(field, this.team, Math.max(2 * FINALISTS, Math.floor(battles / (hasDice ? 32 : 2))));
    const rivals = [...this.#toughest.filter((team) => isLegal(team, space.rules)), ...fresh];
    const course = { opponents: 2, finalists: FINALISTS, hasDice };
    const best =
      (await searchFor(field, race(rivals, mixOf([this.team]), course, field.random), () => 2 * battles)) ?? [];
    this.isAnswered = (1 + (best[0]?.gain ?? 0)) / 2 >= CLEAR;
    this.#toughest = best.slice(0, FINALISTS).map(({ team }) => team);
    const others =
      hasDice || this.isAnswered ? [] : Array.from({ length: BLIND_RIVALS }, () => field.random.pick(fresh) ?? []);
    this.#rivals = [...this.#toughest, ...others];
  }

  /** Whether a change to an animal could take away its answer. */
  involves(animal: number): boolean {
    return [this.team, ...this.#toughest].some((team) => team.includes(animal));
  }

  /** For each patch, how far its best reply is from a clear answer. A reply that only equals it gives 1. */
  async shortfalls(job: Job, { random }: Field, patches: readonly Patch[]): Promise<number[]> {
    const [rivals, duels] = [this.#rivals, job.hasDice ? DUELS_WITH_DICE : 1];
    const teams = rivals.flatMap((rival) => copiesOf(rival, duels));
    const lineups = duelLineups(teams, [this.team], job.scope.teamSize);
    const firstSeed = random.int(SEEDS);
    const endings = await playAll(
      job,
      patches.map((patch) => ({ lineups, firstSeed, patch })),
    );
    return endings.map(({ winners }) => {
      const scores = rivals.map(
        (_, rival) =>
          sum(Array.from({ length: duels }, (__, duel) => pairPoints(winners, rival * duels + duel))) / 4 / duels,
      );
      return Math.max(0, CLEAR - Math.max(0, ...scores)) / (CLEAR - 0.5);
    });
  }
}
