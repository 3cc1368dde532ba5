// Sixteen battles last as long as their longest, which is over twice the mean. So they are played a few turns at a
// time, and after each stint those that go on close ranks in the queue.
import { begin, fight, winners } from "./battle";
import { workOutBlows } from "./blows";
import { seatNew } from "./input";
import { address, BATTLE, ENDING, firstLanes, HP, TEAM } from "./lanes";
import { DETAIL_BYTES, DETAIL_REASON, DETAILS, LANES, SCRATCH, WANTS_ENDINGS, WANTS_WINNER, WINNERS } from "./layout";
import { resume, seatSuspended, suspend, ticketAt } from "./queue";

/** Shorter stints leave fewer lanes idle, but each costs a new seating. */
const STINT = 14;

/** Plays the queue's battles, which have all had `played` turns, to their end. */
export function finish(queued: i32, played: i32, wants: i32): void {
  for (; queued > 0; played += STINT) {
    let kept = 0;
    for (let first = 0; first < queued; first += LANES) {
      if (played == 0) {
        seatNew(first);
        begin();
      } else {
        seatSuspended(first);
        resume(first);
      }
      workOutBlows();
      const unfinished = fight(firstLanes(queued - first), played, played + STINT, false, wants == WANTS_ENDINGS);
      report(first, min(LANES, queued - first), wants != WANTS_WINNER);
      kept = suspend(unfinished, first, kept);
    }
    queued = kept;
  }
}

/** Writes out how each seated battle stands. One that is not over will be written again. */
function report(first: i32, lanes: i32, wantsDetails: bool): void {
  v128.store(SCRATCH, winners());
  for (let lane = 0; lane < lanes; lane++) store<u8>(ticketAt(first + lane), load<u8>(lane, SCRATCH), WINNERS);
  for (let lane = 0; wantsDetails && lane < lanes; lane++) {
    const details = DETAILS + ticketAt(first + lane) * DETAIL_BYTES;
    for (let slot = 0; slot < 2 * TEAM; slot++) store<u8>(details + slot, load<u8>(address(slot, HP) + lane));
    for (let byte = 0; byte < DETAIL_BYTES - DETAIL_REASON; byte++)
      store<u8>(details + DETAIL_REASON + byte, load<u8>(address(BATTLE, ENDING + byte) + lane));
  }
}
