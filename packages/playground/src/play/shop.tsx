import type { Registry } from "@war/core";
import type { Member, Move, Offer, Run, RunEvent } from "@war/shop";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { inWords } from "../app/words.ts";
import { CardFace } from "./card-face.tsx";
import { drag, followArrow } from "./gestures.ts";
import { spotsIn } from "./news.ts";
import { isLegal, moveBetween, spotsOf, type Spot } from "./spots.ts";

const NEEDS: Readonly<Partial<Record<Spot, string>>> = {
  sell: "Pick one of your team, and then Sell.",
  freeze: "Pick an offer, and then Freeze.",
};

interface Props {
  readonly registry: Registry;
  readonly run: Run;
  readonly events: readonly RunEvent[];
  readonly hint: Move | undefined;
  /** What there is to say of the last thing that was done. */
  readonly children: ComponentChildren;
  readonly onMove: (move: Move) => void;
  readonly onRefuse: (reason: string) => void;
  readonly onHint: () => void;
  readonly onFight: () => void;
}

/** The offers, the team and the buttons. A click, a key and a drag all pick a card and then a place. */
export function Shop({ registry, run, events, hint, children, onMove, onRefuse, onHint, onFight }: Props): VNode {
  // A pick belongs to the run as it stood, which another tab may change.
  const [held, setHeld] = useState<{ run: Run; spot: Spot }>();
  const picked = held?.run === run ? held.spot : undefined;
  const pick = (spot?: Spot): void => setHeld(spot && { run, spot });
  const { offers, team, rules, gold } = run;
  const marks = {
    fires: spotsIn(events, "announce"),
    grows: spotsIn(events, "stats", "trait-given", "level-up"),
    hinted: hint ? spotsOf(hint) : [],
  };

  const put = (card: Spot | undefined, place: Spot | undefined): void => {
    pick();
    if (!place || place === card || place.startsWith("offer")) return;
    const move = card && moveBetween(run, card, place);
    if (move) onMove(move);
    else onRefuse(NEEDS[place] ?? "Pick a card, and then its place.");
  };
  const button = (spot: Spot, look: string, inside: ComponentChildren, isCard = false): VNode => {
    const move = picked && picked !== spot && moveBetween(run, picked, spot);
    const deed = move && isLegal(run, move) && move.type;
    const lights = Object.entries(marks).flatMap(([mark, spots]) => (spots.includes(spot) ? mark : []));
    const picks = isCard && spot !== picked && (!picked || spot.startsWith("offer"));
    // A drag that ends where it began was an unsteady tap, and one that ends nowhere may have been a scroll.
    const drop = (place: Spot | undefined): void =>
      place && place !== spot ? put(spot, place) : pick(place ?? picked);
    return (
      <button
        key={spot}
        type="button"
        class={[look, ...lights, deed ? "takes" : ""].join(" ")}
        data-spot={spot}
        aria-pressed={isCard ? spot === picked : undefined}
        onClick={() => (picks ? pick(spot) : put(picked, spot))}
        onPointerDown={(down) => isCard && drag(down, () => pick(spot), drop)}
      >
        {inside}
        {deed && spot.startsWith("team") && <span class="deed"> {inWords(deed)}</span>}
      </button>
    );
  };
  const card = (spot: Spot, shown: Offer | Member, look = ""): VNode => {
    const fired = marks.fires.includes(spot) ? events.flatMap((event) => ("text" in event ? event.text : [])) : [];
    return button(
      spot,
      `piece ${look}`,
      <CardFace {...{ registry, fired }} card={shown} levels={rules.levels} />,
      true,
    );
  };
  const isThawing = offers.some(({ frozen }, at) => frozen && picked === `offer ${at}`);

  return (
    <div class="shop" onKeyDown={(event) => (event.key === "Escape" ? pick() : followArrow(event))}>
      <section class="stall" aria-label="Offers">
        <h2>Shop</h2>
        <div class="pieces">
          {offers.map((offer, at) =>
            card(`offer ${at}`, offer, `${offer.frozen ? "frozen" : ""} ${offer.price > gold ? "dear" : ""}`),
          )}
        </div>
      </section>
      <section class="meadow" aria-label="Your team">
        <h2>
          Your team <small>front first</small>
        </h2>
        <div class="pieces">
          {Array.from({ length: registry.rules.teamSize }, (_, at) =>
            team[at] ? card(`team ${at}`, team[at]) : button(`team ${at}`, "piece vacant", at ? "Empty" : "Front"),
          )}
        </div>
      </section>
      <div class="counter">
        {children}
        <button type="button" class={hint?.type === "roll" ? "hinted" : ""} onClick={() => onMove({ type: "roll" })}>
          Roll{" "}
          <span class="coin" role="img" aria-label={`for ${rules.roll} gold`}>
            {rules.roll}
          </span>
        </button>
        {button("freeze", "", isThawing ? "Thaw" : "Freeze")}
        {button("sell", "", "Sell")}
        <button type="button" onClick={onHint}>
          Hint
        </button>
        <button type="button" class="primary" onClick={onFight}>
          Fight
        </button>
      </div>
    </div>
  );
}
