// A save is loaded by playing it again, so its turns must be played by the rules of their day. Each version of the rules
// has only added corrections, and an old turn is one in which the later ones are left out.
import { isRecord, whole } from "../../checks.ts";
import { RULES_VERSION } from "./rules-version.ts";

/** The version of the rules that made each correction. */
const CORRECTIONS = {
  "traits bring their moves": 3,
  "a stun costs attacks": 3,
  "a late status waits": 3,
  "an aura returns what it took": 4,
  "the dead keep their order": 4,
  "the stunned do not prepare": 4,
};

export type Correction = keyof typeof CORRECTIONS;

/** For each older version under which a battle was saved, the last turn that it played. */
export type OldTurns = Readonly<Record<number, number>>;

export function isInForce(correction: Correction, oldTurns: OldTurns, turn: number): boolean {
  return Object.entries(oldTurns).every(([version, last]) => turn > last || Number(version) >= CORRECTIONS[correction]);
}

/** Reads what a stored setup says. Under rules version 3 that was one number, the last turn of version 2. */
export function readOldTurns(stored: unknown): OldTurns {
  const entries = Object.entries(isRecord(stored) ? stored : { 2: stored });
  return Object.fromEntries(entries.map(([version, last]) => [version, whole("invalid-argument", "oldTurns", last)]));
}

/** The old turns of a battle that was saved under `version`, after `turn`. */
export function oldTurnsOf(earlier: OldTurns | undefined, version: number, turn: number): OldTurns | undefined {
  return version < RULES_VERSION ? { ...earlier, [version]: turn } : earlier;
}
