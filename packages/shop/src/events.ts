import { printable, type EffectDetails, type NamedSlot, type TeamNumber } from "@war/core";

/** How a round's battle went for the run. */
export type Outcome = "win" | "draw" | "loss";

export const WINS: Readonly<Record<Outcome, number>> = { win: 1, draw: 0.5, loss: 0 };

/** Which card an event is about: one of the team, or one on offer. */
export interface Whom {
  /** Its name. */
  readonly name: string;
  /** Where it stands, or where it stood if it has just been sold. */
  readonly position?: number;
  /** Which offer it is. */
  readonly offer?: number;
}

/** The fields of each kind of {@link RunEvent}, by its `type`. */
export interface RunEventMap {
  /** A round begins. That of round 1 comes before anyone can listen. */
  round: Readonly<{ round: number; gold: number; lives: number; wins: number }>;
  /** These cards are now on offer. */
  offers: Readonly<{ names: readonly string[] }>;
  /** An animal joins the team, or an item is bought for its `holder`. */
  buy: Whom & Readonly<{ price: number; holder?: string }>;
  /** An animal takes in another: an offer for a `price`, or the one that stood at `from`. */
  merge: Whom & Readonly<{ price?: number; from?: number }>;
  /** That merge has raised its level. */
  "level-up": Whom & Readonly<{ level: number }>;
  /** An animal is sold for this much gold. */
  sell: Whom & Readonly<{ price: number }>;
  /** An animal changes its position. */
  move: Whom & Readonly<{ from: number }>;
  /** New offers are paid for. */
  roll: Readonly<{ price: number }>;
  /** An offer is frozen, or let go. */
  freeze: Whom & Readonly<{ frozen: boolean }>;
  /** A card's sentence fires, or its code says what it does. */
  announce: Whom & Readonly<{ text: string; effect?: EffectDetails }>;
  /** A card gave an animal these new numbers. */
  stats: Whom & Readonly<{ damage: number; hp: number }>;
  /** A card gave an animal this item or keyword. */
  "trait-given": Whom & Readonly<{ trait: string }>;
  /** A card earned an `amount`, which makes this much `gold`. */
  gold: Readonly<{ amount: number; gold: number }>;
  /** The round's battle is over. The run's `team` played it as team 1 or team 2, by its `seat`. */
  battle: Readonly<{
    team: readonly NamedSlot[];
    opponent: readonly NamedSlot[];
    seat: TeamNumber;
    seed: number;
    outcome: Outcome;
  }>;
  /** The run is over. */
  end: Readonly<{ round: number; lives: number; wins: number }>;
}

/** Something that happened in a run, as plain data. Later releases may add kinds and fields. */
export type RunEvent = { [Type in keyof RunEventMap]: Readonly<{ type: Type }> & RunEventMap[Type] }[keyof RunEventMap];

const count = (amount: number, one: string, many = `${one}s`): string => `${amount} ${amount === 1 ? one : many}`;
const standing = ({ wins, lives }: RunEventMap["end"]): string =>
  `${count(wins, "win")} and ${count(lives, "life", "lives")}`;
const named = ({ name, offer }: Whom): string => (offer === undefined ? name : `The ${name} on offer`);

const WORDS: { readonly [Type in keyof RunEventMap]: (event: RunEventMap[Type]) => string } = {
  round: (event) => `Round ${event.round}, with ${event.gold} gold, ${standing(event)}.`,
  offers: ({ names }) => `On offer: ${names.join(", ")}.`,
  buy: ({ name, price, holder }) => `Buys ${name}${holder === undefined ? "" : ` for ${holder}`}, at ${price} gold.`,
  merge: ({ name, price }) =>
    price === undefined ? `Merges its ${name} with another.` : `Buys ${name} to merge, at ${price} gold.`,
  "level-up": ({ name, level }) => `${name} reaches level ${level}.`,
  sell: ({ name, price }) => `Sells ${name}, for ${price} gold.`,
  move: ({ name, position }) => `Moves ${name} to position ${position}.`,
  roll: ({ price }) => `Rolls, at ${price} gold.`,
  freeze: ({ name, frozen }) => (frozen ? `Freezes ${name}.` : `Lets ${name} go.`),
  announce: (event) =>
    /[.!?]$/.test(event.text) ? `${named(event)}: ${event.text}` : `${named(event)} ${event.text}.`,
  stats: (event) => `${named(event)} now has ${event.damage} damage and ${event.hp} HP.`,
  "trait-given": (event) => `${named(event)} gets ${event.trait}.`,
  gold: ({ amount, gold }) => `Gains ${amount} gold, and has ${gold}.`,
  battle: ({ outcome }) => ({ win: "Wins the battle.", draw: "Draws the battle.", loss: "Loses the battle." })[outcome],
  end: (event) => `The run ends after round ${event.round}, with ${standing(event)}.`,
};

/** An event as one sentence, which is safe to print. */
export function formatRunEvent(event: RunEvent): string {
  return printable(WORDS[event.type](event as never));
}
