import * as v from "valibot";
import { listOf, NUMBER, RECORD, TEXT } from "../options/checks.ts";

const LABEL = v.union([NUMBER, TEXT], "a number or a string");
export const ANIMALS = listOf(LABEL);
const FUNCTION = v.function("a function");
const teams = v.custom(
  (value) => typeof value === "object" && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value),
  "a list, or something else to iterate",
);

const ANY = {
  seed: NUMBER,
  signal: v.instance(AbortSignal, "an instance of AbortSignal"),
  onProgress: FUNCTION,
  engine: v.picklist(["auto", "classes"], '"auto" or "classes"'),
};
const JOB = { ...ANY, maxHours: NUMBER };
const LEGAL_TEAMS = { ...JOB, ban: ANIMALS, maxCopies: NUMBER };
const LISTED = { teams, round: LABEL };
const SAMPLING = { ...LEGAL_TEAMS, ...LISTED, precision: NUMBER };
const SEARCHING = { ...LEGAL_TEAMS, battles: NUMBER, seconds: NUMBER };

/** The options that each question takes. */
export const ACCEPTED = {
  odds: { ...ANY, precision: NUMBER, guard: FUNCTION },
  tournament: { ...JOB, precision: NUMBER },
  counter: { ...SEARCHING, ...LISTED, top: NUMBER },
  arrange: { ...SEARCHING, ...LISTED, against: listOf(v.unknown()), top: NUMBER },
  diff: { ...SAMPLING, ...SEARCHING },
  rate: SAMPLING,
  run: { ...ANY, runs: NUMBER },
  tune: { ...SAMPLING, maxHp: listOf(NUMBER), damage: listOf(NUMBER), knobs: RECORD, target: NUMBER },
  solve: {
    ...SEARCHING,
    ...LISTED,
    skill: NUMBER,
    method: v.picklist(["scan", "search"], '"scan" or "search"'),
    maxRounds: NUMBER,
  },
  balance: {
    ...SEARCHING,
    skill: NUMBER,
    minPick: NUMBER,
    maxPick: NUMBER,
    maxTeam: NUMBER,
    maxGain: NUMBER,
    from: RECORD,
    knobs: listOf(v.union([TEXT, RECORD], "a string or an object")),
    lock: listOf(TEXT),
    check: v.boolean("true or false"),
  },
  census: { ...LEGAL_TEAMS, top: NUMBER },
  censusShard: LEGAL_TEAMS,
};
