// Sixteen battles last as long as their longest, which is over twice the mean. So they are played a few turns at a
// time. After each pass over the queue, the battles that go on are packed together at its front.
import { begin, playTurns, winners } from "./battle";
import { workOutBlows } from "./blows";
import { loadNew } from "./input";
import { address, BATTLE, ENDING, firstLanes, HP } from "./lanes";
import {
  DETAIL_BYTES,
  DETAIL_REASON,
  DETAILS,
  LANES,
  SCRATCH,
  TEAM,
  WANTS_ENDINGS,
  WANTS_WINNER,
  WINNERS,
} from "./layout";
import { battleIdAt, loadSuspended, resume, suspend } from "./queue";

/** Shorter passes leave fewer lanes idle, but each has to load the battles again. */
const TURNS_PER_PASS = 14;

/** Plays the queue's battles, which have all had `played` turns, to their end. */
export function finish(queued: i32, played: i32, wants: i32): void {
  for (; queued > 0; played += TURNS_PER_PASS) {
    let kept = 0;
    for (let first = 0; first < queued; first += LANES) {
      if (played == 0) {
        loadNew(first);
        begin();
      } else {
        loadSuspended(first);
        resume(first);
      }
      workOutBlows();
      const unfinished = playTurns(
        firstLanes(queued - first),
        played,
        played + TURNS_PER_PASS,
        false,
        wants == WANTS_ENDINGS,
      );
      report(first, min(LANES, queued - first), wants != WANTS_WINNER);
      kept = suspend(unfinished, first, kept);
    }
    queued = kept;
  }
}

/** Writes out how each loaded battle stands. One that is not over will be written again. */
function report(first: i32, lanes: i32, wantsDetails: bool): void {
  v128.store(SCRATCH, winners());
  for (let lane = 0; lane < lanes; lane++) store<u8>(battleIdAt(first + lane), load<u8>(lane, SCRATCH), WINNERS);
  for (let lane = 0; wantsDetails && lane < lanes; lane++) {
    const details = DETAILS + battleIdAt(first + lane) * DETAIL_BYTES;
    for (let slot = 0; slot < 2 * TEAM; slot++) store<u8>(details + slot, load<u8>(address(slot, HP) + lane));
    for (let byte = 0; byte < DETAIL_BYTES - DETAIL_REASON; byte++)
      store<u8>(details + DETAIL_REASON + byte, load<u8>(address(BATTLE, ENDING + byte) + lane));
  }
}
