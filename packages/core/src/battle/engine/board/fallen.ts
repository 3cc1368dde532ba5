// The dead leave a line but keep their place in it: a dead animal's position is the number of allies ahead of it. Several
// may have the same, so they are also listed from front to back.

interface Placed {
  position: number;
}

/** Moves the dead up as someone leaves a position, and lists that one among them if it died. */
export function closeGap<Dead extends Placed>(fallen: Dead[], position: number, died: Dead | undefined): void {
  let at = fallen.length;
  for (; at > 0 && (fallen[at - 1] as Dead).position > position; at--) (fallen[at - 1] as Dead).position--;
  if (died === undefined) return;
  for (let behind = fallen.length; behind > at; behind--) fallen[behind] = fallen[behind - 1] as Dead;
  fallen[at] = died;
}

/**
 * Moves the dead back as someone is pushed in at a position.
 *
 * @param heirOf - The one whose place the newcomer takes, if any. Those behind it stay behind, even at the same position.
 */
export function openGap(fallen: readonly Placed[], position: number, heirOf: Placed | undefined): void {
  let isBehind = false;
  for (const dead of fallen) {
    if (isBehind || dead.position > position) dead.position++;
    isBehind ||= dead === heirOf;
  }
}
