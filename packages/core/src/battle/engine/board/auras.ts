// Auras are declared, not given. Whenever the board changes, this works out whom each reaches.
import { isList } from "../../../checks.ts";
import { WarError } from "../../../errors.ts";
import { show } from "../../../text.ts";
import type { Animal } from "../../plugin-api/animal.ts";
import type { AuraOptions } from "../../plugin-api/aura.ts";
import type { Battle } from "./battle.ts";
import { Action } from "../calls/action.ts";
import type { Fighter } from "./fighter.ts";
import { fighterOf } from "../classes/link.ts";
import { updateStats } from "./stats.ts";

/** One animal's aura. */
export interface HeldAura<Source = Fighter> {
  readonly source: Source;
  readonly aura: Required<AuraOptions>;
}

/** An aura that reaches an animal. */
export interface Reach<Source = Fighter> {
  readonly held: HeldAura<Source>;
  /** The HP that it took as it came, which is all that its end gives back. */
  taken: number;
}

export function refreshAuras(battle: Battle): void {
  // Half-made animals cannot be asked. Whoever makes them refreshes afterwards.
  if (battle.isConstructing) return;
  const reaches: { held: HeldAura; reached: Fighter[] }[] = [];
  for (const side of [battle.first, battle.second])
    for (const { ownAuras } of side.standingFighters())
      for (const held of ownAuras) reaches.push({ held, reached: reachedBy(held) });
  for (const fighter of battle.fighters) {
    if (fighter === undefined || fighter.isDying) continue;
    const due: HeldAura[] = [];
    for (const { held, reached } of reaches) if (!fighter.isDead && reached.includes(fighter)) due.push(held);
    exchange(fighter, due);
  }
}

function reachedBy({ source, aura }: HeldAura): Fighter[] {
  const mark = source.chain.enterNamed(Action.Rule, source, "aura");
  const animals: unknown = aura.reaches(source.animal);
  if (!isList(animals))
    throw new WarError("plugin-error", `reaches must return a list of animals, not ${show(animals)}.`);
  const reached = animals.map((animal) => fighterOf(animal as Animal));
  source.chain.leave(mark);
  return reached;
}

/**
 * The auras that begin and end, for those that reach an animal to become those that are due. `hp` is what each does to the
 * max HP. Those that raise it come first, so that no HP is cut only because of their order.
 */
export function auraChanges<Source>(
  auras: readonly Reach<Source>[],
  due: readonly HeldAura<Source>[],
): { reach: Reach<Source>; ends: boolean; hp: number }[] {
  const changes = [];
  for (const held of due)
    if (!auras.some((reach) => reach.held === held))
      changes.push({ reach: { held, taken: 0 }, ends: false, hp: held.aura.hp });
  for (const reach of auras)
    if (!due.includes(reach.held)) changes.push({ reach, ends: true, hp: -reach.held.aura.hp });
  return changes.length > 1 ? changes.sort((a, b) => b.hp - a.hp) : changes;
}

function exchange(fighter: Fighter, due: readonly HeldAura[]): void {
  const { chain, battle } = fighter;
  for (const { reach, ends, hp } of auraChanges(fighter.auras, due)) {
    const [{ source }, before] = [reach.held, fighter.hp];
    const gift = !battle.follows("an aura returns what it took") ? Math.max(0, hp) : ends ? reach.taken : hp;
    fighter.auras = ends ? fighter.auras.filter((other) => other !== reach) : [...fighter.auras, reach];
    const mark = chain.enterNamed(Action.Rule, source, "aura");
    updateStats(fighter, source.instance, gift, { aura: true, ...(ends && { ends }) });
    chain.leave(mark);
    reach.taken = Math.max(0, before - fighter.hp);
  }
}
