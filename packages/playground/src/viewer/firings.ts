import type { BattleEvent, ReplayedAnimal, ReplayStepper } from "@war/core";

/** A sentence of a card, as it fires. Its animal may have left the board. */
export interface Firing {
  readonly animal: ReplayedAnimal;
  readonly sentence: string;
  /** The item or keyword that says it, if the animal was given that in the battle. Its own card then lacks it. */
  readonly given?: string;
}

type Effect = BattleEvent & { readonly source: number | null };

const EFFECTS = ["stats", "heal", "revive", "summon", "swap", "status-added", "trait-given"];
const INBORN = /^Ability\d*$/;
const AURAS = /While it lives, .*?\.(?: While it lives, .*?\.)*/;

/** Whether a sentence may have done this, unlike a blow, a death or the tick of a status. */
export function isEffect(event: BattleEvent): event is Effect {
  return event.type === "damage" ? event.cause === "reaction" : EFFECTS.includes(event.type);
}

/** Tells which sentence each event of a replay belongs to. It must be shown the announcements in order. */
export class Firings {
  readonly #stepper: ReplayStepper;
  /** The latest of each animal's trait, in each step. Others may fire between a sentence and its last effect. */
  readonly #latest = new Map<string, Firing>();

  constructor(stepper: ReplayStepper) {
    this.#stepper = stepper;
  }

  /** The sentence that an event announces. The announcement may add one of its own, to say what came of it. */
  announcedBy(event: BattleEvent): Firing | undefined {
    if (event.type !== "announce" || !event.text.endsWith(".")) return undefined;
    const animal = this.#stepper.animal(event.source);
    if (!animal) return undefined;
    const { text, trait } = event;
    const first = text.replace(/(?<=\.) [^.]*\.$/, "");
    const own = [text, first].find((sentence) => animal.abilities?.some((line) => line.includes(sentence)));
    const isGiven = trait !== undefined && /^\p{Lu}/u.test(text);
    const firing = own ? { animal, sentence: own } : isGiven ? { animal, sentence: first, given: trait } : undefined;
    if (firing) this.#latest.set(doerOf(event), firing);
    return firing;
  }

  /** The sentence that had an effect. Auras and keywords announce nothing, so theirs is read from the card. */
  behind(event: Effect): Firing | undefined {
    const { source, trait } = event;
    const animal = this.#stepper.animal(source);
    const isAura = event.type === "stats" && event.aura;
    const announced = isAura ? undefined : this.#latest.get(doerOf(event));
    if (announced) return announced;
    if (!animal || !trait) return undefined;
    const lines = animal.abilities ?? [];
    const line = lines.find((each) => each.startsWith(`${trait}: `));
    if (!isAura) return line === undefined ? undefined : { animal, sentence: line };
    const sentence = AURAS.exec(line ?? (INBORN.test(trait) ? lines.join("\n") : ""))?.[0] ?? line;
    // A replay has no words for an item that was given in the battle, but those that it announces.
    return sentence ? { animal, sentence } : { animal, sentence: "It has an aura.", given: trait };
  }
}

export function isSameFiring(a: Firing | undefined, b: Firing | undefined): boolean {
  return a?.animal.instance === b?.animal.instance && a?.sentence === b?.sentence;
}

function doerOf({ source, trait, step }: Effect): string {
  return JSON.stringify([source, trait, step]);
}
