import { checkVersion, isRecord } from "../../checks.ts";
import { WarError } from "../../errors.ts";
import { refuseDamaged } from "../../shape.ts";
import { auditEvents, auditTurns } from "./audit.ts";
import { replayShape } from "./replay-shape.ts";
import { FORMAT, VERSION, type Replay } from "./replay.ts";
import { RULES_VERSION } from "./rules-version.ts";

/**
 * Checks that parsed JSON is a whole replay of a version this release can read, and returns it.
 *
 * @throws {@link WarError} `invalid-file`, with the place, if a field is missing or wrong, or the events do not add up;
 * `unsupported-version` if a later release wrote it in a newer format.
 */
export function readReplay(json: unknown): Replay {
  const replay = checkShape(json);
  if (replay.setup.edited) return replay;
  refuseDamaged("replay", auditTurns(replay));
  // A replay with no rules version leaves constructors' effects out, and later rules may have events that are unknown here.
  if ((replay.rulesVersion ?? Infinity) <= RULES_VERSION) refuseDamaged("replay", auditEvents(replay));
  return replay;
}

/** Checks only that each field can be read, which lets a caller put part of a replay into words. */
export function checkShape(json: unknown): Replay {
  if (!isRecord(json) || json.format !== FORMAT) {
    throw new WarError("invalid-file", `This is not a replay: it lacks "format": "${FORMAT}".`);
  }
  checkVersion("replay", json.version, VERSION);
  refuseDamaged("replay", replayShape(json)(json));
  return json as unknown as Replay;
}
