import type { TeamNumber } from "../plugin-api/team.ts";

/** How a battle ended. */
export interface BattleResult {
  /** The team that won, or `null` for a draw. */
  readonly winner: TeamNumber | null;
  /** Why it ended. An `elimination` with no winner means that both teams fell. */
  readonly reason: "elimination" | "stalemate" | "turn-limit";
  /** How many turns were played. */
  readonly turns: number;
}

/** What the source of a change of HP was doing. `revenge` is damage that a defence deals to the attacker. */
export type Cause = "attack" | "revenge" | "special-move" | "reaction" | "status";

/** What a viewer needs to know of a species. */
export interface SpeciesSummary {
  /** The name it is registered under. */
  readonly name: string;
  /** Its max HP at the start. */
  readonly maxHp: number;
  /** Its damage at the start. Replays before format version 3 lack it. */
  readonly damage?: number;
  /** What its card says at its level: a line for each trait, and its description. Replays before format version 3 lack it. */
  readonly abilities?: readonly string[];
  /** Its picture, if it has one. */
  readonly emoji?: string;
}

/** Something that one animal did to another, or to itself. Both are given by {@link Animal.instance}. */
export interface Deed {
  /** Who did it: the animal whose attack, defence, move, reaction or status is innermost. `null` if there is none. */
  readonly source: number | null;
  /** Whom it was done to. */
  readonly target: number;
}

/** A change of HP. */
export interface HpChange extends Deed {
  /** What the source was doing. */
  readonly cause: Cause;
  /** The HP really lost or gained, so that these events add up to the HP shown. */
  readonly amount: number;
  /** The target's HP afterwards. */
  readonly hp: number;
}

/** One thing that changed a piece of damage on its way. */
export interface Modifier {
  /** An override of `strike`; the target's `defend` or `takeDamage`; a status; or an item, a keyword or a sentence. */
  readonly by: "striker" | "defence" | "status" | "trait";
  /** The name of the trait. */
  readonly trait?: string;
  /** The name of the status. */
  readonly status?: string;
  /** What it added, or if negative, took off. */
  readonly change: number;
}

/** What a `damage` event may say besides. */
export interface DamageDetails {
  /** What changed it, in order. Absent if nothing did, or only a defence that took off `blocked`. */
  readonly modifiers?: readonly Modifier[];
  /** The ally that dealt it for the source, as each ant does for its Queen. See {@link Team.creditTo}. */
  readonly agent?: number;
  /** True if the HP was lost only because the max HP fell below it. */
  readonly overMaxHp?: boolean;
}

/** What a sentence does as it fires, for a front end to act on. */
export interface EffectDetails {
  /** Its phrase, as it was defined: `gain {gems} gem|gems`. */
  readonly words: string;
  /** What stands in the phrase's gaps: `{ gems: 1 }`. */
  readonly numbers: Readonly<Record<string, number>>;
}

/** What a `stats` event may say besides. Replays before format version 3 have none of it. */
export interface BuffDetails {
  /** What was added to the damage and the max HP. */
  readonly change?: { readonly damage: number; readonly maxHp: number };
  /** The HP that came or went with the change, if any did. It is no heal and no hurt. */
  readonly amount?: number;
  /** The target's HP afterwards, if there is an `amount`. */
  readonly hp?: number;
  /** True if the source's aura did it. */
  readonly aura?: boolean;
  /** True if the source's aura or boost has ended. */
  readonly ends?: boolean;
}

/** The fields of each kind of {@link BattleEvent}, by its `type`. */
export interface BattleEventMap {
  /** A turn begins. `team` is `null` if it belongs to both. */
  "turn-start": { readonly turn: number; readonly team: TeamNumber | null };
  /** An animal takes its turn to attack, whether or not it has a target. */
  attack: { readonly source: number };
  /** An animal loses its attack to a status. */
  held: { readonly target: number; readonly status: string };
  /** The source steps in front of the target, and takes the next strike. */
  guard: Deed;
  /** A blow is aimed, with its damage before any defence, and what the striker's statuses did to it. */
  strike: Deed & { readonly damage: number; readonly modifiers?: readonly Modifier[] };
  /** A strike is over, and no damage came of it. */
  unharmed: Deed;
  /** HP is lost. `blocked` is what the defence and statuses took off; `indefensible` damage skipped `defend`. */
  damage: HpChange & { readonly blocked: number; readonly indefensible: boolean } & DamageDetails;
  /** HP is gained. */
  heal: HpChange;
  /** An animal at 0 HP is healed and does not die, or a dead one is brought back. */
  revive: HpChange;
  /** The target dies, killed by the source. */
  death: Deed;
  /** A special move fires. */
  "special-move": { readonly move: string; readonly team: TeamNumber; readonly members: readonly number[] };
  /** The target has this new damage and max HP, which the source gave it. */
  stats: Deed & { readonly damage: number; readonly maxHp: number } & BuffDetails;
  /** The target enters the battle, with `hp` if that is less than its max HP. `pushesIn` is as for `push-in`. */
  summon: Deed & {
    readonly team: TeamNumber;
    readonly position: number;
    readonly species: SpeciesSummary;
    readonly hp?: number;
    readonly pushesIn?: boolean;
  };
  /** The target leaves a line, and those behind it move up. */
  leave: { readonly target: number; readonly team: TeamNumber; readonly position: number };
  /** The target, which had left a line, comes back into it. Those from that position on move back. */
  "push-in": Deed & { readonly team: TeamNumber; readonly position: number };
  /** An animal says what it does. See {@link Animal.announce}. */
  announce: { readonly source: number; readonly text: string; readonly effect?: EffectDetails };
  /** The animals in two positions of a team change places. */
  swap: { readonly source: number | null; readonly team: TeamNumber; readonly positions: readonly [number, number] };
  /** A status begins. `turns` is `null` if it is unlimited. */
  "status-added": Deed & { readonly status: string; readonly turns: number | null };
  /** A status is about to do what it does each turn, or before its bearer's attack. */
  "status-tick": Deed & { readonly status: string };
  /** A status ends. The source is the animal that applied it. */
  "status-removed": Deed & { readonly status: string };
  /** The target is given the item or keyword with this name. */
  "trait-given": Deed & { readonly name: string };
  /** The target loses one, or has its item replaced. */
  "trait-lost": Deed & { readonly name: string };
  /** A turn is over. */
  "turn-end": { readonly turn: number; readonly team: TeamNumber | null };
  /** The battle is over. */
  end: BattleResult;
}

/** What any event may say besides. Replays from before version 3.0 have none of it. */
export interface EventContext {
  /** The number of the step in which it happened, if it was in one. Events with the same number happened at once. */
  readonly step?: number;
  /** The ability, item, level or other trait by which its source did it. A trait's mixin is not named. */
  readonly trait?: string;
}

/**
 * Something that happened in a battle, as plain data. {@link BattleEventMap} lists the kinds. Later releases may add
 * kinds and fields, so ignore those you do not know.
 */
export type BattleEvent = {
  [Type in keyof BattleEventMap]: { readonly type: Type } & BattleEventMap[Type] & EventContext;
}[keyof BattleEventMap];
