// A run is saved as it stands, and not as its moves, so that it still opens after an edit to the cards or the rules.
import { printable, WarError } from "@war/core";
import * as v from "valibot";
import { RunState } from "./state.ts";
import type { Stock } from "./stock.ts";
import { ShopUnit, type Form } from "./unit.ts";

const FORMAT = "war-run";
const VERSION = 1;

/** A run between two moves, as plain JSON. Its other fields are for {@link Run.fromJSON} alone. */
export interface SavedRun {
  /** Tells a saved run from other JSON. */
  readonly format: "war-run";
  /** The format's version. Every later release reads it. */
  readonly version: number;
}

const whole = (min: number): v.GenericSchema<number> => v.pipe(v.number(), v.safeInteger(), v.minValue(min));
const FORM = v.object({ damage: whole(0), hp: whole(1), item: v.optional(v.string()), keywords: v.array(v.string()) });
const UNIT = v.object({
  name: v.string(),
  copies: whole(1),
  frozen: v.boolean(),
  kept: FORM,
  now: FORM,
  counts: v.array(v.tuple([v.string(), v.array(v.number())])),
});
const RUN = v.object({
  seed: whole(0),
  streams: whole(0),
  round: whole(1),
  gold: whole(0),
  lives: whole(0),
  wins: v.pipe(v.number(), v.minValue(0)),
  rolls: whole(0),
  lostLastBattle: v.boolean(),
  isOver: v.boolean(),
  team: v.array(UNIT),
  offers: v.pipe(v.array(UNIT), v.maxLength(1000)),
});

type SavedUnit = v.InferOutput<typeof UNIT>;

export function saveState(state: RunState): SavedRun & v.InferOutput<typeof RUN> {
  const { seed, streams, round, gold, lives, wins, rolls, lostLastBattle, isOver, reactions } = state;
  if (reactions.failure) throw reactions.failure;
  const [team, offers] = [state.team.units.map(saveUnit), state.onOffer.map(saveUnit)];
  return {
    format: FORMAT,
    version: VERSION,
    seed,
    streams,
    round,
    gold,
    lives,
    wins,
    rolls,
    lostLastBattle,
    isOver,
    team,
    offers,
  };
}

function saveUnit({ name, copies, frozen, kept, now, counts = new Map<string, number[]>() }: ShopUnit): SavedUnit {
  const copy = ({ item, keywords, ...numbers }: Form): SavedUnit["now"] => ({
    ...numbers,
    ...(item && { item }),
    keywords: [...keywords],
  });
  // A sentence that has not fired leaves a hole in its trait's counts.
  const counted = Array.from(counts, ([trait, list]): [string, number[]] => [
    trait,
    Array.from(list, (count: number | undefined) => count ?? 0),
  ]);
  return { name, copies, frozen, kept: copy(kept), now: copy(now), counts: counted };
}

export function loadState(json: unknown, stock: Stock): RunState {
  if (typeof json === "string") refuse("Run.fromJSON takes parsed JSON, not text. Call JSON.parse first.");
  if (!v.is(v.object({ format: v.literal(FORMAT), version: whole(1) }), json))
    refuse(`This is not a saved run: it lacks "format": "${FORMAT}" or a version.`);
  if (json.version > VERSION)
    throw new WarError(
      "unsupported-version",
      `This saved run has format version ${json.version}, and this release reads up to ${VERSION}. Upgrade the @war packages.`,
    );
  const read = v.safeParse(RUN, json, { abortEarly: true });
  if (!read.success)
    refuse(`This saved run is damaged, at ${v.getDotPath(read.issues[0]) ?? ""}: ${read.issues[0].message}.`);
  const { seed, team, offers, ...numbers } = read.output;
  if (numbers.lives === 0 && !numbers.isOver) refuse("This saved run is damaged, at lives: it goes on with none.");
  const state = Object.assign(new RunState(stock, seed), numbers);
  if (numbers.round > stock.rules.rounds)
    misfit(`it is in round ${numbers.round}, and this game has ${stock.rules.rounds}`);
  if (team.length > state.team.size)
    misfit(`it has ${team.length} animals, and this game has teams of ${state.team.size}`);
  state.team.units.push(...team.map((unit) => loadUnit(unit, state)));
  state.onOffer = offers.map((unit) => loadUnit(unit, state));
  for (const { name, card } of state.team.units)
    if (card.isItem || state.team.count(name) > (card.species.maxPerTeam ?? Infinity))
      misfit(`its team holds more of ${name} than a team may`);
  return state;
}

function loadUnit({ name, copies, frozen, kept, now, counts }: SavedUnit, { stock, team }: RunState): ShopUnit {
  const unit = new ShopUnit(stock.find(name) ?? misfit(`it has ${name}, which this shop does not sell`), team);
  const [isItem, isKeyword] = [true, false].map(
    (wanted) => (given: string) =>
      stock.registry.traits.some((trait) => trait.name === given && Boolean(trait.item) === wanted),
  ) as [(name: string) => boolean, (name: string) => boolean];
  for (const { item, keywords } of [kept, now]) {
    const lacking = item !== undefined && !isItem(item) ? item : keywords.find((each) => !isKeyword(each));
    if (lacking !== undefined) misfit(`its ${name} has ${lacking}, which this game lacks`);
  }
  const formOf = ({ damage, hp, item, keywords }: Form): Form => ({ damage, hp, item, keywords });
  unit.become(formOf(kept), formOf(now), copies);
  return Object.assign(unit, { frozen, counts: new Map(counts) });
}

function misfit(problem: string): never {
  refuse(`This saved run does not fit the game: ${problem}.`);
}

function refuse(message: string): never {
  throw new WarError("invalid-file", printable(message));
}
