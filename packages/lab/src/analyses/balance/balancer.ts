// The balancer first gives each animal a handicap: a bonus or a penalty in the field alone, just large enough to bring its
// pick rate within its aim. The field then looks as it will in the mended game, with every animal in it, and a handicap
// says how much its animal needs. Round by round, handicaps are exchanged for changes of numbers whose measured effect
// is the same, and changes that are no longer needed are taken back.
import type { Patch } from "@war/core";
import { battlesPerRound, type Field } from "../../field/field.ts";
import { findLandmarks } from "../../field/measure.ts";
import { ratesOf, type Rates } from "../../field/rates.ts";
import type { Job } from "../../job/job.ts";
import { patchOf } from "../../game/knobs.ts";
import { sum } from "../../math/statistics.ts";
import { aimsOf, aroundLocked, countOf, SAFETY } from "./aims.ts";
import type { BalanceOptions, Goal } from "./answer.ts";
import { choicesFor, COST_OF_ANIMAL, costOfPatch, type OwnedKnobs } from "./choices.ts";
import { effectsOf, NO_EFFECT, type Change, type Effect } from "./effects.ts";
import type { Examination } from "./examine.ts";
import { Limits, type Band } from "./goals.ts";
import type { Setting } from "./settings.ts";
import { Standing, Urgency } from "./standing.ts";
import { isAtRisk, strainOn, tempoGoals } from "./tempo.ts";
import { Threats } from "./threats.ts";

/** A change, with what it does and what it brings the threats. */
interface Offer extends Change {
  readonly effect: Effect;
  readonly relief: number;
}

/** The share of the animals that change in one round. Each change moves the others' rates too. */
const CHANGED_AT_ONCE = 1 / 4;
/** A round has the battles and the memory to try the numbers of this many, so in a larger game the neediest go first. */
const MOST_TRIED = 64;
/** A change must gain at least this much. Once every animal is near its aim that rises by the round, or noise would never let it rest. */
const [FIRST_BAR, BAR_GROWTH, HIGHEST_BAR] = [0.1, 1.7, 0.6];
/** How far from its aim an animal may be, to count as near it. */
const NEAR = 0.6;
/** How far every animal's odds may move in a round by themselves, and by each unit that the animals were moved on average. */
const [DRIFT, RIPPLE] = [0.03, 0.5];
/** What it costs to raise an animal's odds by 1, about. The animals at the foot of their aims pay it for any that crowds them. */
const COST_OF_RAISING = 2.2;

/** Effects on draws and length are small beside their noise, which a higher price would chase. */
const MOST_TEMPO_URGENCY = 10;

export class Balancer {
  setting: Setting;
  readonly #job: Job;
  readonly #options: BalanceOptions;
  readonly #owned: OwnedKnobs;
  readonly #checkBattles: number;
  readonly #standings: Standing[];
  readonly #threats = new Threats();
  readonly #tempoUrgencies = [new Urgency(MOST_TEMPO_URGENCY), new Urgency(MOST_TEMPO_URGENCY)];
  #tempo: readonly Goal[] = [];
  #field: Field;
  #bar = FIRST_BAR;
  /** As how many independent teams a check will count. Rounds are too short to tell. */
  #checkTeams = 0;
  /** Any change may surprise. So once an examination has missed no goal, only those that are needed are made. */
  #isNearlyDone = false;

  /** @param checkBattles - Those of a check, which the patch must pass on any seed. */
  constructor(
    job: Job,
    options: BalanceOptions,
    owned: OwnedKnobs,
    start: { setting: Setting; found: Examination },
    checkBattles: number,
  ) {
    [this.#job, this.#options, this.#owned, this.#checkBattles] = [job, options, owned, checkBattles];
    [this.setting, this.#field] = [start.setting, start.found.field];
    this.#standings = job.scope.names.map(() => new Standing());
    this.learnFrom(start.found);
  }

  get patch(): Patch {
    return patchOf(this.#owned.knobs, this.setting);
  }

  get #strain(): number {
    return Math.max(...this.#standings.map(({ excess }) => Math.abs(excess)));
  }

  /** Takes in an examination of the present setting. */
  learnFrom({ field, rates, unbeaten, verdict }: Examination): void {
    this.#field = field;
    // An animal that is hardly played seems better known than it will be once it is mended, so the commoner half is asked.
    const common = rates.picks.toSorted((a, b) => b.rate - a.rate).slice(0, Math.ceil(rates.picks.length / 2));
    const usual = common.map(countOf).sort((a, b) => a - b)[common.length >> 1] ?? 0;
    this.#checkTeams = Math.max(100, (0.85 * usual * this.#checkBattles) / Math.max(1, field.battles));
    for (const standing of this.#standings) standing.handicap = 0;
    this.#read(rates);
    this.#isNearlyDone = this.#bar > FIRST_BAR && verdict !== "missed";
    if (this.#isNearlyDone) for (const standing of this.#standings) standing.insist();
    if (unbeaten) this.#threats.add(unbeaten);
    this.#setHandicaps([]);
  }

  /** Plays one round of about `battles`. Returns whether the setting has come to rest, and is worth examining. */
  async round(battles: number, mayChange: boolean): Promise<boolean> {
    const field = this.#field;
    field.forget(this.#job.under(this.patch));
    field.handicaps = this.#standings.map(({ handicap }) => handicap);
    await findLandmarks(field, 0.04 * battles, () => 0.1 * battles);
    const end = field.job.battles + 0.55 * battles;
    await field.walk(Math.ceil((4 * battles) / battlesPerRound(field.skill)), () => end - field.job.battles);
    this.#read(ratesOf(field));
    const made = mayChange ? await this.#change(battles) : [];
    this.#setHandicaps(made);
    if (mayChange && this.#strain < NEAR) this.#bar = Math.min(HIGHEST_BAR, BAR_GROWTH * this.#bar);
    const isCalm = made.length === 0 || (made.length <= this.#standings.length / 15 && !this.#tempo.some(isAtRisk));
    return mayChange && isCalm && this.#standings.every((each) => each.isThere) && this.#threats.areAnswered;
  }

  #read(rates: Rates): void {
    const limits = new Limits(this.#field.job, this.#options);
    const aimsWith = (safety: number): Band[] =>
      aroundLocked(aimsOf(limits, rates, this.#checkTeams, safety), rates, this.#owned.owners);
    const [unchanged, changed] = [aimsWith(SAFETY.unchanged), aimsWith(SAFETY.changed)];
    rates.picks.forEach((share, animal) => {
      const standing = this.#standingOf(animal);
      standing.read(share);
      standing.aims = { unchanged: unchanged[animal] as Band, changed: changed[animal] as Band };
      standing.isChanged = costOfPatch(this.#owned, { animal, setting: this.setting }) > 0;
    });
  }

  #setHandicaps(made: readonly Offer[]): void {
    const moves = [
      ...this.#standings.map((each) => each.setHandicap()),
      ...made.map(({ effect }) => Math.abs(effect.odds)),
    ];
    for (const standing of this.#standings) standing.doubt(DRIFT + (RIPPLE * sum(moves)) / this.#standings.length);
  }

  async #change(battles: number): Promise<Offer[]> {
    const [job, field, owned, present] = [this.#job, this.#field, this.#owned, this.setting];
    this.#tempo = await tempoGoals(job, field, this.patch, Math.min(60_000, 0.07 * battles), this.#standings.length);
    const isHurried = this.#tempo.some(isAtRisk);
    this.#tempo.forEach((goal, at) => this.#tempoUrgencies[at]?.note(isAtRisk(goal)));
    const suspects = await this.#threats.review(field, 0.01 * battles);
    const needs = this.#standings.map(({ excess }, animal) => Math.abs(excess) + 100 * Number(suspects.has(animal)));
    const tried = new Set([...needs.keys()].sort((a, b) => (needs[b] ?? 0) - (needs[a] ?? 0)).slice(0, MOST_TRIED));
    const changes = this.#standings.flatMap(({ excess, rate, isChanged }, animal) => {
      if (!tried.has(animal)) return [];
      const isCommon = this.#crowdingBy(animal) * rate > COST_OF_ANIMAL;
      const isNeeded = excess !== 0 || suspects.has(animal) || (isHurried && isChanged);
      return isNeeded || !this.#isNearlyDone ? choicesFor(owned, present, animal, isNeeded || isCommon) : [];
    });
    const reliefs = await this.#threats.reliefs(job, field, owned.knobs, present, changes, suspects);
    const measure = async (some: readonly Change[], share: number): Promise<Offer[]> => {
      const effects = await effectsOf(job, field, owned.knobs, present, some, share * battles);
      const offers = some.map((change, at) => ({
        ...change,
        effect: effects[at] ?? NO_EFFECT,
        relief: reliefs.get(change.setting) ?? 0,
      }));
      const gains = new Map(offers.map((offer) => [offer, this.#gainOf(offer)]));
      return offers
        .filter((offer) => (gains.get(offer) ?? 0) > 0)
        .sort((a, b) => (gains.get(b) ?? 0) - (gains.get(a) ?? 0));
    };
    // The best of many noisy measurements are the lucky ones, so each animal's best few are measured afresh.
    const most = Math.ceil(CHANGED_AT_ONCE * this.#standings.length);
    const first = await measure(changes, 0.2);
    const finalists = first.filter(
      (offer, at) => first.slice(0, at).filter(({ animal }) => animal === offer.animal).length < 3,
    );

    const made: Offer[] = [];
    for (const offer of await measure(finalists.slice(0, 5 * most), 0.16)) {
      const isRepeated = made.some(({ animal, relief }) => animal === offer.animal || (relief > 0 && offer.relief > 0));
      const isOfUse = isHurried || offer.relief > 0 || offer.effect.odds * this.#standingOf(offer.animal).excess < 0;
      if (made.length < most && !isRepeated && (isOfUse || !this.#isNearlyDone) && this.#gainOf(offer) > this.#bar)
        made.push(this.#make(offer));
    }
    for (const standing of this.#standings) standing.urgency.note(standing.excess !== 0);
    return made;
  }

  #make(offer: Offer): Offer {
    const { animal, setting, effect } = offer;
    this.setting = this.setting.map((value, at) =>
      this.#owned.owners[at] === animal ? (setting[at] ?? value) : value,
    );
    this.#standingOf(animal).move(effect.odds, costOfPatch(this.#owned, offer) > 0);
    this.#tempo = this.#tempo.map((goal) => ({ ...goal, value: goal.value + (effect.tempo[goal.kind] ?? 0) }));
    return offer;
  }

  /** What it would cost the others if every team held this animal. It takes a position, and some of the budget. */
  #crowdingBy(animal: number): number {
    const { teamSize, costs, budget } = this.#field.job.space.rules;
    const crowded = this.#standings.filter(({ odds, aim }) => odds < aim.min + 0.3).length;
    const room = budget ? (1 / teamSize + (costs[animal] ?? 0) / budget) / 2 : 1 / teamSize;
    return COST_OF_RAISING * crowded * room;
  }

  #gainOf(offer: Offer): number {
    const crowding = this.#crowdingBy(offer.animal);
    const costOf = ({ animal, setting, effect }: Offer): number => {
      const ofPatch = costOfPatch(this.#owned, { animal, setting });
      const strains = this.#tempo.map(
        (goal, at) => (this.#tempoUrgencies[at]?.value ?? 0) * strainOn(goal, effect.tempo[goal.kind] ?? 0),
      );
      return ofPatch + this.#standingOf(animal).costAfter(effect.odds, ofPatch > 0, crowding) + sum(strains);
    };
    return costOf({ ...offer, setting: this.setting, effect: NO_EFFECT }) - costOf(offer) + offer.relief;
  }

  #standingOf(animal: number): Standing {
    return this.#standings[animal] as Standing;
  }
}
