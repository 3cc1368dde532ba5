// What `war rate` says of a game with a shop.
import { printable } from "@war/core";
import { formatShare, type GainRating, type GainsAnswer } from "@war/lab";
import { table } from "../io/table.ts";
import { scoreBar, signed, type Views } from "../lab/present.ts";

/** A bar is full at this many times the gain that is fair. */
export const FULL_BAR = 3;

export const GAINS: Views<GainsAnswer> = {
  text: ({ animals, items, fairWithin }) => [
    ...byTier("Animal", animals, fairWithin),
    ...byTier("Item", items, fairWithin),
    [
      "A gain is the wins that follow when the bot is made to buy the card as its tier opens,",
      "less the mean of that tier's animals, or of the items that are open by then.",
      `Within ${fairWithin.toFixed(2)} is fair. "Bought" is how often the bot takes an offer of its own accord.`,
    ].join("\n"),
  ],
  rows: ({ animals, items }) =>
    Object.entries({ animal: animals, item: items }).flatMap(([kind, cards]) =>
      cards.map(({ name, rough, verdict, ...rest }) => ({ name, kind, ...rest, verdict: verdict ?? "" })),
    ),
  isSampled: true,
};

function byTier(kind: string, cards: readonly GainRating[], fairWithin: number): string[] {
  const rows = cards
    .toSorted((a, b) => a.tier - b.tier || b.gain - a.gain)
    .map((each, at, all) => [
      each.tier === all[at - 1]?.tier ? "" : String(each.tier),
      printable(each.name),
      ...(each.verdict === null
        ? ["", "", "", "none to compare"]
        : [
            ...signed(each.gain, each, 2),
            scoreBar(each.gain, 0, FULL_BAR * fairWithin),
            each.verdict + (each.rough ? "?" : ""),
          ]),
      formatShare(each.bought, 0),
    ]);
  const header = ["Tier", kind, "Gain", "95% interval", "    weak│strong", "Verdict", "Bought"];
  return rows.length > 0 ? [table(header, rows)] : [];
}
