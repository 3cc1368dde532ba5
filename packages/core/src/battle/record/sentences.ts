// One event in words.
import { plural } from "../../text.ts";
import type { BattleEvent, BattleEventMap, EventContext, Modifier } from "./events.ts";
import type { ReplayStepper } from "./stepper.ts";

/** What a sentence needs to know besides its event. */
export interface Context {
  /** The battle just after the event. */
  readonly stepper: ReplayStepper;
  /** For a strike: whether it did no damage. For damage: whether it is the outcome of a strike already told. */
  readonly isPaired: boolean;
}

type Who = (instance: number | null) => string;

/** `""` for an event that needs no words. An animal is named with its player and position: `Dog (P1:0)`. */
export function sentence(event: BattleEvent, { stepper, isPaired }: Context): string {
  const who: Who = (instance) => {
    const animal = stepper.animal(instance);
    return animal ? `${animal.name} (P${animal.team}:${animal.position})` : "Something";
  };
  switch (event.type) {
    case "strike": {
      const blow = `${who(event.source)} ${isPaired ? "strikes at" : "hits"} ${who(event.target)} for ${event.damage}`;
      const changes = (event.modifiers ?? []).map((modifier) => change(modifier, ""));
      return changes.length > 0 ? `${blow} (${changes.join(", ")}).` : `${blow}.`;
    }
    case "unharmed":
      return `The blow does ${who(event.target)} no harm.`;
    case "damage":
      return damage(event, who, isPaired);
    case "heal": {
      const healed = event.source === event.target || event.source === null ? "" : ` ${who(event.target)} by`;
      return `${who(event.source ?? event.target)} heals${healed} ${event.amount}, to ${event.hp} HP.`;
    }
    case "revive":
      return event.source === null || event.source === event.target
        ? `${who(event.target)} revives with ${event.hp} HP.`
        : `${who(event.source)} revives ${who(event.target)} with ${event.hp} HP.`;
    case "announce":
      if (/^\p{Lu}.*\.$/u.test(event.text)) return `${who(event.source)}${by(event)}: ${event.text}`;
      return `${who(event.source)} ${event.text}${/[.!?…]$/.test(event.text) ? "" : "."}`;
    case "death":
      return `${who(event.target)} dies.`;
    case "special-move":
      return `Special move ${event.move}, by ${event.members.map(who).join(", ")}.`;
    case "guard":
      return `${who(event.source)} steps in front of ${who(event.target)}.`;
    case "held":
      return `${who(event.target)} is ${event.status} and cannot attack.`;
    case "stats":
      return stepper.animal(event.target)?.hp === 0 ? "" : buff(event, who);
    case "leave": {
      const isFilled = stepper.board[(event.team - 1) * stepper.teamSize + event.position] !== undefined;
      return isFilled && stepper.animal(event.target)?.hp === 0 ? `Player ${event.team}'s line closes up.` : "";
    }
    case "push-in":
      return `${who(event.target)} ${stepper.animal(event.target)?.hp === 0 ? "comes back into the line" : "moves to the back of the line"}.`;
    case "summon":
      return `${who(event.source)} summons ${who(event.target)} with ${event.hp ?? event.species.maxHp} HP${by(event)}.`;
    case "swap":
      return `${who(event.source)} swaps Player ${event.team}'s positions ${event.positions.join(" and ")}.`;
    case "status-added":
      return `${who(event.target)} is ${event.status}${event.turns === null ? "" : ` for ${plural(event.turns, "turn")}`}.`;
    case "trait-given":
      return `${who(event.target)} gets ${event.name}.`;
    case "trait-lost":
      return `${who(event.target)} loses ${event.name}.`;
    case "status-tick":
      return `The ${event.status} status of ${who(event.target)} acts.`;
    case "status-removed":
      return stepper.animal(event.target)?.statuses.includes(event.status)
        ? `One ${event.status} status of ${who(event.target)} ends.`
        : `${who(event.target)} is no longer ${event.status}.`;
    default:
      return "";
  }
}

/** An animal's own ability goes without saying. */
function by({ trait }: EventContext): string {
  return trait === undefined || /^Ability\d*$/.test(trait) ? "" : `, by its ${trait}`;
}

function buff(event: BattleEventMap["stats"], who: Who): string {
  const { source, target, change, amount, aura } = event;
  const now = `now has ${event.damage} damage and ${event.hp === undefined ? `${event.maxHp} max` : event.hp} HP.`;
  const gifts = Object.entries({ damage: change?.damage, [amount ? "HP" : "max HP"]: amount ?? change?.maxHp })
    .flatMap(([stat, gift]) => (gift ? [`${gift > 0 ? "+" : "−"}${Math.abs(gift)} ${stat}`] : []))
    .join(" and ");
  if (source === null || !gifts) return `${who(target)} ${now}`;
  if (event.ends) return `${who(target)} loses the ${aura ? "aura" : "boost"} of ${who(source)}, and ${now}`;
  const giver = aura ? `The aura of ${who(source)}` : who(source);
  return `${giver} gives ${source === target && !aura ? "itself" : who(target)} ${gifts}. It ${now}`;
}

function damage(event: BattleEventMap["damage"], who: Who, isStruck: boolean): string {
  const { source, target, blocked, agent = source } = event;
  const loss = `loses ${event.amount}, to ${event.hp} HP.`;
  if (event.overMaxHp) return `${who(target)} loses ${event.amount} to its smaller max HP, to ${event.hp} HP.`;
  const modifiers = event.modifiers ?? (blocked > 0 ? [{ by: "defence", change: -blocked }] : []);
  const changes = modifiers.map((modifier) => `${change(modifier, who(source))}. `).join("");
  if (agent === target) return `${changes}${who(target)} hurts itself and ${loss}`;
  return `${opening(event, who(agent), isStruck)}${changes}${who(target)} ${loss}`;
}

function opening({ cause, indefensible, source }: BattleEventMap["damage"], doer: string, isStruck: boolean): string {
  if (isStruck) return indefensible ? "It is indefensible. " : "";
  if (cause === "status" || source === null) return "";
  if (cause === "revenge") return `${doer} takes revenge. `;
  return cause === "reaction" ? `${doer} reacts. ` : `From ${doer}: `;
}

function change({ by, status, trait, change }: Modifier, striker: string): string {
  const subject = status ?? trait ?? (by === "striker" ? striker : "The defence");
  return `${subject} ${change < 0 ? "takes off" : "adds"} ${Math.abs(change)}`;
}
