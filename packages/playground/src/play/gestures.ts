// Dragging and the arrow keys, over the elements that have a `data-spot`.
import type { Spot } from "./spots.ts";

/** In pixels. A finger that taps moves a little. */
const LEAST_DRAG = 8;
const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Follows a pointer that is down on a card. If it hardly moves, it is left to be a click. */
export function drag(down: PointerEvent, pick: () => void, drop: (place: Spot | undefined) => void): void {
  if (!down.isPrimary || down.button !== 0) return;
  const card = down.currentTarget as HTMLElement;
  const listening = new AbortController();
  const follow = ({ pointerId, pageX, pageY }: PointerEvent): void => {
    const [x, y] = [pageX - down.pageX, pageY - down.pageY];
    if (pointerId !== down.pointerId || (!card.style.translate && Math.hypot(x, y) < LEAST_DRAG)) return;
    if (!card.style.translate) pick();
    card.style.translate = `${x}px ${y}px`;
  };
  const end = ({ type, pointerId, clientX, clientY }: PointerEvent): void => {
    if (pointerId !== down.pointerId) return;
    listening.abort();
    if (!card.style.translate) return;
    card.style.translate = "";
    // Letting go is also a click, which would pick the card again.
    const swallow = (click: Event): void => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    const under = type === "pointerup" ? document.elementFromPoint(clientX, clientY) : null;
    const place = under?.closest<HTMLElement>("[data-spot]");
    place?.focus({ preventScroll: true });
    drop(place?.dataset.spot as Spot | undefined);
  };
  addEventListener("pointermove", follow, listening);
  addEventListener("pointerup", end, listening);
  addEventListener("pointercancel", end, listening);
}

/** Moves the focus to the next spot or the one before. */
export function followArrow(event: KeyboardEvent): void {
  const spots = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("[data-spot]")];
  const [at, step] = [spots.indexOf(event.target as HTMLElement), ARROWS[event.key]];
  if (at < 0 || !step || event.altKey || event.metaKey) return;
  event.preventDefault();
  spots.at((at + step) % spots.length)?.focus();
}
